// Lists of the sizes and grades that the server can make.

import {offer} from './dom.js';
import {capitalised} from './words.js';

/** @import {Choices} from '../api.js' */

/**
 * The value of each option is a box shape.
 * @param {Choices} choices
 */
export function sizeOptions({sizes}) {
  return sizes.map(({size, box}) => ({value: box, label: `${size}×${size}`}));
}

/**
 * @param {Choices} choices
 * @param {string} box
 */
export function gradesFor({sizes}, box) {
  return sizes.find((size) => size.box === box)?.grades ?? [];
}

/**
 * @param {HTMLSelectElement} select
 * @param {Choices} choices
 * @param {string} box
 */
export function offerGrades(select, choices, box) {
  const options = gradesFor(choices, box).map((grade) => ({value: grade, label: capitalised(grade)}));
  offer(select, options.length > 0 ? options : [{value: '', label: 'Any grade'}], 'medium');
}
