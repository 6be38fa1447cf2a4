// The card beside the grid in which the page answers the player.

import * as board from './board.js';
import {find, html, onClick} from './dom.js';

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
function write({title, text = '', notation, tag, tone = 'hint', action, legend = [], stepper}) {
  card.dataset.tone = tone;
  find('message-words', HTMLElement).replaceChildren(
    tag ? html('p', {class: 'tag'}, tag) : '',
    html('h2', {}, title),
    html('p', {class: 'text'}, text),
    notation ? html('p', {class: 'notation'}, notation) : '',
  );
  find('message-icon', SVGElement).setAttribute('href', `#icon-${tone}`);
  const key = find('legend', HTMLElement);
  key.hidden = legend.length === 0;
  for (const entry of key.querySelectorAll('span')) entry.hidden = !legend.includes(entry.dataset.for ?? '');
  find('stepper', HTMLElement).hidden = !stepper;
  button.hidden = !action;
  button.textContent = action?.label ?? '';
}
