// What the browser keeps between visits. Storage may be full or switched off, and the page works without it.

import {showNotice} from '../view/notice.js';
import {EditHistory} from './history.js';
import {decode, encode} from './saved.js';

const PREFIX = 'quadrille.';
const CLOCK_VERSION = 1;
/** If storage is full, the oldest moves make way for the position. */
const MOVES_TO_KEEP = [Infinity, 200, 20, 0];

/**
 * @param {string} name
 * @param {'localStorage' | 'sessionStorage'} [area] The second is this window's own.
 */
export function readStored(name, area = 'localStorage') {
  try {
    return window[area].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @param {'localStorage' | 'sessionStorage'} [area]
 * @returns {boolean} Whether it was kept.
 */
export function writeStored(name, text, area = 'localStorage') {
  try {
    window[area].setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The time of a game is saved each second, apart from its moves, so that a tick never overwrites another window's move.
 * @param {EditHistory} history
 */
export function saveTime({id, seconds}) {
  writeStored('clock', JSON.stringify({version: CLOCK_VERSION, id, seconds}));
}

/**
 * The time that any window last saved for this game, or 0.
 * @param {EditHistory} history
 * @returns {number}
 */
export function savedTime(history) {
  try {
    const {version, id, seconds} = JSON.parse(readStored('clock') ?? '{}');
    return version === CLOCK_VERSION && id === history.id && Number.isFinite(seconds) ? seconds : 0;
  } catch {
    return 0;
  }
}

/** The place where one history is kept. */
export class HistoryStore {
  #name;
  #warned = false;
  /** @type {string | null} What this window last read or wrote. */
  #text = null;

  /**
   * @param {'game' | 'grid'} name
   * @param {(history: EditHistory) => void} onOtherTabSave Takes what another tab has saved, so that this one does not overwrite it.
   */
  constructor(name, onOtherTabSave) {
    this.#name = name;
    const catchUp = () => {
      const text = readStored(name);
      if (text === null || text === this.#text) return;
      this.#text = text;
      const {history} = decode(text);
      if (history) onOtherTabSave(history);
    };
    addEventListener('storage', ({key}) => key === PREFIX + name && catchUp());
    // A page that was frozen in the background has missed those events.
    document.addEventListener('visibilitychange', () => !document.hidden && catchUp());
  }

  /** An empty grid if nothing can be read. */
  load() {
    const text = readStored(this.#name);
    this.#text = text;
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
    for (const moves of MOVES_TO_KEEP) {
      const text = encode(history, moves);
      if (!writeStored(this.#name, text)) continue;
      this.#text = text;
      return;
    }
    if (this.#warned) return;
    this.#warned = true;
    showNotice(`This browser is not letting the page save, so the ${this.#name} will not survive a reload.`);
  }
}
