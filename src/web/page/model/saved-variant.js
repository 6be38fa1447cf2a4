// A variant is saved as the engine described it, so that it shows at once. This tells whether such a copy is whole.

import {MAX_SIDE} from './geometry.js';

/** The engine's limit on the rows and columns of overlapping grids. */
const MAX_CANVAS = 128;

/** @typedef {(value: any) => boolean} Test */

/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(end: number) => Test} */
const below = (end) => (value) => Number.isInteger(value) && value >= 0 && value < end;
/** @type {(tests: Record<string, Test>) => Test} */
const having = (tests) => (value) => Object.entries(tests).every(([key, test]) => test(value?.[key]));
/** @type {Test} */
const isText = (value) => typeof value === 'string';
const isNumber = Number.isFinite;
/** @type {Test} */
const isPoint = (value) => listOf(isNumber)(value) && value.length === 2;

/** @type {Map<unknown, Test>} */
const SHAPES = new Map([
  ['path', having({points: listOf(isPoint), width: isNumber})],
  ['circle', having({centre: isPoint, radius: isNumber})],
  ['label', having({at: isPoint, text: isText, size: isNumber})],
]);

/**
 * @param {any} value
 * @returns {value is Variant}
 */
export function isVariant(value) {
  const count = value?.cells?.length;
  return having({
    puzzle: having({format: isText}),
    name: isText,
    side: (side) => below(MAX_SIDE + 1)(side) && side > 0,
    rows: below(MAX_CANVAS + 1),
    columns: below(MAX_CANVAS + 1),
    cells: (cells) => count > 0 && listOf(having({0: below(value.rows), 1: below(value.columns)}))(cells),
    peers: (peers) => listOf(listOf(below(count)))(peers) && peers.length === count,
    rules: listOf(isText),
    margin: having({top: isNumber, right: isNumber, bottom: isNumber, left: isNumber}),
    decorations: listOf((decoration) => SHAPES.get(decoration?.shape)?.(decoration) ?? false),
  })(value);
}
