// A pack as pages that the browser prints: the puzzles, any hints, and the solutions. Lengths are in millimetres.

import {symbolOf} from '../model/notation.js';
import {drawGrid, notesFrame} from './decorations.js';
import {html, svg} from './dom.js';
import {capitalised} from './words.js';

/** @typedef {{number: number, grade: string, position: Position, solution: number[], hint?: string}} SheetEntry */
/** @typedef {{title: string, entries: SheetEntry[], paper: string, perPage?: number, isLarge: boolean}} Sheets */
/** @typedef {{columns: number, rows: number, side: number}} Arrangement */

/** @type {Record<string, [width: number, height: number]>} */
const PAPERS = {a4: [210, 297], a5: [148, 210], letter: [215.9, 279.4], '6x9in': [152.4, 228.6]};
const MARGIN = 12;
/** Room for a page's heading, and for the wider margins that some browsers insist on. */
const HEADING = 22;
const GAP = 7;
/** The height of a caption and of a line of the rules, and the mean width of a letter, at the usual size. */
const [CAPTION, LINE, LETTER] = [7, 4.4, 1.75];
const LARGE_PRINT = 1.5;
/** The smallest cells that are easy to write in or to read: of a plain grid, and of a variant with its small clues. */
const LEAST_CELL = {puzzles: [9, 11], solutions: [4.5, 6.5]};
const COUNTS = {puzzles: [6, 4, 2, 1], solutions: [12, 9, 6, 4, 2, 1]};
/** Around a grid, in cells, for the outer half of its walls. */
const EDGE = 0.06;

const holder = html('div', {id: 'sheets'});
const paperStyle = new CSSStyleSheet();

/** @param {Geometry} geometry */
function frameOf({rows, columns, variant}) {
  const {top, right, bottom, left} = variant?.margin ?? {top: 0, right: 0, bottom: 0, left: 0};
  const [width, height] = [left + columns + right + 2 * EDGE, top + rows + bottom + 2 * EDGE];
  return {viewBox: `${-left - EDGE} ${-top - EDGE} ${width} ${height}`, span: Math.max(width, height)};
}

/**
 * @param {SheetEntry} entry
 * @param {boolean} isSolved
 */
function drawFigure({number, grade, position, solution}, isSolved) {
  const {geometry, givens} = position;
  // The digits give way to the sums in the corners of cages.
  const frames = geometry.cells.map((cell) => notesFrame(geometry, cell));
  const drop = Math.max(...frames.map(({top, inset}) => top - inset)) / 3;
  const digits = geometry.places.flatMap(({row, column}, cell) => {
    const digit = isSolved ? solution[cell] : givens[cell];
    const place = {x: column - 0.5, y: row - 0.5 + drop, dy: '0.36em'};
    return digit ? [svg('text', {class: givens[cell] ? 'given' : 'answer', ...place}, symbolOf(position, digit))] : [];
  });
  const caption = html('figcaption', {}, html('b', {}, String(number)), capitalised(grade));
  return html(
    'figure',
    {},
    caption,
    svg('svg', {viewBox: frameOf(geometry).viewBox}, ...drawGrid(geometry), ...digits),
  );
}

/**
 * The rows and columns that leave the most room for each of so many square figures.
 * @param {number} count
 * @param {{width: number, height: number, caption: number}} room
 * @returns {Arrangement}
 */
function arrange(count, {width, height, caption}) {
  const arrangements = [1, 2, 3]
    .filter((columns) => count % columns === 0)
    .map((columns) => {
      const rows = count / columns;
      return {columns, rows, side: Math.min((width + GAP) / columns, (height + GAP) / rows - caption) - GAP};
    });
  return arrangements.reduce((best, other) => (other.side > best.side ? other : best));
}

/**
 * @param {string} title
 * @param {string} part
 * @param {Node[]} contents
 */
function drawSheet(title, part, ...contents) {
  return html('section', {}, html('h2', {}, html('span', {}, title), html('small', {}, part)), ...contents);
}

/**
 * @param {Sheets} sheets
 * @param {'puzzles' | 'solutions'} part
 */
function drawPart({title, entries, paper, perPage, isLarge}, part) {
  const scale = isLarge ? LARGE_PRINT : 1;
  const geometries = entries.map(({position}) => position.geometry);
  const sentences = part === 'puzzles' ? geometries.flatMap(({variant}) => variant?.rules ?? []) : [];
  const rules = [...new Set(sentences)].join(' ');
  const [width, length] = PAPERS[paper].map((side) => side - 2 * MARGIN);
  const rulesHeight = Math.ceil((rules.length * LETTER * scale) / width) * LINE * scale;
  const room = {width, height: length - HEADING - rulesHeight, caption: CAPTION * scale};

  const span = Math.max(...geometries.map((geometry) => frameOf(geometry).span));
  const least = span * scale * LEAST_CELL[part][geometries[0].variant ? 1 : 0];
  const count =
    (part === 'puzzles' && perPage) || (COUNTS[part].find((each) => arrange(each, room).side >= least) ?? 1);
  const {columns, rows, side} = arrange(count, room);
  const rowGap = Math.max(GAP, (room.height - rows * (side + room.caption)) / (rows + 1));
  return Array.from({length: Math.ceil(entries.length / count)}, (_, page) => {
    const figures = entries
      .slice(page * count, (page + 1) * count)
      .map((entry) => drawFigure(entry, part !== 'puzzles'));
    const grid = html('div', {class: 'figures'}, ...figures);
    grid.style.gridTemplateColumns = `repeat(${columns}, minmax(0, ${side}mm))`;
    grid.style.rowGap = `${rowGap}mm`;
    const name = part === 'puzzles' ? capitalised(geometries[0].name) : 'Solutions';
    return drawSheet(title, name, ...(rules ? [html('p', {}, rules)] : []), grid);
  });
}

/** @param {Sheets} sheets They are seen only in print. */
export function layOutSheets(sheets) {
  const [width, height] = PAPERS[sheets.paper];
  paperStyle.replaceSync(`@page { size: ${width}mm ${height}mm; margin: ${MARGIN}mm }`);
  document.adoptedStyleSheets = [paperStyle];
  const hints = sheets.entries.flatMap(({hint}) => (hint ? [html('li', {}, hint)] : []));
  const hintSheets = hints.length > 0 ? [drawSheet(sheets.title, 'Hints', html('ol', {}, ...hints))] : [];
  holder.classList.toggle('large', sheets.isLarge);
  holder.replaceChildren(...drawPart(sheets, 'puzzles'), ...hintSheets, ...drawPart(sheets, 'solutions'));
  document.body.append(holder);
}

export function clearSheets() {
  holder.remove();
  document.adoptedStyleSheets = [];
}
