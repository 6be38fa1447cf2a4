// The grid on the page: an ARIA grid with one tab stop, under a layer of drawn lines.

import {find, html} from './dom.js';
import {drawRules, drawOverlay, NOTES_INSET} from './drawing.js';
import {symbolOf, usesLongNumbers} from '../model/notation.js';
import {paint} from './picture.js';

const frame = find('board', HTMLElement);
const grid = find('grid', HTMLElement);
/** @type {Geometry | null} */
let shownGeometry = null;
/** @type {HTMLElement[]} */
let cells = [];
/** @type {string[]} What each cell holds now, so that only changed cells are rebuilt. */
let shownContents = [];
let selectedCell = 0;

/** @param {(cell: number) => void} select Is called when the player picks another cell. */
export function onSelect(select) {
  for (const type of ['focusin', 'click']) {
    grid.addEventListener(type, ({target}) => {
      const cell = cells.findIndex((element) => element === target);
      if (cell >= 0 && cell !== selectedCell) select(cell);
    });
  }
}

export function hasFocus() {
  return grid.contains(document.activeElement);
}

export function focus() {
  cells[selectedCell].focus({preventScroll: true});
}

/** On a phone the message panel floats over the foot of the screen, and may hide part of the grid. */
export function bringIntoView() {
  const {top, right, bottom} = frame.getBoundingClientRect();
  const isFootInSight = frame.contains(document.elementFromPoint(right - 1, bottom - 1));
  if (top < 0 || !isFootInSight) frame.scrollIntoView();
}

/** @param {View} view */
export function show(view) {
  const {position, overlay, selected} = view;
  const hadFocus = hasFocus();
  if (position.geometry !== shownGeometry) build(position.geometry);
  selectedCell = selected;
  paint(view).forEach((picture, cell) => showCell(position, cell, picture));
  frame.classList.toggle('has-overlay', overlay !== null);
  frame.classList.toggle('long-numbers', usesLongNumbers(position));
  find('overlay', SVGElement).replaceChildren(...drawOverlay(position.geometry, overlay));
  if (hadFocus) focus();
}

/** @param {Geometry} geometry */
function build(geometry) {
  const {side, digits, boxRows, boxColumns} = geometry;
  shownGeometry = geometry;
  shownContents = [];
  cells = geometry.places.map(({row, column}, cell) => {
    const element = html('div', {role: 'gridcell', id: geometry.cellName(cell)});
    element.style.setProperty('--diagonal', String(row + column));
    return element;
  });
  const rows = digits.map((number) => geometry.cellsOf({kind: 'row', number}).map((cell) => cells[cell]));
  grid.replaceChildren(...rows.map((row) => html('div', {role: 'row'}, ...row)));
  for (const id of ['row-numbers', 'column-numbers']) {
    find(id, HTMLElement).replaceChildren(...digits.map((number) => html('span', {}, String(number))));
  }
  find('lines', SVGElement).setAttribute('viewBox', `0 0 ${side} ${side}`);
  find('rules', SVGElement).replaceChildren(...drawRules(geometry));
  const measures = {side, 'box-rows': boxRows, 'box-columns': boxColumns, 'notes-inset': NOTES_INSET};
  const {style} = document.documentElement;
  for (const [name, value] of Object.entries(measures)) style.setProperty(`--${name}`, String(value));
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {CellPicture} picture
 */
function showCell(position, cell, {text, styles, notes, words}) {
  const element = cells[cell];
  const {row, column} = position.geometry.places[cell];
  const isSelected = cell === selectedCell;
  element.className = ['cell', ...styles].join(' ');
  element.tabIndex = isSelected ? 0 : -1;
  element.setAttribute('aria-selected', String(isSelected));
  element.setAttribute('aria-label', `Row ${row}, column ${column}: ${words.join(', ')}`);

  const contents = JSON.stringify([text, position.symbols, ...notes]);
  if (contents === shownContents[cell]) return;
  shownContents[cell] = contents;
  element.replaceChildren(text || notes.size === 0 ? text : drawNotes(position, notes));
}

/**
 * @param {Position} position
 * @param {Map<number, string>} notes
 */
function drawNotes(position, notes) {
  const slots = position.geometry.digits.map((digit) =>
    html('span', {class: notes.get(digit) ?? ''}, notes.has(digit) ? symbolOf(position, digit) : ''),
  );
  // The spaces keep 1 and 5 from being read as 15.
  return html('div', {class: 'notes', 'aria-hidden': 'true'}, ...slots.flatMap((slot) => [slot, ' ']));
}
