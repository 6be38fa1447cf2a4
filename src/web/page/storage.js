// What the browser keeps between visits. Storage may be full or switched off, and the page works without it.

import {showNotice} from './notice.js';
import {decode, encode} from './saved.js';

/** @import {Sheet} from './sheet.js' */

const PREFIX = 'quadrille.';

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {boolean} Whether it was kept.
 */
export function remember(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** The place where one sheet is kept. */
export class SheetStore {
  #name;
  #warned = false;

  /**
   * @param {'game' | 'grid'} name
   * @param {(sheet: Sheet) => void} adopt Takes what another tab has saved, so that this one does not overwrite it.
   */
  constructor(name, adopt) {
    this.#name = name;
    addEventListener('storage', ({key, newValue}) => {
      const sheet = key === PREFIX + name && newValue ? decode(newValue).sheet : undefined;
      if (sheet) adopt(sheet);
    });
  }

  /** @returns {Sheet | undefined} */
  load() {
    const text = recall(this.#name);
    if (text === null) return undefined;
    const {sheet, fault} = decode(text);
    if (!fault) return sheet;

    remember(`${this.#name}.unread`, text);
    const cause = fault === 'newer' ? 'comes from a newer Quadrille' : 'was damaged';
    const outcome = sheet ? 'Everything that could be read is back on the grid.' : 'It could not be opened.';
    showNotice(`The saved ${this.#name} ${cause}. ${outcome}`);
    if (sheet) this.save(sheet);
    return sheet;
  }

  /** @param {Sheet} sheet */
  save(sheet) {
    if (remember(this.#name, encode(sheet)) || this.#warned) return;
    this.#warned = true;
    showNotice(`This browser is not letting the page save, so the ${this.#name} will not survive a reload.`);
  }
}
