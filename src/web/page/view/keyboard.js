// Playing from the keyboard. The help dialog of index.html lists the keys.

import {isForField} from './dom.js';
import * as board from './board.js';
import {editor} from './editor.js';
import {controlHasKeys} from './focus.js';
import {usesLongNumbers} from '../model/notation.js';

/**
 * A figure that has been written, and that may yet be the start of a number.
 * @typedef {object} Unfinished
 * @property {number} figure
 * @property {boolean} otherWay
 * @property {number} cell
 * @property {number} time
 * @property {Position} before
 * @property {Position} after
 */

/** A second figure typed this soon joins the first, on grids whose digits pass 9. */
const SECOND_FIGURE_MS = 1200;

/** @type {Record<string, [along: 'row' | 'column', step: number]>} */
const MOVES = {
  ArrowLeft: ['row', -1],
  ArrowRight: ['row', 1],
  ArrowUp: ['column', -1],
  ArrowDown: ['column', 1],
  Home: ['row', -Infinity],
  End: ['row', Infinity],
  PageUp: ['column', -Infinity],
  PageDown: ['column', Infinity],
};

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
document.addEventListener('pointerdown', () => (unfinished = null), true);

/** @param {KeyboardEvent} event */
export function handleKey(event) {
  if (isForField(event) || event.altKey || event.key === 'Shift') return;
  // A letter picks from a list.
  if (event.target instanceof HTMLSelectElement && /^[a-z]$/i.test(event.key) && controlHasKeys()) return;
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
  if (type(key, shiftedFigure !== undefined || isShiftedLetter) || eraseOrMove(key)) {
    if (!editor.message?.stepper) board.focus();
    return true;
  }
  const shortcut = shortcuts.get(key.toLowerCase());
  shortcut?.();
  return shortcut !== undefined;
}

/**
 * A control has no use for the keys that erase, but it may have for Space and the arrows.
 * @param {string} key
 */
function eraseOrMove(key) {
  if (controlHasKeys()) return key !== ' ' && blank(key);
  return blank(key) || move(key);
}

/**
 * @param {string} key
 * @param {boolean} otherWay
 */
function type(key, otherWay) {
  const begun = unfinished;
  unfinished = null;
  if (begun && finishNumber(begun, key, otherWay)) return true;

  const {position: before, selected: cell} = editor;
  const digit = digitOfKey(before, key);
  if (!digit) return false;
  editor.write(digit, otherWay);
  advance();
  if (editor.canWrite && usesLongNumbers(before) && digit * 10 <= before.geometry.side) {
    unfinished = {figure: digit, otherWay, cell, time: performance.now(), before, after: editor.position};
  }
  return true;
}

/**
 * Puts a number of two figures in the place of its first. Notes come in runs such as 1 2 5, so only 0 joins a note.
 * @param {Unfinished} begun
 * @param {string} key
 * @param {boolean} otherWay
 * @returns {boolean} Whether that used up the key.
 */
function finishNumber(begun, key, otherWay) {
  const {figure, cell, time, before, after} = begun;
  const isNote = !editor.mode.writesClues() && editor.writesNotes !== begun.otherWay;
  const joins = isNote ? key === '0' : /^\d$/.test(key) && otherWay === begun.otherWay;
  const number = figure * 10 + Number(key);
  if (!joins || number > before.geometry.side) return false;
  if (editor.position !== after || performance.now() - time > SECOND_FIGURE_MS) return false;
  if (after !== before) editor.undo();
  editor.select(cell);
  editor.write(number, begun.otherWay);
  advance();
  return true;
}

/**
 * Clues are typed in reading order, so each one moves on to the next cell.
 * @param {number} [step]
 */
function advance(step = 1) {
  const cell = editor.selected + step;
  if (editor.mode.writesClues() && editor.canWrite && cell in editor.position.geometry.cells) editor.select(cell);
}

/**
 * Arrows skip the holes of an overlapping grid, and wrap round at its edges.
 * @param {string} key
 */
function move(key) {
  if (!Object.hasOwn(MOVES, key)) return false;
  const [along, step] = MOVES[key];
  const {cells, places} = editor.position.geometry;
  const line = cells.filter((cell) => places[cell][along] === places[editor.selected][along]);
  const index = Number.isFinite(step) ? (line.indexOf(editor.selected) + step) % line.length : step < 0 ? 0 : -1;
  editor.select(line.at(index) ?? editor.selected);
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
