// The dialog that asks for the kind, size and grade of a new game.

import {choices, gradesFor, kindOptions, sizeOptions, sizesOf} from '../view/choices.js';
import {find, html, offer, showDialog} from '../view/dom.js';
import {asSentence, capitalised} from '../view/words.js';

/** @typedef {{rules: string, box: string, grade: string}} GameChoice */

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

/** @param {GameChoice} wanted If that grade cannot be reached, the nearest is chosen. */
function showGrades(wanted) {
  const reachable = gradesFor(wanted.box, wanted.rules);
  const rank = (/** @type {string} */ grade) => choices.grades.findIndex(({name}) => name === grade);
  const chosen = reachable.find((grade) => rank(grade) >= rank(wanted.grade)) ?? reachable.at(-1);
  // The summaries list the techniques of classic puzzles.
  const about = (/** @type {string} */ summary) => (wanted.rules ? '' : html('small', {}, capitalised(summary)));
  const radios = choices.grades
    .filter(({name}) => reachable.includes(name))
    .map(({name, summary}) => radio('grade', name, name === chosen, html('b', {}, capitalised(name)), about(summary)));
  find('new-grades', HTMLElement).replaceChildren(...radios);
}

/** @param {GameChoice} wanted If the kind does not come in that size, its usual one is chosen. */
function showSizes(wanted) {
  const options = sizeOptions(wanted.rules);
  const box = [wanted.box, '3x3'].find((shape) => options.some(({value}) => value === shape)) ?? options[0].value;
  const radios = options.map(({value, label}) => radio('box', value, value === box, label));
  find('new-sizes', HTMLElement).replaceChildren(...radios);
  const summary = kindOptions().find(({value}) => value === wanted.rules)?.summary ?? '';
  find('new-summary', HTMLElement).textContent = asSentence(summary);
  showGrades({...wanted, box});
}

/**
 * @param {EditHistory} last The game before, whose kind, size and grade are offered first.
 * @param {boolean} losesWork
 * @returns {Promise<GameChoice | null>} Null if the player thinks better of it.
 */
export async function askForGame(last, losesWork) {
  const kind = find('new-kind', HTMLSelectElement);
  const chosen = () => {
    const data = new FormData(find('new-form', HTMLFormElement));
    return {rules: kind.value, box: String(data.get('box')), grade: String(data.get('grade'))};
  };
  offer(kind, kindOptions(), '');
  kind.value = kindOptions().some(({value}) => value === last.kind) ? last.kind : '';
  kind.onchange = () => showSizes(chosen());
  find('new-sizes', HTMLElement).onchange = () => showGrades(chosen());
  const box = sizesOf(kind.value).find(({size}) => size === last.position.geometry.side)?.box ?? '';
  showSizes({rules: kind.value, box, grade: last.grade});
  find('new-warning', HTMLElement).hidden = !losesWork;
  return (await showDialog('new-dialog')) === 'start' ? chosen() : null;
}
