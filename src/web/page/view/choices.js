// The sizes and grades that the server can make.

import {fetchChoices} from '../api.js';

/** @type {Choices} Loaded before any mode is set up. */
export let choices;

export async function loadChoices() {
  choices = await fetchChoices();
}

/** The value of each option is a box shape. */
export function sizeOptions() {
  return choices.sizes.map(({size, box}) => ({value: box, label: `${size}×${size}`}));
}

/** @param {string} box */
export function gradesFor(box) {
  return choices.sizes.find((size) => size.box === box)?.grades ?? [];
}
