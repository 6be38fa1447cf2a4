// The grid on the page: an ARIA grid with one tab stop, under a layer of drawn lines.

import {find, html} from './dom.js';
import {drawRules, drawOverlay, NOTES_INSET} from './drawing.js';
import {symbolOf, usesLongNumbers} from '../model/notation.js';
import {paint} from './picture.js';

/** @import {Geometry} from '../model/geometry.js' */
/** @import {CellPicture, View} from './picture.js' */
/** @import {Position} from '../model/position.js' */

export class Board {
  #frame = find('board', HTMLElement);
  #grid = find('grid', HTMLElement);
  /** @type {Geometry | null} */
  #geometry = null;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {string[]} What each cell holds now, so that only changed cells are rebuilt. */
  #contents = [];
  #selected = 0;

  /** @param {(cell: number) => void} onSelect */
  constructor(onSelect) {
    for (const type of ['focusin', 'click']) {
      this.#grid.addEventListener(type, ({target}) => {
        const cell = this.#cells.findIndex((element) => element === target);
        if (cell >= 0 && cell !== this.#selected) onSelect(cell);
      });
    }
  }

  hasFocus() {
    return this.#grid.contains(document.activeElement);
  }

  focus() {
    this.#cells[this.#selected].focus({preventScroll: true});
  }

  /** On a phone the message panel floats over the foot of the screen, and may hide part of the grid. */
  bringIntoView() {
    const {top, right, bottom} = this.#frame.getBoundingClientRect();
    const isFootInSight = this.#frame.contains(document.elementFromPoint(right - 1, bottom - 1));
    if (top < 0 || !isFootInSight) this.#frame.scrollIntoView();
  }

  /** @param {View} view */
  show(view) {
    const {position, overlay, selected} = view;
    const hadFocus = this.hasFocus();
    if (position.geometry !== this.#geometry) this.#build(position.geometry);
    this.#selected = selected;
    paint(view).forEach((picture, cell) => this.#showCell(position, cell, picture));
    this.#frame.classList.toggle('has-overlay', overlay !== null);
    this.#frame.classList.toggle('long-numbers', usesLongNumbers(position));
    find('overlay', SVGElement).replaceChildren(...drawOverlay(position.geometry, overlay));
    if (hadFocus) this.focus();
  }

  /** @param {Geometry} geometry */
  #build(geometry) {
    const {side, digits, boxRows, boxColumns} = geometry;
    this.#geometry = geometry;
    this.#contents = [];
    this.#cells = geometry.places.map(({row, column}, cell) => {
      const element = html('div', {role: 'gridcell', id: geometry.cellName(cell)});
      element.style.setProperty('--diagonal', String(row + column));
      return element;
    });
    const rows = digits.map((number) => geometry.cellsOf({kind: 'row', number}).map((cell) => this.#cells[cell]));
    this.#grid.replaceChildren(...rows.map((cells) => html('div', {role: 'row'}, ...cells)));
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
  #showCell(position, cell, {text, styles, notes, words}) {
    const element = this.#cells[cell];
    const {row, column} = position.geometry.places[cell];
    const isSelected = cell === this.#selected;
    element.className = ['cell', ...styles].join(' ');
    element.tabIndex = isSelected ? 0 : -1;
    element.setAttribute('aria-selected', String(isSelected));
    element.setAttribute('aria-label', `Row ${row}, column ${column}: ${words.join(', ')}`);

    const contents = JSON.stringify([text, position.symbols, ...notes]);
    if (contents === this.#contents[cell]) return;
    this.#contents[cell] = contents;
    element.replaceChildren(text || notes.size === 0 ? text : drawNotes(position, notes));
  }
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
