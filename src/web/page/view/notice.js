// The banner for trouble with the page as a whole. It stays until it is dismissed.

import {find, onClick} from './dom.js';

const banner = find('notice', HTMLElement);
onClick('notice-close', () => (banner.hidden = true));

/** @param {string} text */
export function showNotice(text) {
  const words = find('notice-text', HTMLElement);
  words.textContent = banner.hidden ? text : `${words.textContent} ${text}`;
  banner.hidden = false;
}
