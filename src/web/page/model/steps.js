// Steps of reasoning from the server, as things to show and to carry out.

import {withEntry, withoutCandidate} from './position.js';
import {listed} from '../view/words.js';

/** Steps rated below this can be seen from the placed digits alone. */
const NAKED_SINGLE_RATING = 2.3;

/**
 * @param {Position} position
 * @param {Step} step
 */
export function afterStep(position, {remove, place}) {
  const {geometry} = position;
  let next = position;
  for (const candidate of remove) next = withoutCandidate(next, geometry.cellAt(candidate), candidate.digit);
  for (const candidate of place) next = withEntry(next, geometry.cellAt(candidate), candidate.digit);
  return next;
}

/**
 * The position before each step, and then the one after the last.
 * @param {Position} start
 * @param {Step[]} steps
 */
export function positionsAlong(start, steps) {
  const positions = [start];
  for (const step of steps) positions.push(afterStep(positions[positions.length - 1], step));
  return positions;
}

/**
 * @param {Position} position Before the step.
 * @param {Step} step
 * @returns {Overlay}
 */
export function overlayOf(position, step) {
  // A digit with one place left may owe that to an earlier removal, which only the candidates show.
  const followsRemovals =
    position.marks !== null || position.struck.some((set, cell) => set && !position.entries[cell]);
  const needsCandidates = step.rating >= NAKED_SINGLE_RATING || step.remove.length > 0 || followsRemovals;
  return {position, step, allCandidates: needsCandidates};
}

/**
 * The places of a digit in a set are a group too, but the set's own frames show those.
 * @param {Step} step
 */
export function groupsOutsideSets({groups = [], sets = []}) {
  const liesIn = (/** @type {Place[]} */ group, /** @type {Place[]} */ set) =>
    group.every(({row, column}) => set.some((place) => place.row === row && place.column === column));
  return groups.filter((group) => !sets.some((set) => liesIn(group, set)));
}

/**
 * What the message panel says of a step.
 * @param {Step} step
 * @returns {Message}
 */
export function messageOf(step) {
  const {name, text, eureka, links, fins, sets, colours} = step;
  const groups = groupsOutsideSets(step).length > 0;
  const marks = {chain: links.length > 0 && !colours, fins, groups, sets, colours};
  const legend = Object.entries(marks).flatMap(([kind, isDrawn]) => (isDrawn ? [kind] : []));
  return {title: name, text, notation: eureka, legend};
}

/**
 * Where to look, without giving the step away.
 * @param {Position} position
 * @param {Step} step
 */
export function regionOf({geometry}, {houses, cells, place, remove}) {
  if (houses.length > 0) {
    return {
      words: listed(houses.map(({kind, number}) => `${kind} ${number}`)),
      region: [...new Set(houses.flatMap((house) => geometry.cellsOf(house)))],
    };
  }
  const region = [...new Set((cells.length > 0 ? cells : [...place, ...remove]).map((at) => geometry.cellAt(at)))];
  return {words: listed(region.map((cell) => geometry.cellName(cell))), region};
}
