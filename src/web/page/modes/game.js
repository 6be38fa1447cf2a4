// Play mode: a game against the clock, which survives a reload.

import {brokenRules, isChecked, isSolved} from '../model/clashes.js';
import {Clock} from '../model/clock.js';
import {EditHistory} from '../model/history.js';
import {digitsOf, hasClues, hasWork, withoutWork} from '../model/position.js';
import {HistoryStore, savedTime, saveTime} from '../model/storage.js';
import * as board from '../view/board.js';
import {find, onClick, setAvailable, showDialog} from '../view/dom.js';
import {editor} from '../view/editor.js';
import {asSentence, capitalised, clashSentences, clockTime, counted, howToPlay, inPageWords} from '../view/words.js';
import {askForGame} from './new-game.js';
import {deal, diagnose, grade, prove, readPuzzle} from './puzzles.js';
import {linkTo, share} from './share.js';

/** Time enough to grade most shared puzzles. The others are played without a grade. */
const GRADING_SECONDS = 2;
/** A game that has been looked at for less than this, and not touched, is replaced without asking. */
const GLANCE_SECONDS = 20;

/** @type {Record<string, Message>} */
const ADVICE = {
  playing: {
    tone: 'idle',
    title: 'Your move',
    text: 'Fill every row, column and box with each digit once. Stuck? A hint starts by naming the technique.',
  },
  full: {tone: 'bad', title: 'Nearly there', text: 'The grid is full, but some digits clash.'},
  none: {tone: 'idle', title: 'No game yet', text: 'Press New game to choose a kind, a size and a grade.'},
  ambiguous: {
    tone: 'warning',
    title: 'More than one solution',
    text: 'Logic alone cannot finish this puzzle, so a clue may be missing. Any valid solution ends the game.',
  },
};

