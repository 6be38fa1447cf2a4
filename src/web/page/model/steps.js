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
 * How many cases a forcing chain has; 1 for any other step.
 * @param {Step} step
 */
export function casesOf({links}) {
  return links.reduce((most, {branch = 0}) => Math.max(most, branch + 1), 1);
}

/**
 * What the message panel says of a step.
 * @param {Step} step
 * @returns {Message}
 */
export function messageOf(step) {
  const {name, text, eureka, links, fins, sets, colours} = step;
  const groups = groupsOutsideSets(step).length > 0;
  const contradiction = step.contradiction?.length;
  const marks = {chain: links.length > 0 && !colours, contradiction, fins, groups, sets, colours};
  const legend = Object.entries(marks).flatMap(([kind, isDrawn]) => (isDrawn ? [kind] : []));
  return {title: name, text, notation: eureka, legend, cases: casesOf(step)};
}

/**
 * The houses that a step reasons from, or in a variant its houses and clues.
 * @param {Geometry} geometry
 * @param {Step} step
 * @returns {{name: string, cells: number[]}[]}
 */
export function areasOf(geometry, {areas = [], houses}) {
  if (geometry.variant) return areas.map(({name, cells}) => ({name, cells: cells.map((at) => geometry.cellAt(at))}));
  return houses.map((house) => ({name: `${house.kind} ${house.number}`, cells: geometry.cellsOf(house)}));
}

/**
 * Where to look, without giving the step away.
 * @param {Position} position
 * @param {Step} step
 */
export function regionOf({geometry}, step) {
  const areas = areasOf(geometry, step);
  if (areas.length > 0) {
    return {words: listed(areas.map(({name}) => name)), region: [...new Set(areas.flatMap(({cells}) => cells))]};
  }
  const {cells, place, remove} = step;
  const region = [...new Set((cells.length > 0 ? cells : [...place, ...remove]).map((at) => geometry.cellAt(at)))];
  return {words: listed(region.map((cell) => geometry.cellName(cell))), region};
}
