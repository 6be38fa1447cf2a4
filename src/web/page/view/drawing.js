// The lines over the grid: its rules, the outlines of regions, and the links of a chain. A cell is one unit wide.

import {groupsOutsideSets} from '../model/steps.js';
import {setName} from './words.js';

/** The margin around a cell's small digits. board.css has it as `--notes-inset`. */
export const NOTES_INSET = 0.05;
/** A link between neighbouring candidates has no room for a head. */
const SHORTEST_ARROW = 0.5;

/**
 * @param {Record<string, string>} attributes
 * @param {string} [tag]
 */
function shape(attributes, tag = 'path') {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {Geometry} geometry */
export function drawRules({side, boxRows, boxColumns, digits}) {
  const rules = (/** @type {number} */ rowStep, /** @type {number} */ columnStep) =>
    digits
      .slice(0, -1)
      .map((line) => (line % rowStep ? '' : `M0 ${line}H${side}`) + (line % columnStep ? '' : `M${line} 0V${side}`))
      .join('');
  return [shape({class: 'rule', d: rules(1, 1)}), shape({class: 'rule heavy', d: rules(boxRows, boxColumns)})];
}

/**
 * @param {Geometry} geometry
 * @param {number[]} cells
 */
function drawOutline(geometry, cells) {
  const inside = new Set(cells);
  const {side} = geometry;
  const edges = cells.map((cell) => {
    const {row, column} = geometry.places[cell];
    return [
      inside.has(cell - side) ? '' : `M${column - 1} ${row - 1}h1`,
      inside.has(cell + side) ? '' : `M${column - 1} ${row}h1`,
      column > 1 && inside.has(cell - 1) ? '' : `M${column - 1} ${row - 1}v1`,
      column < side && inside.has(cell + 1) ? '' : `M${column} ${row - 1}v1`,
    ].join('');
  });
  return shape({class: 'outline', d: edges.join('')});
}

/**
 * @param {Geometry} geometry
 * @param {Candidate} candidate
 */
function centreOf({boxRows, boxColumns}, {row, column, digit}) {
  const within = (/** @type {number} */ index, /** @type {number} */ count) =>
    NOTES_INSET + ((index + 0.5) / count) * (1 - 2 * NOTES_INSET);
  return {
    x: column - 1 + within((digit - 1) % boxColumns, boxColumns),
    y: row - 1 + within(Math.floor((digit - 1) / boxColumns), boxRows),
  };
}

/**
 * An arrow that bows to one side, so that it misses the candidates in line with its ends.
 * @param {Geometry} geometry
 * @param {Link} link
 * @param {boolean} hasDirection
 */
function drawLink(geometry, {from, to, strong}, hasDirection) {
  const [start, end] = [centreOf(geometry, from), centreOf(geometry, to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  if (length === 0) return [];
  const bow = (length > SHORTEST_ARROW ? Math.min(0.45, 0.06 + length * 0.1) : 0.25) / length;
  const control = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * bow,
    y: (start.y + end.y) / 2 - (end.x - start.x) * bow,
  };
  const clearance = 0.45 / Math.max(geometry.boxRows, geometry.boxColumns);
  const clearOf = (/** @type {{x: number, y: number}} */ {x, y}) => {
    const share = clearance / Math.hypot(control.x - x, control.y - y);
    return `${x + (control.x - x) * share} ${y + (control.y - y) * share}`;
  };
  const d = `M${clearOf(start)}Q${control.x} ${control.y} ${clearOf(end)}`;
  const head = hasDirection && length > SHORTEST_ARROW ? 'url(#arrow)' : 'none';
  return [shape({class: `link ${strong ? 'strong' : 'weak'}`, d, 'marker-end': head})];
}

/**
 * A band that runs through the candidates of a group.
 * @param {Geometry} geometry
 * @param {Candidate[]} candidates
 */
function drawGroup(geometry, candidates) {
  const points = candidates.map((candidate) => centreOf(geometry, candidate)).map(({x, y}) => `${x} ${y}`);
  const width = 1.15 / Math.max(geometry.boxRows, geometry.boxColumns);
  return shape({class: 'group', d: `M${points.join('L')}`, 'stroke-width': String(width)});
}

/**
 * A frame in each cell of a set, and its letter. Sets may share cells, so each frame lies inside the last.
 * @param {Place[]} places
 * @param {number} index
 */
function drawSet(places, index) {
  const inset = 0.03 + 0.025 * (index % 4);
  const size = 1 - 2 * inset;
  const d = places.map(({row, column}) => `M${column - 1 + inset} ${row - 1 + inset}h${size}v${size}h${-size}z`);
  const [x, y] = [places[0].column - 1 + (index % 2), places[0].row - 1].map(String);
  const style = `set set-${index % 4}`;
  const letter = shape({class: 'set-name', x, y, dy: '0.36em'}, 'text');
  letter.textContent = setName(index);
  return [shape({class: style, d: d.join('')}), shape({class: style, cx: x, cy: y, r: '0.12'}, 'circle'), letter];
}

/**
 * @param {Geometry} geometry
 * @param {Overlay | null} overlay
 */
export function drawOverlay(geometry, overlay) {
  if (overlay?.region) return [drawOutline(geometry, overlay.region)];
  if (!overlay?.step) return [];
  const {houses, links, colours, sets = []} = overlay.step;
  return [
    ...houses.map((house) => drawOutline(geometry, geometry.cellsOf(house))),
    ...groupsOutsideSets(overlay.step).map((candidates) => drawGroup(geometry, candidates)),
    ...sets.flatMap(drawSet),
    ...links.flatMap((link) => drawLink(geometry, link, !colours)),
  ];
}
