// Play mode: a game against the clock, which survives a reload.

import {ask, read} from '../api.js';
import {Clock} from '../model/clock.js';
import {find, onClick, setAvailable, showDialog} from '../view/dom.js';
import * as board from '../view/board.js';
import {editor} from '../view/editor.js';
import {choices} from '../view/choices.js';
import {askForGame} from './new-game.js';
import {positionFromReading, positionFromResult, puzzleFields} from '../model/notation.js';
import {digitsOf, hasClues, hasWork, isSolved, withoutWork} from '../model/position.js';
import {share} from './share.js';
import {EditHistory} from '../model/history.js';
import {HistoryStore} from '../model/storage.js';
import {capitalised, clockTime, counted, failureMessage} from '../view/words.js';

/** Time enough to grade most shared puzzles. The others are played without a grade. */
const GRADING_SECONDS = 1;

/** @type {Record<string, Message>} */
const ADVICE = {
  playing: {
    tone: 'idle',
    title: 'Your move',
    text: 'Fill every row, column and box with each digit once. Stuck? A hint starts by naming the technique.',
  },
  full: {tone: 'bad', title: 'Nearly there', text: 'The grid is full, but some digits clash.'},
  none: {tone: 'idle', title: 'No game yet', text: 'Press New game to choose a size and a grade.'},
};

export class Game {
  #store = new HistoryStore('game', (history) => this.#setHistory(history));
  #clock = new Clock((seconds) => this.#addTime(seconds));
  #pauseButton = onClick('pause', () => this.togglePause());
  #isShowing = false;
  #isPaused = false;
  history = this.#store.load();

  constructor() {
    onClick('new-game', () => this.#chooseGame());
    onClick('resume', () => this.togglePause());
    onClick('restart', () => this.#restart());
    onClick('share', () => this.#exists() && share(this.history.position));
    document.addEventListener('visibilitychange', () => this.#refresh());
  }

  writesClues() {
    return false;
  }

  isLocked() {
    return this.#isPaused || !this.#isUnderWay();
  }

  /** @returns {Message} */
  advice() {
    const {position, seconds, hints} = this.history;
    if (!this.#exists()) return ADVICE.none;
    if (!isSolved(position)) return digitsOf(position).every(Boolean) ? ADVICE.full : ADVICE.playing;
    return {
      tone: 'good',
      title: `Solved in ${clockTime(seconds)}`,
      text: `Well done! You finished this ${this.#description()} puzzle with ${hints ? counted(hints, 'hint') : 'no hints'}.`,
      action: {label: 'Play another', run: () => this.#chooseGame()},
    };
  }

  changed() {
    this.#refresh();
    this.#store.save(this.history);
  }

  /** @param {boolean} isShowing */
  setShowing(isShowing) {
    this.#isShowing = isShowing;
    this.#refresh();
  }

  togglePause() {
    if (!this.#isShowing || !this.#isUnderWay()) return;
    this.#isPaused = !this.#isPaused;
    this.#refresh();
    editor.dismiss();
    if (this.#isPaused) find('resume', HTMLElement).focus();
    else board.focus();
  }

  /** A first visit gets a game at once. */
  async generateIfNone() {
    if (!this.#exists()) await this.#generate({box: '3x3', grade: 'easy'});
  }

  /**
   * Starts on a puzzle from a link or from the solver, unless that is the game already.
   * @param {object} fields
   */
  playPuzzle(fields) {
    return editor.request('Opening the puzzle…', async (signal) => {
      const position = positionFromReading(await read(fields, signal));
      const isCurrent = JSON.stringify(puzzleFields(position)) === JSON.stringify(puzzleFields(this.history.position));
      if (isCurrent) return editor.say(null);
      const route = position.geometry.side > choices.max_graded_size ? 'solve' : 'grade';
      const result = await ask(route, {...puzzleFields(position), timeout: GRADING_SECONDS}, signal);
      if (result.status === 'none') editor.say(failureMessage(result));
      else if (this.#hasWorkToLose() && (await showDialog('replace-dialog')) !== 'replace') editor.say(null);
      else this.#start(position, result.status === 'unique' ? result.grade : '');
    });
  }

  #exists() {
    return hasClues(this.history.position) || hasWork(this.history.position);
  }

  #isUnderWay() {
    return this.#exists() && !isSolved(this.history.position);
  }

  #hasWorkToLose() {
    return this.#isUnderWay() && hasWork(this.history.position);
  }

  #description() {
    return `${this.history.grade} ${this.history.position.geometry.name}`.trim();
  }

  async #chooseGame() {
    const last = {box: this.history.position.geometry.box, grade: this.history.grade};
    const choice = await askForGame(last, this.#hasWorkToLose());
    if (choice) await this.#generate(choice);
  }

  /** @param {import('./new-game.js').GameChoice} choice */
  #generate(choice) {
    return editor.request('Making a puzzle…', async (signal) => {
      const result = await ask('generate', {...choice, solution: false}, signal);
      this.#start(positionFromResult(result), result.grade);
    });
  }

  /**
   * @param {Position} position
   * @param {string} [grade]
   */
  #start(position, grade = '') {
    this.#clock.stop();
    this.history = Object.assign(new EditHistory(position), {grade, autoCandidates: this.history.autoCandidates});
    this.#isPaused = false;
    this.changed();
    editor.open(this);
    board.focus();
  }

  /** In mid-game this is one more move, which can be undone. */
  #restart() {
    const fresh = withoutWork(this.history.position);
    if (isSolved(this.history.position)) this.#start(fresh, this.history.grade);
    else editor.edit(fresh);
  }

  /** @param {EditHistory} history */
  #setHistory(history) {
    this.#clock.stop();
    this.history = history;
    this.#refresh();
    if (this.#isShowing) editor.dismiss();
  }

  /** @param {number} seconds */
  #addTime(seconds) {
    this.history.seconds += seconds;
    find('time', HTMLElement).textContent = clockTime(this.history.seconds);
  }

  /** The clock runs only while the player can see an unfinished grid. */
  #refresh() {
    if (this.#isShowing && !document.hidden && !this.isLocked()) {
      this.#clock.start();
    } else if (this.#clock.isRunning) {
      this.#clock.stop();
      this.#store.save(this.history);
    }
    this.#addTime(0);
    find('game-name', HTMLElement).textContent = this.#exists() ? capitalised(this.#description()) : 'No game';
    this.#pauseButton.ariaPressed = String(this.#isPaused);
    setAvailable(this.#pauseButton, this.#isUnderWay());
    for (const id of ['check', 'hint', 'reveal'])
      setAvailable(find(id, HTMLElement), !this.#isShowing || !this.isLocked());
    document.body.classList.toggle('paused', this.#isShowing && this.#isPaused);
    document.body.classList.toggle('finished', this.#isShowing && isSolved(this.history.position));
  }
}
