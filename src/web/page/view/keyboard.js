// Playing from the keyboard. The help dialog of index.html lists the keys.

import {isForField} from './dom.js';
import * as board from './board.js';
import {editor} from './editor.js';
import {usesLongNumbers} from '../model/notation.js';

/** @typedef {{figure: number, cell: number, time: number, before: Position}} Unfinished A number that may yet grow. */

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

/** @type {Map<string, () => unknown>} What other keys do, by the key in lower case. */
export const shortcuts = new Map();
/** @type {Unfinished | null} */
let unfinished = null;

/** @param {KeyboardEvent} event */
export function handleKey(event) {
  if (isForField(event) || event.altKey || event.key === 'Shift') return;
  const isUsed = event.ctrlKey || event.metaKey ? command(event) : plainKey(event);
  if (isUsed) event.preventDefault();
}

/** @param {KeyboardEvent} event */
function command({key, shiftKey}) {
  const letter = key.toLowerCase();
  if (letter !== 'z' && letter !== 'y') return false;
  unfinished = null;
  if (letter === 'z' && !shiftKey) editor.undo();
  else editor.redo();
  return true;
}

/** @param {KeyboardEvent} event */
function plainKey(event) {
  // Shift turns a figure into punctuation on most layouts. Where it is needed to type one, it means nothing more.
  const shiftedFigure = event.shiftKey && !/^\d$/.test(event.key) ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
  const key = shiftedFigure ?? event.key;
  const isShiftedLetter = event.shiftKey && /^[a-z]$/i.test(key);
  if (type(key, shiftedFigure !== undefined || isShiftedLetter)) return true;

  const isOnGrid = board.hasFocus() || document.activeElement === document.body;
  if (isOnGrid && (move(key) || blank(key))) {
    board.focus();
    return true;
  }
  const shortcut = shortcuts.get(key.toLowerCase());
  shortcut?.();
  return shortcut !== undefined;
}

/**
 * @param {string} key
 * @param {boolean} otherWay
 */
function type(key, otherWay) {
  const begun = unfinished?.cell === editor.selected ? unfinished : null;
  unfinished = null;
  if (begun && finishNumber(begun, key, otherWay)) return true;

  const digit = digitOfKey(editor.position, key);
  if (!digit) return false;
  const before = editor.position;
  editor.write(digit, otherWay);
  if (usesLongNumbers(before) && digit * 10 <= before.geometry.side) {
    unfinished = {figure: digit, cell: editor.selected, time: performance.now(), before};
  } else {
    advance();
  }
  return true;
}

/**
 * @param {Unfinished} unfinished
 * @param {string} key
 * @param {boolean} otherWay
 * @returns {boolean} Whether that used up the key.
 */
function finishNumber({figure, time, before}, key, otherWay) {
  const number = /^\d$/.test(key) ? figure * 10 + Number(key) : Infinity;
  if (number <= before.geometry.side && performance.now() - time < SECOND_FIGURE_MS) {
    if (editor.position !== before) editor.undo();
    editor.write(number, otherWay);
    advance();
    return true;
  }
  if (key.length === 1) advance();
  return key === ' ' && editor.mode.writesClues();
}

/**
 * Clues are typed in reading order, so each one moves on to the next cell.
 * @param {number} [step]
 */
function advance(step = 1) {
  const cell = editor.selected + step;
  if (editor.mode.writesClues() && !editor.message?.stepper && cell in editor.position.geometry.cells)
    editor.select(cell);
}

/** @param {string} key */
function move(key) {
  const {geometry} = editor.position;
  const {side} = geometry;
  const {row, column} = geometry.places[editor.selected];
  const jumps = {Home: [0, 1 - column], End: [0, side - column], PageUp: [1 - row, 0], PageDown: [side - row, 0]};
  const offset = {...ARROWS, ...jumps}[key];
  if (!offset) return false;
  const wrapped = (/** @type {number} */ line) => ((line + side - 1) % side) + 1;
  editor.select(geometry.cellAt({row: wrapped(row + offset[0]), column: wrapped(column + offset[1])}));
  return true;
}

/** @param {string} key */
function blank(key) {
  if (![' ', '.', '0', 'Delete', 'Backspace'].includes(key)) return false;
  if (key === ' ' && !editor.mode.writesClues()) {
    editor.togglePencil();
    return true;
  }
  if (key === 'Backspace' && !editor.position.givens[editor.selected]) advance(-1);
  editor.erase();
  if (key.length === 1) advance();
  return true;
}
