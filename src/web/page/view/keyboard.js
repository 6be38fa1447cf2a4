// Playing from the keyboard. The help dialog of index.html lists the keys.

import {isForField} from './dom.js';
import {usesLongNumbers} from '../model/notation.js';

/** @import {Editor} from './editor.js' */
/** @import {Position} from '../model/position.js' */

/** A second figure typed this soon joins the first, on grids whose digits pass 9. */
const SECOND_FIGURE_MS = 1200;

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};

/**
 * The digit that a key stands for, or 0. With numbers, A is 10 and G is 16.
 * @param {Position} position
 * @param {string} key
 */
function digitOfKey({symbols, geometry}, key) {
  if (key.length !== 1) return 0;
  if (symbols) return symbols.indexOf(key) + 1 || symbols.toLowerCase().indexOf(key.toLowerCase()) + 1;
  const digit = parseInt(key, 17);
  return digit <= geometry.side ? digit : 0;
}

export class Keyboard {
  #editor;
  #shortcuts;
  /** @type {{figure: number, cell: number, time: number, before: Position} | null} A number that may yet grow. */
  #unfinished = null;

  /**
   * @param {Editor} editor
   * @param {Record<string, () => unknown>} shortcuts By their key, in lower case.
   */
  constructor(editor, shortcuts) {
    this.#editor = editor;
    this.#shortcuts = shortcuts;
  }

  /** @param {KeyboardEvent} event */
  handle(event) {
    if (isForField(event) || event.altKey || event.key === 'Shift') return;
    const isUsed = event.ctrlKey || event.metaKey ? this.#command(event) : this.#plainKey(event);
    if (isUsed) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #command({key, shiftKey}) {
    const letter = key.toLowerCase();
    if (letter !== 'z' && letter !== 'y') return false;
    this.#unfinished = null;
    if (letter === 'z' && !shiftKey) this.#editor.undo();
    else this.#editor.redo();
    return true;
  }

  /** @param {KeyboardEvent} event */
  #plainKey(event) {
    // Shift turns a figure into punctuation on most layouts. Where it is needed to type one, it means nothing more.
    const shiftedFigure = event.shiftKey && !/^\d$/.test(event.key) ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
    const key = shiftedFigure ?? event.key;
    const isShiftedLetter = event.shiftKey && /^[a-z]$/i.test(key);
    if (this.#type(key, shiftedFigure !== undefined || isShiftedLetter)) return true;

    const isOnGrid = this.#editor.board.hasFocus() || document.activeElement === document.body;
    if (isOnGrid && (this.#move(key) || this.#blank(key))) {
      this.#editor.board.focus();
      return true;
    }
    const shortcut = this.#shortcuts[key.toLowerCase()];
    shortcut?.();
    return shortcut !== undefined;
  }

  /**
   * @param {string} key
   * @param {boolean} otherWay
   */
  #type(key, otherWay) {
    const editor = this.#editor;
    const unfinished = this.#unfinished?.cell === editor.selected ? this.#unfinished : null;
    this.#unfinished = null;
    if (unfinished && this.#finishNumber(unfinished, key, otherWay)) return true;

    const digit = digitOfKey(editor.position, key);
    if (!digit) return false;
    const before = editor.position;
    editor.write(digit, otherWay);
    if (usesLongNumbers(before) && digit * 10 <= before.geometry.side) {
      this.#unfinished = {figure: digit, cell: editor.selected, time: performance.now(), before};
    } else {
      this.#advance();
    }
    return true;
  }

  /**
   * @param {{figure: number, time: number, before: Position}} unfinished
   * @param {string} key
   * @param {boolean} otherWay
   * @returns {boolean} Whether that used up the key.
   */
  #finishNumber({figure, time, before}, key, otherWay) {
    const editor = this.#editor;
    const number = /^\d$/.test(key) ? figure * 10 + Number(key) : Infinity;
    if (number <= before.geometry.side && performance.now() - time < SECOND_FIGURE_MS) {
      if (editor.position !== before) editor.undo();
      editor.write(number, otherWay);
      this.#advance();
      return true;
    }
    if (key.length === 1) this.#advance();
    return key === ' ' && editor.mode.writesClues();
  }

  /**
   * Clues are typed in reading order, so each one moves on to the next cell.
   * @param {number} [step]
   */
  #advance(step = 1) {
    const editor = this.#editor;
    const cell = editor.selected + step;
    if (editor.mode.writesClues() && !editor.message?.stepper && cell in editor.position.geometry.cells)
      editor.select(cell);
  }

  /** @param {string} key */
  #move(key) {
    const {geometry} = this.#editor.position;
    const {side} = geometry;
    const {row, column} = geometry.places[this.#editor.selected];
    const jumps = {Home: [0, 1 - column], End: [0, side - column], PageUp: [1 - row, 0], PageDown: [side - row, 0]};
    const offset = {...ARROWS, ...jumps}[key];
    if (!offset) return false;
    const wrapped = (/** @type {number} */ line) => ((line + side - 1) % side) + 1;
    this.#editor.select(geometry.cellAt({row: wrapped(row + offset[0]), column: wrapped(column + offset[1])}));
    return true;
  }

  /** @param {string} key */
  #blank(key) {
    const editor = this.#editor;
    if (![' ', '.', '0', 'Delete', 'Backspace'].includes(key)) return false;
    if (key === ' ' && !editor.mode.writesClues()) {
      editor.togglePencil();
      return true;
    }
    if (key === 'Backspace' && !editor.position.givens[editor.selected]) this.#advance(-1);
    editor.erase();
    if (key.length === 1) this.#advance();
    return true;
  }
}
