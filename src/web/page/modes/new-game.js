// The dialog that asks for the size and grade of a new game.

import {choices, gradesFor, sizeOptions} from '../view/choices.js';
import {find, html, showDialog} from '../view/dom.js';
import {capitalised} from '../view/words.js';

/** @typedef {{box: string, grade: string}} GameChoice */

/**
 * @param {string} name
 * @param {string} value
 * @param {boolean} checked
 * @param {(Node | string)[]} label
 */
function radio(name, value, checked, ...label) {
  const input = html('input', {type: 'radio', name, value});
  input.checked = input.autofocus = checked;
  return html('label', {}, input, ...label);
}

/** @param {GameChoice} wanted If the size cannot reach this grade, its hardest is chosen. */
function showGrades(wanted) {
  const reachable = gradesFor(wanted.box);
  const chosen = reachable.includes(wanted.grade) ? wanted.grade : reachable.at(-1);
  const radios = choices.grades
    .filter(({name}) => reachable.includes(name))
    .map(({name, summary}) =>
      radio('grade', name, name === chosen, html('b', {}, capitalised(name)), html('small', {}, capitalised(summary))),
    );
  find('new-grades', HTMLElement).replaceChildren(...radios);
}

/**
 * @param {GameChoice} last
 * @param {boolean} losesWork
 * @returns {Promise<GameChoice | null>} Null if the player thinks better of it.
 */
export async function askForGame(last, losesWork) {
  const chosen = () => {
    const data = new FormData(find('new-form', HTMLFormElement));
    return {box: String(data.get('box')), grade: String(data.get('grade'))};
  };
  const box = gradesFor(last.box).length > 0 ? last.box : '3x3';
  const sizes = find('new-sizes', HTMLElement);
  sizes.replaceChildren(...sizeOptions().map(({value, label}) => radio('box', value, value === box, label)));
  sizes.onchange = () => showGrades(chosen());
  showGrades({box, grade: last.grade || 'easy'});
  find('new-warning', HTMLElement).hidden = !losesWork;
  return (await showDialog('new-dialog')) === 'start' ? chosen() : null;
}
