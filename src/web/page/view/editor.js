// The grid with its keypad, tools and message panel. The solver and the game each put their own history in it.

import * as board from './board.js';
import {showMessage} from './message-panel.js';
import {announce, find, onClick, setAvailable} from './dom.js';
import {only} from '../model/geometry.js';
import {showKeypad} from './keypad.js';
import {symbolOf} from '../model/notation.js';
import {notesInView} from './picture.js';
import {clashesOf, withEntry, withGiven, withValue} from '../model/position.js';
import {EditHistory} from '../model/history.js';
import {causeOf} from './words.js';

/**
 * What a mode of the page tells the editor.
 * @typedef {object} Mode
 * @property {EditHistory} history
 * @property {() => boolean} writesClues
 * @property {() => boolean} isLocked
 * @property {() => Message} advice What the message panel says when there is nothing to answer.
 * @property {() => void} changed Called after each change to the history.
 */

/** An answer that comes sooner than this needs no word of waiting. */
const BUSY_AFTER_MS = 250;

class Editor {
  /** @type {Mode} */
  mode = {
    history: new EditHistory(),
    writesClues: () => false,
    isLocked: () => true,
    advice: () => ({title: ''}),
    changed: () => undefined,
  };
  selected = 0;
  /** @type {Message | null} The answer that is showing. Set it with `say`. */
  message = null;

  #pencil = false;
  /** @type {Overlay | null} */
  #overlay = null;
  /** @type {Map<number, number>} The digits that a check found wrong, by cell. */
  #wrong = new Map();
  #request = new AbortController();
  #tools = {
    undo: onClick('undo', () => this.undo()),
    redo: onClick('redo', () => this.redo()),
    erase: onClick('erase', () => this.erase()),
    pencil: onClick('pencil', () => this.togglePencil()),
    auto: onClick('auto', () => this.#change((history) => (history.autoCandidates = !history.autoCandidates))),
  };

  constructor() {
    board.onSelect((cell) => this.select(cell));
    onClick('message-close', () => this.dismiss());
    // A click on a key or a tool leaves the focus on the grid, so that typing can go on.
    find('inputs', HTMLElement).addEventListener('mousedown', (event) => event.preventDefault());
  }

  get position() {
    return this.mode.history.position;
  }

  /** @param {Mode} mode */
  open(mode) {
    this.mode = mode;
    this.selected = mode.writesClues() ? 0 : Math.max(0, this.position.givens.indexOf(0));
    this.#pencil = false;
    this.#wrong.clear();
    this.dismiss();
  }

  /**
   * @param {Message | null} message
   * @param {Overlay | null} [overlay]
   */
  say(message, overlay = null) {
    this.message = message;
    this.#overlay = overlay;
    this.render();
    if (overlay) board.bringIntoView();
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
    const before = this.message;
    const waiting = setTimeout(() => {
      if (!signal.aborted && this.message === before) this.say({tone: 'busy', title});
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
    this.#change((history) => history.edit(position));
  }

  undo() {
    this.#change((history) => history.undo());
  }

  redo() {
    this.#change((history) => history.redo());
  }

  togglePencil() {
    if (!this.#canWrite() || this.mode.writesClues()) return;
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
    if (this.mode.writesClues()) {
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
    if (this.mode.writesClues()) this.edit(withGiven(position, selected, 0));
    else this.edit(withValue(position, position.entries[selected] ? 'entries' : this.#notesLayer(), selected, 0));
  }

  render() {
    const {history} = this.mode;
    const {position, autoCandidates} = history;
    if (this.selected >= position.geometry.cells.length) this.selected = 0;
    const stillWrong = [...this.#wrong].filter(([cell, digit]) => digit && position.entries[cell] === digit);
    const view = {
      position,
      overlay: this.#overlay,
      selected: this.selected,
      wrong: new Set(stillWrong.map(([cell]) => cell)),
      autoCandidates: autoCandidates || position.marks !== null,
    };
    board.show(view);
    const pencil = this.#pencil && !this.mode.writesClues();
    const notes = pencil ? notesInView({...view, overlay: null})[this.selected] : null;
    showKeypad(position, notes, (digit) => this.#press(digit));
    showMessage(this.message ?? this.mode.advice(), this.message !== null);

    const free = !this.mode.isLocked();
    setAvailable(this.#tools.undo, free && history.past.length > 0);
    setAvailable(this.#tools.redo, free && history.future.length > 0);
    setAvailable(this.#tools.erase, free);
    setAvailable(this.#tools.pencil, free && !this.mode.writesClues());
    setAvailable(this.#tools.auto, free);
    this.#tools.pencil.ariaPressed = String(pencil);
    this.#tools.auto.ariaPressed = String(view.autoCandidates);
  }

  /** A walkthrough shows a position that is not the player's, so nothing may be written on it. */
  #canWrite() {
    return !this.mode.isLocked() && !this.message?.stepper;
  }

  /** @param {(history: EditHistory) => void} change */
  #change(change) {
    if (this.mode.isLocked()) return;
    change(this.mode.history);
    this.mode.changed();
    this.dismiss();
  }

  /**
   * A second press of a key takes its digit away again.
   * @param {number} digit
   */
  #press(digit) {
    const layer = this.mode.writesClues() ? 'givens' : 'entries';
    if (this.position[layer][this.selected] === digit) this.erase();
    else this.write(digit);
  }

  #notesLayer() {
    return this.mode.history.autoCandidates || this.position.marks ? 'struck' : 'notes';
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
}

export const editor = new Editor();
