// The lines over the grid that show a step: the outlines of regions, and the links of a chain. A cell is one unit wide.

import {areasOf, casesOf, groupsOutsideSets} from '../model/steps.js';
import {notesFrame} from './decorations.js';
import {svg} from './dom.js';
import {setName} from './words.js';

/** board.css has a colour for this many cases of a forcing chain. */
const CASE_COLOURS = 8;
/** A link between neighbouring candidates has no room for a head. */
const SHORTEST_ARROW = 0.5;

/** @param {number} branch */
export function caseStyle(branch) {
  return `case-${branch % CASE_COLOURS}`;
}

/**
 * @param {Geometry} geometry
 * @param {number[]} cells
 */
function drawOutline(geometry, cells) {
  const inside = new Set(cells);
  const edges = cells.map((cell) => {
    const {row, column} = geometry.places[cell];
    const has = (/** @type {number} */ down, /** @type {number} */ across) =>
      inside.has(geometry.cellAt({row: row + down, column: column + across}));
    return [
      has(-1, 0) ? '' : `M${column - 1} ${row - 1}h1`,
      has(1, 0) ? '' : `M${column - 1} ${row}h1`,
      has(0, -1) ? '' : `M${column - 1} ${row - 1}v1`,
      has(0, 1) ? '' : `M${column} ${row - 1}v1`,
    ].join('');
  });
  return svg('path', {class: 'outline', d: edges.join('')});
}

/**
 * @param {Geometry} geometry
 * @param {Candidate} candidate
 */
function centreOf(geometry, candidate) {
  const {noteRows, noteColumns} = geometry;
  const {row, column, digit} = candidate;
  const {top, inset} = notesFrame(geometry, geometry.cellAt(candidate));
  return {
    x: column - 1 + inset + ((((digit - 1) % noteColumns) + 0.5) / noteColumns) * (1 - 2 * inset),
    y: row - 1 + top + ((Math.floor((digit - 1) / noteColumns) + 0.5) / noteRows) * (1 - top - inset),
  };
}

/** @param {string} style */
function drawArrowhead(style) {
  const size = {viewBox: '0 0 10 10', refX: 8, refY: 5, markerWidth: 4, markerHeight: 4};
  const marker = {id: `arrow-${style}`, class: `arrowhead ${style}`, orient: 'auto', ...size};
  return svg('marker', marker, svg('path', {d: 'M0 0 10 5 0 10z'}));
}

/**
 * An arrow that bows to one side, so that it misses the candidates in line with its ends.
 * @param {Geometry} geometry
 * @param {Link} link
 * @param {boolean} hasDirection
 * @param {string} style Gives its colour.
 */
function drawLink(geometry, {from, to, strong}, hasDirection, style) {
  const [start, end] = [centreOf(geometry, from), centreOf(geometry, to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  if (length === 0) return [];
  const bow = (length > SHORTEST_ARROW ? Math.min(0.45, 0.06 + length * 0.1) : 0.25) / length;
  const control = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * bow,
    y: (start.y + end.y) / 2 - (end.x - start.x) * bow,
  };
  const clearance = 0.45 / geometry.noteColumns;
  const clearOf = (/** @type {{x: number, y: number}} */ {x, y}) => {
    const share = clearance / Math.hypot(control.x - x, control.y - y);
    return `${x + (control.x - x) * share} ${y + (control.y - y) * share}`;
  };
  const d = `M${clearOf(start)}Q${control.x} ${control.y} ${clearOf(end)}`;
  const head = hasDirection && length > SHORTEST_ARROW ? `url(#arrow-${style})` : 'none';
  return [svg('path', {class: `link ${strong ? 'strong' : 'weak'} ${style}`, d, 'marker-end': head})];
}

/**
 * A band that runs through the candidates of a group.
 * @param {Geometry} geometry
 * @param {Candidate[]} candidates
 */
function drawGroup(geometry, candidates) {
  const points = candidates.map((candidate) => centreOf(geometry, candidate)).map(({x, y}) => `${x} ${y}`);
  const width = 1.15 / geometry.noteColumns;
  return svg('path', {class: 'group', d: `M${points.join('L')}`, 'stroke-width': String(width)});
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
  return [
    svg('path', {class: style, d: d.join('')}),
    svg('circle', {class: style, cx: x, cy: y, r: 0.12}),
    svg('text', {class: 'set-name', x, y, dy: '0.36em'}, setName(index)),
  ];
}

/**
 * @param {Geometry} geometry
 * @param {Overlay | null} overlay
 */
export function drawOverlay(geometry, overlay) {
  if (overlay?.region) return [drawOutline(geometry, overlay.region)];
  if (!overlay?.step) return [];
  const {links, colours, sets = []} = overlay.step;
  const areas = areasOf(geometry, overlay.step).map(({cells}) => cells);
  // Many clues, each outlined, would hide one another. They stand out by their colour.
  const outlined = overlay.step.clues && areas.length > 2 ? [[...new Set(areas.flat())]] : areas;
  const hasCases = casesOf(overlay.step) > 1;
  const styleOf = (/** @type {Link} */ {branch = 0}) => (hasCases ? caseStyle(branch) : 'chain');
  return [
    ...[...new Set(links.map(styleOf))].map(drawArrowhead),
    ...outlined.map((cells) => drawOutline(geometry, cells)),
    ...groupsOutsideSets(overlay.step).map((candidates) => drawGroup(geometry, candidates)),
    ...sets.flatMap(drawSet),
    ...links.flatMap((link) => drawLink(geometry, link, !colours, styleOf(link))),
  ];
}
