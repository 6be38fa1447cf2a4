// The grid on the page: an ARIA grid with one tab stop, under layers of drawn lines.

import {brokenRules} from '../model/clashes.js';
import {symbolOf, usesLongNumbers} from '../model/notation.js';
import {drawLayers, drawPaper, notesFrame} from './decorations.js';
import {find, html} from './dom.js';
import {drawOverlay} from './drawing.js';
import {paint} from './picture.js';
import * as zoom from './zoom.js';

const frame = find('board', HTMLElement);
const grid = find('grid', HTMLElement);
/** @type {Geometry | null} */
let shownGeometry = null;
/** @type {HTMLElement[]} */
let cells = [];
/** @type {string[]} What each cell holds now, so that only changed cells are rebuilt. */
let shownContents = [];
let selectedCell = 0;
/** @type {Overlay | null} */
let shownOverlay = null;

/** @param {(cell: number) => void} select Is called when the player picks another cell. */
export function onSelect(select) {
  for (const type of ['focusin', 'click']) {
    grid.addEventListener(type, ({target}) => {
      const cell = cells.findIndex((element) => element === target);
      if (cell >= 0 && cell !== selectedCell) select(cell);
    });
  }
  zoom.setUp(() => cells[selectedCell]);
}

export function hasFocus() {
  return grid.contains(document.activeElement);
}

/** While the game is paused, its Resume button stands in for the grid. */
export function focus() {
  const isPaused = document.body.classList.contains('paused');
  (isPaused ? find('resume', HTMLElement) : cells[selectedCell]).focus({preventScroll: true});
}

/** @param {View} view */
export function show(view) {
  const {position, overlay, selected} = view;
  const hadFocus = hasFocus();
  const hasMoved = selected !== selectedCell || position.geometry !== shownGeometry;
  if (position.geometry !== shownGeometry) build(position.geometry);
  selectedCell = selected;
  paint(view).forEach((picture, cell) => showCell(position, cell, picture));
  frame.classList.toggle('has-overlay', overlay !== null);
  frame.classList.toggle('long-numbers', usesLongNumbers(position));
  find('overlay', SVGElement).replaceChildren(...drawOverlay(position.geometry, overlay));
  markClues(view);
  if (hadFocus) focus();
  if (overlay && overlay !== shownOverlay) bringIntoView();
  else if (hasMoved) zoom.follow(cells[selected]);
  shownOverlay = overlay;
}

function bringIntoView() {
  frame.scrollIntoView({block: 'nearest'});
  zoom.showAll(
    [...grid.querySelectorAll('.region, .pattern, .target, .differs, .answer, .removed, .on, .off')],
    cells[0].clientWidth,
  );
}

/**
 * Picks out the clues that a step reasons from, or that the position breaks.
 * @param {View} view
 */
function markClues({position, overlay}) {
  const cited = overlay?.step?.clues ?? [];
  const broken = overlay ? [] : brokenRules(position).map(({clue}) => clue);
  for (const shape of frame.querySelectorAll('[data-clue]')) {
    const clue = Number(shape.getAttribute('data-clue'));
    shape.classList.toggle('cited', cited.includes(clue));
    shape.classList.toggle('broken', broken.includes(clue));
  }
}

/** @param {Geometry} geometry */
function build(geometry) {
  const {rows, columns} = geometry;
  shownGeometry = geometry;
  shownContents = [];
  const lines = Array.from({length: rows}, () => html('div', {role: 'row'}));
  cells = geometry.places.map(({row, column}, cell) => {
    const element = html('div', {role: 'gridcell', id: geometry.cellName(cell), 'aria-colindex': column});
    const {top, inset} = notesFrame(geometry, cell);
    setMeasures(element, {column, diagonal: row + column, 'notes-top': top, 'notes-inset': inset});
    lines[row - 1].append(element);
    return element;
  });
  grid.replaceChildren(...lines);
  grid.setAttribute('aria-colcount', String(columns));
  for (const [id, length] of Object.entries({'row-numbers': rows, 'column-numbers': columns})) {
    find(id, HTMLElement).replaceChildren(...Array.from({length}, (_, index) => html('span', {}, String(index + 1))));
  }
  const {under, over} = drawLayers(geometry);
  for (const [id, shapes] of Object.entries({paper: [drawPaper(geometry)], shading: under, lines: over, overlay: []})) {
    const layer = find(id, SVGElement);
    layer.setAttribute('viewBox', `0 0 ${columns} ${rows}`);
    layer.replaceChildren(...shapes);
  }
  frame.classList.toggle('variant', geometry.variant !== null);
  layOut(geometry);
}

/**
 * Centres the grid, with any clues outside it, on a square whose side is `span` cells.
 * @param {Geometry} geometry
 */
function layOut({rows, columns, noteRows, noteColumns, variant}) {
  const {top, right, bottom, left} = variant?.margin ?? {top: 0, right: 0, bottom: 0, left: 0};
  const [width, height] = [left + columns + right, top + rows + bottom];
  const span = Math.max(width, height);
  const corner = {left: left + (span - width) / 2, top: top + (span - height) / 2};
  const notes = {'note-rows': noteRows, 'note-columns': noteColumns};
  setMeasures(document.documentElement, {rows, columns, span, ...corner, ...notes});
  frame.classList.toggle('outside-clues', top + left > 0);
  zoom.reset(span);
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} measures
 */
function setMeasures({style}, measures) {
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
  const attributes = {
    class: ['cell', ...styles].join(' '),
    tabindex: isSelected ? '0' : '-1',
    'aria-selected': String(isSelected),
    'aria-label': `Row ${row}, column ${column}: ${words.join(', ')}`,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }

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
