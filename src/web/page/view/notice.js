// The banner for trouble with the page as a whole. It stays until it is dismissed.

import {find, onClick} from './dom.js';

/** @param {string} text */
export function showNotice(text) {
  const banner = find('notice', HTMLElement);
  const words = find('notice-text', HTMLElement);
  words.textContent = banner.hidden ? text : `${words.textContent} ${text}`;
  banner.hidden = false;
}

export function setUpNotice() {
  onClick('notice-close', () => (find('notice', HTMLElement).hidden = true));
}
