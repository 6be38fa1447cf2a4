// Talking to the server. docs/web.md describes the routes.

import {asSentence} from './view/words.js';

/**
 * @typedef {'solve' | 'grade' | 'explain' | 'hint' | 'check' | 'generate'} PuzzleRoute
 * @typedef {{row: number, column: number}} Place
 * @typedef {Place & {digit: number}} Candidate
 * @typedef {{kind: 'row' | 'column' | 'box', number: number}} House
 * @typedef {{from: Candidate, to: Candidate, strong: boolean}} Link
 */

/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} name
 * @property {number} rating
 * @property {string} text
 * @property {Candidate[]} place
 * @property {Candidate[]} remove
 * @property {Candidate[]} candidates
 * @property {Place[]} cells
 * @property {House[]} houses
 * @property {Link[]} links
 */

/**
 * @typedef {object} Result
 * @property {string} puzzle
 * @property {'unique' | 'solved' | 'none' | 'multiple' | 'stuck' | 'timeout'} status
 * @property {string} [box]
 * @property {string} [error]
 * @property {string} [solution]
 * @property {string} [other_solution]
 * @property {number} [rating]
 * @property {string} [grade]
 * @property {number} [effort]
 * @property {Step[]} [steps]
 * @property {'solved' | 'incomplete' | 'wrong'} [verdict]
 * @property {Place[]} [wrong]
 * @property {Candidate} [cell]
 */

/**
 * @typedef {{box: string, symbols: string, givens: number[], marks?: number[][], records: number}} Reading
 * @typedef {{size: number, box: string, grades: string[]}} Size
 * @typedef {object} Choices
 * @property {Size[]} sizes
 * @property {{name: string, summary: string}[]} grades
 * @property {number} max_graded_size
 * @property {number} max_pack_puzzles
 */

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
