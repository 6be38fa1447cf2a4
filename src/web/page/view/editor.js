// The grid with its keypad, tools and message panel. The solver and the game each put their own history in it.

import {read} from '../api.js';
import {clashesOf, isChecked, isSolved, recordClashes} from '../model/clashes.js';
import {readStored, writeStored} from '../model/storage.js';
import * as board from './board.js';
import {showMessage} from './message-panel.js';
import {announce, onClick, setAvailable} from './dom.js';
import {only} from '../model/geometry.js';
import {showKeypad} from './keypad.js';
import {attemptFields, symbolOf} from '../model/notation.js';
import {notesInView} from './picture.js';
import {digitsOf, withEntry, withGiven, withValue} from '../model/position.js';
import {EditHistory} from '../model/history.js';
import {causeOf, inPageWords} from './words.js';

/**
 * What a mode of the page tells the editor.
 * @typedef {object} Mode
 * @property {string} name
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
    name: '',
    history: new EditHistory(),
    writesClues: () => false,
    isLocked: () => true,
    advice: () => ({title: ''}),
    changed: () => undefined,
  };
  selected = 0;
  /** @type {Message | null} The answer that is showing. Set it with `say`. */
  message = null;

  /** @type {Overlay | null} */
  #overlay = null;
  /** @type {Map<number, number>} The digits that a check found wrong, by cell. */
  #wrong = new Map();
  #request = new AbortController();
  /** @type {AbortSignal | null} Of a request for another puzzle, until it ends. */
  #awaited = null;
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
  }

  get position() {
    return this.mode.history.position;
  }

  /** Whether the mode allows no move, or the puzzle is about to be replaced. */
  get isLocked() {
    return this.mode.isLocked() || this.#awaited?.aborted === false;
  }

  /** A walkthrough shows a position that is not the player's, so nothing may be written on it. */
  get canWrite() {
    return !this.isLocked && !this.message?.stepper;
  }

  /** Whether a digit is now written as a note. */
  get writesNotes() {
    return this.mode.history.pencil && !this.mode.writesClues();
  }

  /**
   * Shows a mode, with the cell that was last selected in it.
   * @param {Mode} mode
   */
  open(mode) {
    this.mode = mode;
    const last = Number(readStored(`${mode.name}.cell`, 'sessionStorage') ?? NaN);
    this.#showAfresh(last in this.position.geometry.cells ? last : this.#firstCell());
  }

  /** Shows a puzzle that has just taken the place of the mode's last, ready for typing. */
  showNewPuzzle() {
    this.#showAfresh(this.#firstCell());
    board.focus();
  }

  /**
   * @param {Message | null} message
   * @param {Overlay | null} [overlay]
   */
  say(message, overlay = null) {
    this.message = message;
    this.#overlay = overlay;
    this.render();
  }

  /** Goes back to the player's own work, and drops any answer that is on its way. */
  dismiss() {
    this.#request.abort();
    this.say(null);
    void this.checkRules();
  }

  /** Asks the engine what the position breaks, if the page cannot tell. */
  async checkRules() {
    const {mode, position} = this;
    if (isChecked(position)) return;
    const isCurrent = () =>
      this.position.geometry === position.geometry && String(digitsOf(this.position)) === String(digitsOf(position));
    try {
      const {clashes} = await read(attemptFields(position), new AbortController().signal);
      if (!isCurrent() || isChecked(position)) return;
      recordClashes(position, clashes);
    } catch (error) {
      const action = {label: 'Try again', run: () => this.dismiss()};
      if (isCurrent()) this.say({tone: 'warning', title: 'The rules are not checked', text: causeOf(error), action});
      return;
    }
    if (isSolved(position)) {
      mode.changed();
      this.say(null);
    } else {
      this.render();
    }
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
    const cancel = {label: 'Cancel', run: () => this.dismiss()};
    const waiting = setTimeout(() => {
      if (!signal.aborted && this.message === before) this.say({tone: 'busy', title, action: cancel});
    }, BUSY_AFTER_MS);
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) this.say({tone: 'bad', title: 'That did not work', text: inPageWords(causeOf(error))});
    } finally {
      clearTimeout(waiting);
      if (this.#awaited === signal) this.#awaited = null;
    }
  }

  /**
   * As `request`, for a job that brings another puzzle. Until it ends, keys and taps neither write nor cancel it.
   * @param {string} title
   * @param {(signal: AbortSignal) => Promise<void>} job
   */
  requestPuzzle(title, job) {
    return this.request(title, (signal) => {
      this.#awaited = signal;
      return job(signal);
    });
  }

  /** @param {number[]} cells */
  markWrong(cells) {
    this.#wrong = new Map(cells.map((cell) => [cell, this.position.entries[cell]]));
  }

  /** @param {number} cell */
  select(cell) {
    this.#setSelected(cell);
    this.render();
  }

  /** @param {Position} position */
  edit(position) {
    if (position.givens !== this.position.givens) this.#wrong.clear();
    this.#change((history) => history.edit(position));
  }

  undo() {
    this.#travel((history) => history.undo());
  }

  redo() {
    this.#travel((history) => history.redo());
  }

  togglePencil() {
    if (!this.canWrite || this.mode.writesClues()) return;
    this.mode.history.pencil = !this.writesNotes;
    this.mode.changed();
    announce(`Notes ${this.writesNotes ? 'on' : 'off'}`);
    this.render();
  }

  /**
   * Writes in the selected cell.
   * @param {number} digit
   * @param {boolean} [otherWay] A note if the pencil is down, and a full digit if it is in hand.
   */
  write(digit, otherWay = false) {
    if (!this.canWrite) return;
    const {position, selected} = this;
    if (this.mode.writesClues()) {
      this.edit(withGiven(position, selected, digit));
    } else if (position.givens[selected]) {
      announce('That cell is a clue');
      return;
    } else if (this.writesNotes !== otherWay) {
      this.#toggleNote(digit);
      return;
    } else {
      this.edit(withEntry(position, selected, digit));
    }
    announce(symbolOf(position, digit) + (clashesOf(this.position).has(selected) ? ', clashes' : ''));
  }

  /** Takes away the selected cell's digit or, if it has none, the changes to its notes. */
  erase() {
    if (!this.canWrite) return;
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
    const pencil = this.writesNotes;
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

  /** Clues go on from the last one; the player's own digits start in the first gap. */
  #firstCell() {
    const {givens} = this.position;
    if (this.mode.writesClues()) return Math.min(givens.findLastIndex(Boolean) + 1, givens.length - 1);
    return Math.max(0, givens.indexOf(0));
  }

  /** @param {number} cell */
  #setSelected(cell) {
    this.selected = cell;
    writeStored(`${this.mode.name}.cell`, String(cell), 'sessionStorage');
  }

  /** @param {number} cell */
  #showAfresh(cell) {
    this.#setSelected(cell);
    this.#wrong.clear();
    this.dismiss();
  }

  /** @param {(history: EditHistory) => void} change */
  #change(change) {
    if (this.isLocked) return;
    change(this.mode.history);
    this.mode.changed();
    this.dismiss();
  }

  /**
   * Undoes or redoes. Typing then goes on from where that leaves the clues.
   * @param {(history: EditHistory) => void} move
   */
  #travel(move) {
    const before = this.position;
    this.#change(move);
    const {draft, givens} = this.position;
    const cell = givens.findIndex((digit, index) => digit !== before.givens[index]);
    if (draft !== before.draft) this.#showAfresh(this.#firstCell());
    else if (cell >= 0 && this.mode.writesClues()) this.select(cell);
  }

  /**
   * A second press of a key takes its digit away again.
   * @param {number} digit
   */
  #press(digit) {
    const layer = this.mode.writesClues() ? 'givens' : 'entries';
    if (!this.writesNotes && this.position[layer][this.selected] === digit) this.erase();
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
