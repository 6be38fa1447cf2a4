// What the browser keeps between visits. Storage may be full or switched off, and the page works without it.

import {showNotice} from '../view/notice.js';
import {EditHistory} from './history.js';
import {decode, encode} from './saved.js';

const PREFIX = 'quadrille.';

/** @param {string} name */
export function readStored(name) {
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
export function writeStored(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** The place where one history is kept. */
export class HistoryStore {
  #name;
  #warned = false;

  /**
   * @param {'game' | 'grid'} name
   * @param {(history: EditHistory) => void} onOtherTabSave Takes what another tab has saved, so that this one does not overwrite it.
   */
  constructor(name, onOtherTabSave) {
    this.#name = name;
    addEventListener('storage', ({key, newValue}) => {
      const history = key === PREFIX + name && newValue ? decode(newValue).history : undefined;
      if (history) onOtherTabSave(history);
    });
  }

  /** An empty grid if nothing can be read. */
  load() {
    const text = readStored(this.#name);
    if (text === null) return new EditHistory();
    const {history, fault} = decode(text);
    if (!fault) return history ?? new EditHistory();

    writeStored(`${this.#name}.unread`, text);
    const cause = fault === 'newer' ? 'comes from a newer Quadrille' : 'was damaged';
    const outcome = history ? 'Everything that could be read is back on the grid.' : 'It could not be opened.';
    showNotice(`The saved ${this.#name} ${cause}. ${outcome}`);
    if (history) this.save(history);
    return history ?? new EditHistory();
  }

  /** @param {EditHistory} history */
  save(history) {
    if (writeStored(this.#name, encode(history)) || this.#warned) return;
    this.#warned = true;
    showNotice(`This browser is not letting the page save, so the ${this.#name} will not survive a reload.`);
  }
}
