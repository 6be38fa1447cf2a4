// The kinds, sizes and grades that the engine can make.

import {fetchChoices} from '../api.js';

/** @type {Choices} Loaded before any mode is set up. */
export let choices;

export async function loadChoices() {
  choices = await fetchChoices();
}

/** The value of each option is the kind's rules, which are empty for the classic one. */
export function kindOptions() {
  const variants = choices.kinds.map(({rules, name, summary}) => ({value: rules, label: name, summary}));
  return [{value: '', label: 'Classic', summary: 'each digit once in every row, column and box'}, ...variants];
}

/** @param {string} rules */
export function sizesOf(rules) {
  return choices.kinds.find((kind) => kind.rules === rules)?.sizes ?? choices.sizes;
}

/** The value of each option is a box shape. */
export function sizeOptions(rules = '') {
  return sizesOf(rules).map(({size, box}) => ({value: box, label: `${size}×${size}`}));
}

/**
 * @param {string} box
 * @returns {string[]}
 */
export function gradesFor(box, rules = '') {
  return sizesOf(rules).find((size) => size.box === box)?.grades ?? [];
}
