// What a position breaks. Repeats among peers show at once; only the engine knows a variant's other rules, so its
// answers are kept here.

import {only} from './geometry.js';
import {digitsOf} from './position.js';

/** @type {WeakMap<Geometry, {digits: number[], clashes: Clash[]}>} The engine's last answer for each variant. */
const answers = new WeakMap();

/**
 * @param {Position} position
 * @param {Clash[]} clashes All that the engine found.
 */
export function recordClashes(position, clashes) {
  answers.set(position.geometry, {digits: digitsOf(position), clashes});
}

/**
 * Whether all of the position's clashes are known.
 * @param {Position} position
 */
export function isChecked(position) {
  const {geometry} = position;
  return !geometry.variant || String(answers.get(geometry)?.digits) === String(digitsOf(position));
}

/**
 * Until the engine answers, those of its last answer whose cells have not changed.
 * @param {Position} position
 */
export function brokenRules(position) {
  const answer = answers.get(position.geometry);
  const digits = digitsOf(position);
  return answer?.clashes.filter(({cells}) => cells.every((cell) => digits[cell] === answer.digits[cell])) ?? [];
}

/**
 * The filled cells that share their digit with a peer, hold one that the puzzle's marks forbid, or break a rule.
 * @param {Position} position
 */
export function clashesOf(position) {
  const {geometry, marks} = position;
  const digits = digitsOf(position);
  const breaking = new Set(brokenRules(position).flatMap(({cells}) => cells));
  const isForbidden = (/** @type {number} */ cell) => marks !== null && !(marks[cell] & only(digits[cell]));
  const isRepeated = (/** @type {number} */ cell) => geometry.peers[cell].some((peer) => digits[peer] === digits[cell]);
  return new Set(
    geometry.cells.filter((cell) => digits[cell] && (breaking.has(cell) || isForbidden(cell) || isRepeated(cell))),
  );
}

/**
 * Any valid solution counts, even where a puzzle has several.
 * @param {Position} position
 */
export function isSolved(position) {
  if (!digitsOf(position).every(Boolean) || !isChecked(position)) return false;
  return brokenRules(position).length === 0 && clashesOf(position).size === 0;
}
