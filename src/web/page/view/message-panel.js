// The card beside the grid in which the page answers the player.

import * as board from './board.js';
import {find, html, onClick} from './dom.js';
import {caseStyle} from './drawing.js';

const card = find('message', HTMLElement);
const button = onClick('message-action', () => shown.action?.run());
/** @type {Message} */
let shown = {title: ''};

/**
 * @param {Message} message
 * @param {boolean} isAnswer An answer can be closed; standing advice cannot.
 */
export function showMessage(message, isAnswer) {
  const focused = document.activeElement;
  // A screen reader speaks each change, so the same words are not written again.
  if (JSON.stringify(message) !== JSON.stringify(shown)) write(message);
  shown = message;
  card.classList.toggle('answering', isAnswer);
  // The control that had the keyboard's focus may have gone.
  if (focused && card.contains(focused) && focused.getClientRects().length === 0) board.focus();
}

/** @param {Message} message */
function write({title, text = '', rules, notation, tag, tone = 'hint', action, legend = [], cases = 1, stepper}) {
  card.dataset.tone = tone;
  const words = find('message-words', HTMLElement);
  words.replaceChildren(
    tag ? html('p', {class: 'tag'}, tag) : '',
    html('h2', {}, title),
    html('p', {class: 'text'}, text),
    rules ? html('ul', {class: 'rules'}, ...rules.map((rule) => html('li', {}, rule))) : '',
    notation ? html('p', {class: 'notation'}, notation) : '',
  );
  words.scrollTop = 0;
  find('message-icon', SVGElement).setAttribute('href', `#icon-${tone}`);
  showLegend(legend, cases);
  find('stepper', HTMLElement).hidden = !stepper;
  button.hidden = !action;
  button.textContent = action ? action.label : '';
}

/**
 * @param {string[]} marks
 * @param {number} cases
 */
function showLegend(marks, cases) {
  const legend = find('legend', HTMLElement);
  legend.hidden = marks.length === 0;
  for (const entry of legend.querySelectorAll('span')) entry.hidden = !marks.includes(entry.dataset.for ?? '');
  const key = find('legend-cases', HTMLElement);
  const swatch = (/** @type {number} */ branch) => html('b', {class: caseStyle(branch)}, String(branch + 1));
  key.replaceChildren('case', ...Array.from({length: cases}, (_, branch) => swatch(branch)));
  key.hidden = cases === 1;
}
