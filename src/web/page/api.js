// Talking to the server. docs/web.md describes the routes.

/**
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
 * @template Body
 * @param {string} route
 * @param {RequestInit} request
 * @param {(response: Response) => Promise<Body>} readBody
 */
async function call(route, request, readBody) {
  let cause;
  try {
    const response = await fetch(`api/${route}`, request);
    if (response.ok) return await readBody(response);
    cause = String((await response.json()).error);
  } catch (error) {
    request.signal?.throwIfAborted();
    throw new Error(UNREACHABLE, {cause: error});
  }
  throw new Error(asSentence(cause));
}

/**
 * @param {object} fields
 * @param {AbortSignal} [signal]
 * @returns {RequestInit}
 */
function post(fields, signal) {
  return {method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(fields), signal};
}

/** @param {string} phrase */
export function asSentence(phrase) {
  const sentence = /^r\d/.test(phrase) ? phrase : phrase.charAt(0).toUpperCase() + phrase.slice(1);
  return /[.?]$/.test(sentence) ? sentence : `${sentence}.`;
}

/**
 * @param {'solve' | 'grade' | 'explain' | 'hint' | 'check' | 'generate'} route
 * @param {object} fields
 * @param {AbortSignal} signal
 * @returns {Promise<Result>}
 */
export function ask(route, fields, signal) {
  return call(route, post(fields, signal), (response) => response.json());
}

/**
 * @param {object} fields
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
export function read(fields, signal) {
  return call('read', post(fields, signal), (response) => response.json());
}

/** @param {object} fields */
export function fetchPack(fields) {
  return call('pack', post(fields), (response) => response.blob());
}

/** @returns {Promise<Choices>} */
export function fetchChoices() {
  return call('choices', {}, (response) => response.json());
}
