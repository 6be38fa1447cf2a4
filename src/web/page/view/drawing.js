// The lines over the grid: its rules, the outlines of regions, and the links of a chain. A cell is one unit wide.

/** The margin around a cell's small digits. board.css has it as `--notes-inset`. */
export const NOTES_INSET = 0.05;
/** A link between neighbouring candidates has no room for a head. */
const SHORTEST_ARROW = 0.5;

/** @param {Record<string, string>} attributes */
function path(attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', 'path');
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
  return [path({class: 'rule', d: rules(1, 1)}), path({class: 'rule heavy', d: rules(boxRows, boxColumns)})];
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
  return path({class: 'outline', d: edges.join('')});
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
 */
function drawLink(geometry, {from, to, strong}) {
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
  const head = length > SHORTEST_ARROW ? 'url(#arrow)' : 'none';
  return [path({class: `link ${strong ? 'strong' : 'weak'}`, d, 'marker-end': head})];
}

/**
 * @param {Geometry} geometry
 * @param {Overlay | null} overlay
 */
export function drawOverlay(geometry, overlay) {
  if (overlay?.region) return [drawOutline(geometry, overlay.region)];
  if (!overlay?.step) return [];
  const {houses, links} = overlay.step;
  return [
    ...houses.map((house) => drawOutline(geometry, geometry.cellsOf(house))),
    ...links.flatMap((link) => drawLink(geometry, link)),
  ];
}
