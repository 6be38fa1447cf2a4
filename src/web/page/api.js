// Asking the engine, wherever it runs.

import {send} from './backend.js';
import {asSentence, causeOf} from './view/words.js';

/** @typedef {'solve' | 'grade' | 'explain' | 'hint' | 'check' | 'generate'} PuzzleRoute */

/**
 * Throws the signal's reason, or an Error whose message is fit to show.
 * @param {string} route
 * @param {object} [fields]
 * @param {AbortSignal} [signal]
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<any>} The JSON of the answer, or a PackFile.
 */
async function call(route, fields, signal, onProgress) {
  try {
    return await send(route, fields, {signal, onProgress});
  } catch (error) {
    signal?.throwIfAborted();
    throw new Error(asSentence(causeOf(error)), {cause: error});
  }
}

/** @type {(route: PuzzleRoute, fields: object, signal: AbortSignal) => Promise<Result>} */
export const ask = call;
/** @type {(fields: object, signal: AbortSignal) => Promise<Reading>} */
export const read = (fields, signal) => call('read', fields, signal);
/** @type {(fields: object, signal?: AbortSignal, onProgress?: (share: number) => void) => Promise<PackFile>} */
export const fetchPack = (fields, signal, onProgress) => call('pack', fields, signal, onProgress);
/** @type {() => Promise<Choices>} */
export const fetchChoices = () => call('choices');
