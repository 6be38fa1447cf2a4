// The grid with its keypad, tools and coach. The solver and the game each put their own sheet on it.

import {Board} from './board.js';
import {Coach} from './coach.js';
import {announce, find, onClick, setAvailable} from './dom.js';
import {Geometry, only} from './geometry.js';
import {Keypad} from './keypad.js';
import {symbolOf} from './notation.js';
import {notesInView} from './picture.js';
import {clashesOf, newPosition, withEntry, withGiven, withValue} from './position.js';
import {Sheet} from './sheet.js';
import {causeOf} from './words.js';

/** @import {Message} from './coach.js' */
/** @import {Scene} from './picture.js' */
/** @import {Position} from './position.js' */

/**
 * What a mode of the page tells the desk.
 * @typedef {object} Owner
 * @property {Sheet} sheet
 * @property {() => boolean} writesClues
 * @property {() => boolean} isLocked
 * @property {() => Message} advice What the coach says when there is nothing to answer.
 * @property {() => void} changed Called after each change to the sheet.
 */

/** An answer that comes sooner than this needs no word of waiting. */
const BUSY_AFTER_MS = 250;

export class Desk {
  /** @type {Owner} */
  owner = {
    sheet: new Sheet(newPosition(Geometry.classic)),
    writesClues: () => false,
    isLocked: () => true,
    advice: () => ({title: ''}),
    changed: () => undefined,
  };
  selected = 0;
  board = new Board((cell) => this.select(cell));

  #pencil = false;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Message | null} */
  #message = null;
  /** @type {Map<number, number>} The digits that a check found wrong, by cell. */
  #wrong = new Map();
  #request = new AbortController();
  #keypad = new Keypad((digit) => this.#press(digit));
  #coach = new Coach(() => this.board.focus());
  #tools = {
    undo: onClick('undo', () => this.undo()),
    redo: onClick('redo', () => this.redo()),
    erase: onClick('erase', () => this.erase()),
    pencil: onClick('pencil', () => this.togglePencil()),
    auto: onClick('auto', () => this.#toggleAutoCandidates()),
  };

  constructor() {
    onClick('coach-close', () => this.dismiss());
    // A click on a key or a tool leaves the focus on the grid, so that typing can go on.
    find('inputs', HTMLElement).addEventListener('mousedown', (event) => event.preventDefault());
  }

  get position() {
    return this.owner.sheet.position;
  }

  get message() {
    return this.#message;
  }

  /** @param {Owner} owner */
  open(owner) {
    this.owner = owner;
    this.selected = owner.writesClues() ? 0 : Math.max(0, this.position.givens.indexOf(0));
    this.#pencil = false;
    this.#wrong.clear();
    this.dismiss();
  }

  /**
   * @param {Message | null} message
   * @param {Scene | null} [scene]
   */
  say(message, scene = null) {
    this.#message = message;
    this.#scene = scene;
    this.render();
    if (scene) this.board.bringIntoView();
  }

  /** Goes back to the player's own work, and drops any answer that is on its way. */
  dismiss() {
    this.#request.abort();
    this.say(null);
  }

