// Play mode: a game against the clock, which survives a reload.

import {ask, read} from './api.js';
import {Clock} from './clock.js';
import {find, onClick, setAvailable, showDialog} from './dom.js';
import {Geometry} from './geometry.js';
import {askForGame} from './new-game.js';
import {positionFromReading, positionFromResult, puzzleFields} from './notation.js';
import {digitsOf, hasClues, hasWork, isSolved, newPosition, withoutWork} from './position.js';
import {share} from './share.js';
import {Sheet} from './sheet.js';
import {SheetStore} from './storage.js';
import {capitalised, clockTime, counted, setback} from './words.js';

/** @import {Choices} from './api.js' */
/** @import {Message} from './coach.js' */
/** @import {Desk} from './desk.js' */
/** @import {Position} from './position.js' */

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
  #desk;
  #choices;
  #store = new SheetStore('game', (sheet) => this.#adopt(sheet));
  #clock = new Clock((seconds) => this.#spend(seconds));
  #pauseButton = onClick('pause', () => this.togglePause());
  #isShowing = false;
  #isPaused = false;
  sheet = this.#store.load() ?? new Sheet(newPosition(Geometry.classic));

  /**
   * @param {Desk} desk
   * @param {Choices} choices
   */
  constructor(desk, choices) {
    this.#desk = desk;
    this.#choices = choices;
    onClick('new-game', () => this.#chooseGame());
    onClick('resume', () => this.togglePause());
    onClick('restart', () => this.#restart());
    onClick('share', () => this.#exists() && share(this.sheet.position));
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
    const {position, seconds, hints} = this.sheet;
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
    this.#store.save(this.sheet);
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
    this.#desk.dismiss();
    if (this.#isPaused) find('resume', HTMLElement).focus();
    else this.#desk.board.focus();
  }

  /** A first visit gets a game at once. */
  async dealIfNone() {
    if (!this.#exists()) await this.#deal({box: '3x3', grade: 'easy'});
  }

  /**
   * Starts on a puzzle from a link or from the solver, unless that is the game already.
   * @param {object} fields
   */
  playPuzzle(fields) {
    return this.#desk.request('Opening the puzzle…', async (signal) => {
      const position = positionFromReading(await read(fields, signal));
      const isCurrent = JSON.stringify(puzzleFields(position)) === JSON.stringify(puzzleFields(this.sheet.position));
      if (isCurrent) {
        this.#desk.say(null);
        return;
      }
      const route = position.geometry.side > this.#choices.max_graded_size ? 'solve' : 'grade';
      const result = await ask(route, {...puzzleFields(position), timeout: GRADING_SECONDS}, signal);
      if (result.status === 'none') this.#desk.say(setback(result));
      else if (this.#hasWorkToLose() && (await showDialog('replace-dialog')) !== 'replace') this.#desk.say(null);
      else this.#start(position, result.status === 'unique' ? result.grade : '');
    });
  }

  #exists() {
    return hasClues(this.sheet.position) || hasWork(this.sheet.position);
  }

  #isUnderWay() {
    return this.#exists() && !isSolved(this.sheet.position);
  }

  #hasWorkToLose() {
    return this.#isUnderWay() && hasWork(this.sheet.position);
  }

  #description() {
    return `${this.sheet.grade} ${this.sheet.position.geometry.name}`.trim();
  }

  async #chooseGame() {
    const last = {box: this.sheet.position.geometry.box, grade: this.sheet.grade};
    const order = await askForGame(this.#choices, last, this.#hasWorkToLose());
    if (order) await this.#deal(order);
  }

  /** @param {import('./new-game.js').Order} order */
  #deal(order) {
    return this.#desk.request('Making a puzzle…', async (signal) => {
      const result = await ask('generate', {...order, solution: false}, signal);
      this.#start(positionFromResult(result), result.grade);
    });
  }

  /**
   * @param {Position} position
   * @param {string} [grade]
   */
  #start(position, grade = '') {
    this.#clock.stop();
    this.sheet = Object.assign(new Sheet(position), {grade, autoCandidates: this.sheet.autoCandidates});
    this.#isPaused = false;
    this.changed();
    this.#desk.open(this);
    this.#desk.board.focus();
  }

  /** In mid-game this is one more move, which can be undone. */
  #restart() {
    const fresh = withoutWork(this.sheet.position);
    if (isSolved(this.sheet.position)) this.#start(fresh, this.sheet.grade);
    else this.#desk.edit(fresh);
  }

  /** @param {Sheet} sheet */
  #adopt(sheet) {
    this.#clock.stop();
    this.sheet = sheet;
    this.#refresh();
    if (this.#isShowing) this.#desk.dismiss();
  }

  /** @param {number} seconds */
  #spend(seconds) {
    this.sheet.seconds += seconds;
    find('time', HTMLElement).textContent = clockTime(this.sheet.seconds);
  }

  /** The clock runs only while the player can see an unfinished grid. */
  #refresh() {
    if (this.#isShowing && !document.hidden && !this.isLocked()) {
      this.#clock.start();
    } else if (this.#clock.isRunning) {
      this.#clock.stop();
      this.#store.save(this.sheet);
    }
    this.#spend(0);
    find('game-name', HTMLElement).textContent = this.#exists() ? capitalised(this.#description()) : 'No game';
    this.#pauseButton.ariaPressed = String(this.#isPaused);
    setAvailable(this.#pauseButton, this.#isUnderWay());
    for (const id of ['check', 'hint', 'reveal'])
      setAvailable(find(id, HTMLElement), !this.#isShowing || !this.isLocked());
    document.body.classList.toggle('paused', this.#isShowing && this.#isPaused);
    document.body.classList.toggle('finished', this.#isShowing && isSolved(this.sheet.position));
  }
}