export class Game {
  #store = new HistoryStore('game', (history) => this.#setHistory(history));
  #clock = new Clock((seconds) => this.#addTime(seconds));
  #pauseButton = onClick('pause', () => this.togglePause());
  #isShowing = false;
  name = 'game';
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
    return this.history.paused || !this.#isUnderWay();
  }

  /** @returns {Message} */
  advice() {
    const {position, seconds, hints} = this.history;
    if (!this.#exists()) return ADVICE.none;
    if (!isSolved(position)) return this.#adviceInPlay();
    return {
      tone: 'good',
      title: `Solved in ${clockTime(seconds)}`,
      text: `Well done! You finished this ${this.#description()} puzzle with ${hints ? counted(hints, 'hint') : 'no hints'}.`,
      action: {label: 'Play another', run: () => this.#chooseGame()},
    };
  }

  changed() {
    this.history.id ||= crypto.getRandomValues(new Uint32Array(1))[0] + 1;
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
    this.history.paused = !this.history.paused;
    this.changed();
    editor.dismiss();
    board.focus();
  }

  /** A first visit gets a game at once. */
  async generateIfNone() {
    if (!this.#exists()) await this.#generate({rules: '', box: '3x3', grade: 'easy'});
  }

  /**
   * Starts on the puzzle of the link in the address, unless that is the game already. The link stays there until the
   * player has the puzzle or has turned it down, so that after a failure a reload tries again.
   * @param {Record<string, string | undefined>} fields
   */
  openLink(fields) {
    return editor.requestPuzzle('Opening the puzzle…', async (signal) => {
      const {reading, position, remark} = await readPuzzle(fields, signal);
      if (linkTo(position) === linkTo(this.history.position)) return this.#keepGame();
      // A variant that cannot be graded can still be played.
      const result = await grade(position, signal, GRADING_SECONDS).catch(() => prove(position, signal));
      if (result.status === 'none') return editor.say(await diagnose(position, result, signal));
      if (this.#hasWorkToLose() && (await showDialog('replace-dialog')) !== 'replace') return this.#keepGame();
      if (!this.#isShowing) return;
      this.#start(position, result.status === 'unique' ? result.grade : '');
      const text = reading.warning ? inPageWords(asSentence(reading.warning)) : remark;
      if (result.status === 'multiple')
        editor.say({...ADVICE.ambiguous, text: `${ADVICE.ambiguous.text} ${text ?? ''}`});
      else if (text) editor.say({tone: 'warning', title: 'About this puzzle', text});
    });
  }

  #keepGame() {
    window.history.replaceState(null, '', '#play');
    editor.dismiss();
    board.focus();
  }

  /** @returns {Message} */
  #adviceInPlay() {
    const {position} = this.history;
    const broken = brokenRules(position);
    const isFull = digitsOf(position).every(Boolean);
    if (broken.length > 0) {
      return {tone: 'bad', title: isFull ? ADVICE.full.title : 'Digits clash', text: clashSentences(broken)};
    }
    if (isFull && isChecked(position)) return ADVICE.full;
    const {variant} = position.geometry;
    return variant ? howToPlay(variant) : ADVICE.playing;
  }

  #exists() {
    return hasClues(this.history.position) || hasWork(this.history.position);
  }

  #isUnderWay() {
    return this.#exists() && !isSolved(this.history.position);
  }

  #hasWorkToLose() {
    const {position, past, future, hints, seconds, paused} = this.history;
    const wasTouched = hasWork(position) || past.length + future.length + hints > 0 || paused;
    return this.#isUnderWay() && (wasTouched || seconds >= GLANCE_SECONDS);
  }

  #description() {
    return `${this.history.grade} ${this.history.position.geometry.name}`.trim();
  }

  async #chooseGame() {
    const choice = await askForGame(this.history, this.#hasWorkToLose());
    if (choice && this.#isShowing) await this.#generate(choice);
  }

  /** @param {import('./new-game.js').GameChoice} choice */
  #generate(choice) {
    return editor.requestPuzzle('Making a puzzle…', async (signal) => {
      const {position, result} = await deal(choice, signal);
      this.#start(position, result.grade, choice.rules);
    });
  }

  /**
   * @param {Position} position
   * @param {string} [grade]
   * @param {string} [kind]
   */
  #start(position, grade = '', kind = '') {
    this.#clock.stop();
    this.history = Object.assign(new EditHistory(position), {grade, kind, autoCandidates: this.history.autoCandidates});
    this.changed();
    window.history.replaceState(null, '', '#play');
    editor.showNewPuzzle();
  }

  /** In mid-game this is one more move, which can be undone. A finished game's result cannot be had back. */
  async #restart() {
    const {position, grade, kind} = this.history;
    if (!isSolved(position)) {
      if (hasWork(position)) editor.edit(withoutWork(position));
      board.focus();
    } else if ((await showDialog('restart-dialog')) === 'restart' && this.#isShowing) {
      this.#start(withoutWork(position), grade, kind);
    }
  }

  /** @param {EditHistory} history From another window, whose clock may be behind this one's. */
  #setHistory(history) {
    this.#clock.stop();
    const isSameGame = history.id === this.history.id && linkTo(history.position) === linkTo(this.history.position);
    if (isSameGame && !isSolved(history.position)) history.seconds = Math.max(history.seconds, this.history.seconds);
    const hadKeys = board.hasFocus() || document.activeElement?.id === 'resume';
    this.history = history;
    this.#refresh();
    if (!this.#isShowing) return;
    editor.dismiss();
    if (hadKeys) board.focus();
  }

  /**
   * Every window that shows the game counts the same seconds, so the one that is furthest on is right.
   * @param {number} seconds
   */
  #addTime(seconds) {
    const {history} = this;
    const saved = history.id && this.#isUnderWay() ? savedTime(history) : null;
    history.seconds = Math.max(history.seconds + seconds, saved ?? 0);
    if (saved !== null && Math.floor(history.seconds) > Math.floor(saved)) saveTime(history);
    find('time', HTMLElement).textContent = clockTime(history.seconds);
  }

  /** The clock runs only while the player can see an unfinished grid. */
  #refresh() {
    this.#clock.tick();
    if (this.#isShowing && !document.hidden && !this.isLocked()) this.#clock.start();
    else this.#clock.stop();
    // A game from before the clock was saved apart has no id to save it under.
    if (this.#clock.isRunning && !this.history.id) this.changed();
    this.#addTime(0);
    const isPaused = this.history.paused && this.#isUnderWay();
    find('game-name', HTMLElement).textContent = this.#exists() ? capitalised(this.#description()) : 'No game';
    this.#pauseButton.ariaPressed = String(isPaused);
    setAvailable(this.#pauseButton, this.#isUnderWay());
    setAvailable(find('restart', HTMLElement), this.#exists() && !isPaused);
    for (const id of ['check', 'hint', 'reveal'])
      setAvailable(find(id, HTMLElement), !this.#isShowing || !this.isLocked());
    document.body.classList.toggle('paused', this.#isShowing && isPaused);
    document.body.classList.toggle('finished', this.#isShowing && isSolved(this.history.position));
  }
}
