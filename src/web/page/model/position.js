// What is written on a grid. A position never changes: each edit makes a new one.

import {only} from './geometry.js';

/**
 * @param {Geometry} geometry
 * @param {Partial<Position>} [contents]
 * @returns {Position}
 */
export function newPosition(geometry, contents = {}) {
  const blank = geometry.cells.map(() => 0);
  const layers = {givens: blank, entries: blank, notes: blank, struck: blank};
  return {geometry, symbols: '', marks: null, draft: 0, ...layers, ...contents};
}

/** @param {Position} position */
export function withoutWork({geometry, symbols, givens, marks, draft}) {
  return newPosition(geometry, {symbols, givens, marks, draft});
}

/** @param {Position} position */
export function hasClues({geometry, givens, marks}) {
  return geometry.variant !== null || marks !== null || givens.some(Boolean);
}

/** @param {Position} position */
export function hasWork({entries, notes, struck}) {
  return [entries, notes, struck].some((layer) => layer.some(Boolean));
}

/**
 * Givens and entries together.
 * @param {Position} position
 */
export function digitsOf({givens, entries}) {
  return givens.map((given, cell) => given || entries[cell]);
}

/**
 * For each empty cell, the digits that no peer holds and that have not been ruled out.
 * @param {Position} position
 */
export function candidatesOf(position) {
  const {geometry, marks, struck} = position;
  const digits = digitsOf(position);
  return digits.map((digit, cell) => {
    if (digit) return 0;
    const seen = geometry.peers[cell].reduce((set, peer) => (digits[peer] ? set | only(digits[peer]) : set), 0);
    return (marks?.[cell] ?? geometry.allDigits) & ~seen & ~struck[cell];
  });
}

/**
 * Gives back the same position if the cell already has that value.
 * @param {Position} position
 * @param {'givens' | 'entries' | 'notes' | 'struck'} layer
 * @param {number} cell
 * @param {number} value
 * @returns {Position}
 */
export function withValue(position, layer, cell, value) {
  return position[layer][cell] === value ? position : {...position, [layer]: position[layer].with(cell, value)};
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} digit 0 empties the cell.
 */
export function withGiven(position, cell, digit) {
  return withValue(withValue(position, 'entries', cell, 0), 'givens', cell, digit);
}

/**
 * Writes the player's digit, and rubs it out of the pencil marks of the cell's peers.
 * @param {Position} position
 * @param {number} cell
 * @param {number} digit
 */
export function withEntry(position, cell, digit) {
  if (position.entries[cell] === digit) return position;
  const notes = [...position.notes];
  for (const peer of position.geometry.peers[cell]) notes[peer] &= ~only(digit);
  return {...withValue(position, 'entries', cell, digit), notes};
}

/**
 * Takes a digit out of a cell's pencil marks and automatic candidates.
 * @param {Position} position
 * @param {number} cell
 * @param {number} digit
 */
export function withoutCandidate(position, cell, digit) {
  const unnoted = withValue(position, 'notes', cell, position.notes[cell] & ~only(digit));
  return withValue(unnoted, 'struck', cell, position.struck[cell] | only(digit));
}
