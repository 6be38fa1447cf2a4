// The printed part of a puzzle: its lines and walls, and the shapes that the engine gives for a variant's rules.
// A cell is one unit wide. variants.css gives the tones their colours.

import {svg} from './dom.js';

/** The margins around a cell's small digits: on a plain grid, inside cage outlines or dots, and under a corner label. */
const NOTES_INSET = 0.05;
const DECORATED_NOTES_INSET = 0.14;
const LABELLED_NOTES_TOP = 0.28;
/** A circle smaller than this holds no digit, so it can be black or white in any theme. */
const LARGEST_DOT = 0.2;
/** The width of a figure, as a share of its size. */
const FIGURE_WIDTH = 0.58;

/** @type {WeakMap<Geometry, {inset: number, labelled: Set<number>}>} */
const rooms = new WeakMap();

/** @param {Geometry} geometry */
function findRoom(geometry) {
  const over = geometry.variant?.decorations.filter(({layer, rule}) => layer === 'over' && rule !== 'wall') ?? [];
  const corners = over.flatMap((shape) => (shape.shape === 'label' && shape.anchor === 'start' ? [shape.at] : []));
  const labelled = corners.map(([x, y]) => geometry.cellAt({row: Math.floor(y) + 1, column: Math.floor(x) + 1}));
  const isInside = over.some(({shape}) => shape !== 'label') || corners.length > 0;
  return {inset: isInside ? DECORATED_NOTES_INSET : NOTES_INSET, labelled: new Set(labelled)};
}

/**
 * The room that the decorations leave for a cell's small digits: a margin at the top, and one on the other sides.
 * @param {Geometry} geometry
 * @param {number} cell
 */
export function notesFrame(geometry, cell) {
  const room = rooms.get(geometry) ?? findRoom(geometry);
  rooms.set(geometry, room);
  return {top: room.labelled.has(cell) ? LABELLED_NOTES_TOP : room.inset, inset: room.inset};
}

/** @param {Geometry} geometry */
function cellSquares({places}) {
  return places.map(({row, column}) => `M${column - 1} ${row - 1}h1v1h-1z`).join('');
}

/** @param {Geometry} geometry */
export function drawPaper(geometry) {
  return svg('path', {d: cellSquares(geometry)});
}

/** @param {Geometry} geometry A plain one. */
function drawBoxes({side, boxRows, boxColumns, digits}) {
  const lines = [0, ...digits].map(
    (line) => (line % boxRows ? '' : `M0 ${line}H${side}`) + (line % boxColumns ? '' : `M${line} 0V${side}`),
  );
  return svg('path', {class: 'wall', d: lines.join('')});
}

/**
 * @param {Decoration & {shape: 'label'}} label
 * @param {Record<string, string | number>} attributes
 */
function drawLabel({at: [x, y], text, size, anchor, backed}, attributes) {
  const words = svg('text', {...attributes, x, y, dy: '0.36em', 'font-size': size, 'text-anchor': anchor}, text);
  if (!backed) return [words];
  const padding = size * 0.12;
  const width = text.length * size * FIGURE_WIDTH + 2 * padding;
  const left = anchor === 'start' ? x - padding : x - width / 2;
  return [svg('rect', {class: 'fill-paper', x: left, y: y - size / 2, width, height: size}), words];
}

/** @param {Decoration} decoration */
function drawDecoration(decoration) {
  const {rule, clue, stroke, fill} = decoration;
  const isDot = decoration.shape === 'circle' && decoration.radius < LARGEST_DOT && [stroke, fill].includes('ink');
  const tones = [stroke && `stroke-${stroke}`, fill && `fill-${fill}`, isDot && 'dot'];
  const attributes = {
    class: rule === 'wall' ? 'wall' : ['decoration', ...tones].filter(Boolean).join(' '),
    'data-rule': rule,
    ...(clue !== undefined && {'data-clue': clue}),
  };
  if (decoration.shape === 'label') return drawLabel(decoration, attributes);
  const outline = {...attributes, 'stroke-width': decoration.width};
  if (decoration.shape === 'circle') {
    const [cx, cy] = decoration.centre;
    return [svg('circle', {...outline, cx, cy, r: decoration.radius})];
  }
  const {points, closed, dash} = decoration;
  const d = `M${points.map((point) => point.join(' ')).join('L')}${closed ? 'z' : ''}`;
  return [svg('path', {...outline, d, ...(dash > 0 && {'stroke-dasharray': dash})})];
}

/**
 * The shading, and then the lines of the cells with all that lies over them.
 * @param {Geometry} geometry
 */
export function drawLayers(geometry) {
  const {decorations} = geometry.variant ?? {decorations: []};
  const layer = (/** @type {string} */ name) => decorations.filter(({layer}) => layer === name).flatMap(drawDecoration);
  const over = geometry.variant ? layer('over') : [drawBoxes(geometry)];
  return {under: layer('under'), over: [svg('path', {class: 'rule', d: cellSquares(geometry)}), ...over]};
}

/**
 * Both layers in order, for paper.
 * @param {Geometry} geometry
 */
export function drawGrid(geometry) {
  return Object.values(drawLayers(geometry)).flat();
}