  /**
   * Runs a job that needs the server. A change to the grid or a newer job cancels it, so no stale answer is shown.
   * @param {string} title Shown if it takes a while.
   * @param {(signal: AbortSignal) => Promise<void>} job
   */
  async request(title, job) {
    this.#request.abort();
    this.#request = new AbortController();
    const {signal} = this.#request;
    const before = this.#message;
    const waiting = setTimeout(() => {
      if (!signal.aborted && this.#message === before) this.say({tone: 'busy', title});
    }, BUSY_AFTER_MS);
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) this.say({tone: 'bad', title: 'That did not work', text: causeOf(error)});
    } finally {
      clearTimeout(waiting);
    }
  }

  /** @param {number[]} cells */
  markWrong(cells) {
    this.#wrong = new Map(cells.map((cell) => [cell, this.position.entries[cell]]));
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.render();
  }

  /** @param {Position} position */
  edit(position) {
    if (position.givens !== this.position.givens) this.#wrong.clear();
    this.#change((sheet) => sheet.edit(position));
  }

  undo() {
    this.#change((sheet) => sheet.undo());
  }

  redo() {
    this.#change((sheet) => sheet.redo());
  }

  togglePencil() {
    if (!this.#canWrite() || this.owner.writesClues()) return;
    this.#pencil = !this.#pencil;
    announce(`Notes ${this.#pencil ? 'on' : 'off'}`);
    this.render();
  }

  /**
   * Writes in the selected cell.
   * @param {number} digit
   * @param {boolean} [otherWay] A note if the pencil is down, and a full digit if it is in hand.
   */
  write(digit, otherWay = false) {
    if (!this.#canWrite()) return;
    const {position, selected} = this;
    if (this.owner.writesClues()) {
      this.edit(withGiven(position, selected, digit));
    } else if (position.givens[selected]) {
      announce('That cell is a clue');
      return;
    } else if (this.#pencil !== otherWay) {
      this.#toggleNote(digit);
      return;
    } else {
      this.edit(withEntry(position, selected, digit));
    }
    announce(symbolOf(position, digit) + (clashesOf(this.position).has(selected) ? ', clashes' : ''));
  }

  /** Takes away the selected cell's digit or, if it has none, the changes to its notes. */
  erase() {
    if (!this.#canWrite()) return;
    const {position, selected} = this;
    if (this.owner.writesClues()) this.edit(withGiven(position, selected, 0));
    else this.edit(withValue(position, position.entries[selected] ? 'entries' : this.#notesLayer(), selected, 0));
  }

  render() {
    const {sheet} = this.owner;
    const {position, autoCandidates} = sheet;
    if (this.selected >= position.geometry.cells.length) this.selected = 0;
    const stillWrong = [...this.#wrong].filter(([cell, digit]) => digit && position.entries[cell] === digit);
    const view = {
      position,
      scene: this.#scene,
      selected: this.selected,
      wrong: new Set(stillWrong.map(([cell]) => cell)),
      autoCandidates: autoCandidates || position.marks !== null,
    };
    this.board.show(view);
    const pencil = this.#pencil && !this.owner.writesClues();
    this.#keypad.show(position, pencil ? notesInView({...view, scene: null})[this.selected] : null);
    this.#coach.say(this.#message ?? this.owner.advice(), this.#message !== null);

    const free = !this.owner.isLocked();
    setAvailable(this.#tools.undo, free && sheet.past.length > 0);
    setAvailable(this.#tools.redo, free && sheet.future.length > 0);
    setAvailable(this.#tools.erase, free);
    setAvailable(this.#tools.pencil, free && !this.owner.writesClues());
    setAvailable(this.#tools.auto, free);
    this.#tools.pencil.ariaPressed = String(pencil);
    this.#tools.auto.ariaPressed = String(view.autoCandidates);
  }

  /** A walkthrough shows a position that is not the player's, so nothing may be written on it. */
  #canWrite() {
    return !this.owner.isLocked() && !this.#message?.stepper;
  }

  /** @param {(sheet: Sheet) => void} change */
  #change(change) {
    if (this.owner.isLocked()) return;
    change(this.owner.sheet);
    this.owner.changed();
    this.dismiss();
  }

  /**
   * A second press of a key takes its digit away again.
   * @param {number} digit
   */
  #press(digit) {
    const layer = this.owner.writesClues() ? 'givens' : 'entries';
    if (this.position[layer][this.selected] === digit) this.erase();
    else this.write(digit);
  }

  #notesLayer() {
    return this.owner.sheet.autoCandidates || this.position.marks ? 'struck' : 'notes';
  }

  /** @param {number} digit */
  #toggleNote(digit) {
    const {position, selected} = this;
    if (position.entries[selected]) return;
    const layer = this.#notesLayer();
    const set = position[layer][selected] ^ only(digit);
    this.edit(withValue(position, layer, selected, set));
    const isShown = Boolean(set & only(digit)) === (layer === 'notes');
    announce(`Note ${symbolOf(position, digit)} ${isShown ? 'added' : 'removed'}`);
  }

  #toggleAutoCandidates() {
    this.#change((sheet) => (sheet.autoCandidates = !sheet.autoCandidates));
  }
}
