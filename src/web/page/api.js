// Talking to the server. docs/web.md describes the routes.

import {asSentence} from './view/words.js';

/** @typedef {'solve' | 'grade' | 'explain' | 'hint' | 'check' | 'generate'} PuzzleRoute */

const UNREACHABLE = 'The server is not answering. Your grid is kept: start “quadrille serve” again, then retry.';

/**
 * Throws an Error whose message is fit to show.
 * @param {string} route
 * @param {object} [fields] Without them, the request is a GET.
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} The JSON of the answer, or the file of a pack.
 */
async function call(route, fields, signal) {
  const post = {method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(fields), signal};
  let cause;
  try {
    const response = await fetch(`api/${route}`, fields && post);
    if (response.ok) return await (route === 'pack' ? response.blob() : response.json());
    cause = String((await response.json()).error);
  } catch (error) {
    signal?.throwIfAborted();
    throw new Error(UNREACHABLE, {cause: error});
  }
  throw new Error(asSentence(cause));
}

/** @type {(route: PuzzleRoute, fields: object, signal: AbortSignal) => Promise<Result>} */
export const ask = call;
/** @type {(fields: object, signal: AbortSignal) => Promise<Reading>} */
export const read = (fields, signal) => call('read', fields, signal);
/** @type {(fields: object) => Promise<Blob>} */
export const fetchPack = (fields) => call('pack', fields);
/** @type {() => Promise<Choices>} */
export const fetchChoices = () => call('choices');
