// The card beside the grid in which the page answers the player.

import {find, html, onClick} from './dom.js';

/**
 * @typedef {object} Message
 * @property {string} title
 * @property {string} [text]
 * @property {string} [tag] A few words above the title.
 * @property {'good' | 'bad' | 'warning' | 'hint' | 'busy' | 'idle'} [tone]
 * @property {{label: string, run: () => unknown}} [action] The natural next move.
 * @property {boolean} [legend] Explains how the links of a chain are drawn.
 * @property {boolean} [stepper] Shows the controls of a walkthrough.
 */

export class MessagePanel {
  #card = find('message', HTMLElement);
  #button = onClick('message-action', () => this.#message.action?.run());
  /** @type {Message} */
  #message = {title: ''};
  #refocus;

  /** @param {() => void} refocus Takes the keyboard's focus when the control that had it goes away. */
  constructor(refocus) {
    this.#refocus = refocus;
  }

  /**
   * @param {Message} message
   * @param {boolean} isAnswer An answer can be closed; standing advice cannot.
   */
  say(message, isAnswer) {
    const focused = document.activeElement;
    // A screen reader speaks each change, so the same words are not written again.
    if (JSON.stringify(message) !== JSON.stringify(this.#message)) this.#write(message);
    this.#message = message;
    this.#card.classList.toggle('answering', isAnswer);
    if (focused && this.#card.contains(focused) && focused.getClientRects().length === 0) this.#refocus();
  }

  /** @param {Message} message */
  #write({title, text = '', tag, tone = 'hint', action, legend, stepper}) {
    this.#card.dataset.tone = tone;
    find('message-words', HTMLElement).replaceChildren(
      tag ? html('p', {class: 'tag'}, tag) : '',
      html('h2', {}, title),
      html('p', {class: 'text'}, text),
    );
    find('message-icon', SVGElement).setAttribute('href', `#icon-${tone}`);
    find('legend', HTMLElement).hidden = !legend;
    find('stepper', HTMLElement).hidden = !stepper;
    this.#button.hidden = !action;
    this.#button.textContent = action?.label ?? '';
  }
}
