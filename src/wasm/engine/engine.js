// The engine as its users see it. index.d.ts describes it; browser.js and node.js supply what differs by platform.

import {makeRunner} from './core.js';
import {Pool} from './pool.js';

/** @import {Job, Reply} from './core.js' */
/** @import {CallOptions, Engine, LoadOptions, Solutions, Status} from './index.js' */

/**
 * @typedef {object} Platform
 * @property {(address?: string | URL) => Promise<BufferSource>} read The module's file, by default the package's own.
 * @property {import('./pool.js').StartThread} start
 */
/** @typedef {(job: Job, options?: CallOptions) => Promise<string>} Send */

/** In the order of quadrille/status.h, as far as a brief line goes. */
const BRIEF_STATUSES = /** @type {const} */ (['unique', 'solved', 'none', 'multiple']);
const CLASSIC_CELLS = 81;
/** The puzzles in one job: enough to fill the vector search many times over, or to pay for setting up a grader. */
const PART_SIZES = {brief: 4096, each: 1024};

export class QuadrilleError extends Error {
  /**
   * @param {string} message
   * @param {'bad_request' | 'limit_reached' | 'failed'} code
   * @param {ErrorOptions} [options]
   */
  constructor(message, code, options) {
    super(message, options);
    this.name = 'QuadrilleError';
    this.code = code;
  }
}

/** @param {unknown} value */
function toJson(value) {
  return JSON.stringify(value, (key, member) => {
    // JSON would make null of it, which stands for a field that is left out.
    if (typeof member === 'number' && !Number.isFinite(member)) {
      throw new QuadrilleError(`'${key}' must be a finite number, and not ${member}`, 'bad_request');
    }
    if (typeof member === 'bigint') return String(member);
    return ArrayBuffer.isView(member) ? Array.from(/** @type {Uint8Array} */ (member)) : member;
  });
}

/** @param {unknown} puzzle */
function textOf(puzzle) {
  if (typeof puzzle !== 'string') return toJson(puzzle ?? undefined) ?? '';
  return puzzle.includes('\0') ? puzzle.replaceAll('\0', '\ufffd') : puzzle;
}

/**
 * @param {string} lines As `solve_each` in batch.h writes them.
 * @param {number} first The index of the first line's puzzle.
 * @param {Solutions} batch
 */
function readBrief(lines, first, {solutions, statuses, errors}) {
  for (let [start, index] = [0, first]; start < lines.length; ++index) {
    /** @type {Status | undefined} */
    const status = BRIEF_STATUSES[lines.charCodeAt(start) - '0'.charCodeAt(0)];
    if (status) {
      const isSolved = status === 'unique' || status === 'solved';
      statuses[index] = status;
      if (isSolved) solutions[index] = lines.slice(start + 1, start + 1 + CLASSIC_CELLS);
      start += isSolved ? CLASSIC_CELLS + 2 : 2;
      continue;
    }
    const end = lines.indexOf('\n', start);
    const result = JSON.parse(lines.slice(start, end));
    statuses[index] = result.status;
    if (result.status === 'unique' || result.status === 'solved') solutions[index] = result.solution ?? null;
    if (result.status === 'invalid') errors.push({index, error: result.error});
    start = end + 1;
  }
}

/** @param {unknown} puzzles */
function listOf(puzzles) {
  if (Array.isArray(puzzles)) return puzzles;
  const isList = typeof puzzles === 'object' && puzzles !== null && Symbol.iterator in puzzles;
  if (isList && !ArrayBuffer.isView(puzzles)) return [.../** @type {Iterable<unknown>} */ (puzzles)];
  throw new QuadrilleError('a batch is an array of puzzles', 'bad_request');
}

/**
 * @param {Send} send
 * @param {number} threads
 * @param {number} seconds
 */
function makeFunctions(send, threads, seconds) {
  /** @type {(name: string, fields?: object, options?: CallOptions) => Promise<any>} */
  const one = async (name, fields = {}, options) => {
    const limit = name === 'pack' ? 0 : seconds;
    return JSON.parse(await send({name, fields: toJson(fields), form: 'one', puzzles: '', seconds: limit}, options));
  };

  /**
   * Sends a batch in parts, one to each thread at a time.
   * @param {{name: string, form: 'each' | 'brief', puzzles: unknown[], fields?: object}} batch
   * @param {CallOptions | undefined} options
   * @param {(lines: string, first: number) => void} take
   */
  async function inParts({name, form, puzzles, fields = {}}, {signal, onProgress} = {}, take) {
    const size = Math.max(Math.min(PART_SIZES[form], Math.ceil(puzzles.length / threads)), 1);
    const job = {name, fields: toJson(fields), form, seconds};
    let [next, done] = [0, 0];
    const work = async () => {
      for (let first; (first = next) < puzzles.length; ) {
        const part = puzzles.slice(first, (next += size));
        take(await send({...job, puzzles: `${Array.from(part, textOf).join('\0')}\0`}, {signal}), first);
        done += part.length;
        onProgress?.(done / puzzles.length);
      }
    };
    await Promise.all(Array.from({length: threads}, work));
  }

  /** @type {(name: string, puzzles: unknown, fields?: object, options?: CallOptions) => Promise<any[]>} */
  const callMany = async (name, batch, fields, options) => {
    const puzzles = listOf(batch);
    const results = Array(puzzles.length);
    await inParts({name, form: 'each', puzzles, fields}, options, (lines, first) => {
      for (const line of lines.trimEnd().split('\n')) results[first++] = JSON.parse(line);
    });
    return results;
  };

  /** @type {Engine['solveMany']} */
  const solveMany = async (batch, fields, options) => {
    const puzzles = listOf(batch);
    /** @type {Solutions} */
    const solved = {solutions: Array(puzzles.length).fill(null), statuses: Array(puzzles.length), errors: []};
    await inParts({name: 'solve', form: 'brief', puzzles, fields}, options, (lines, first) =>
      readBrief(lines, first, solved),
    );
    solved.errors.sort((left, right) => left.index - right.index);
    return solved;
  };

  /** @type {(name: string, fields?: Record<string, any>, options?: CallOptions) => Promise<any>} */
  const call = async (name, fields, options) => {
    const answer = await one(name, fields, options);
    if (name !== 'pack') return answer;
    const {text, messages} = answer;
    const isJson = String(fields?.to ?? fields?.format ?? 'json').toLowerCase() === 'json';
    return {...(isJson ? JSON.parse(text) : {text}), ...(messages.length > 0 && {messages})};
  };

  return {call, callMany, solveMany, gradeMany: callMany.bind(null, 'grade'), packFile: one.bind(null, 'pack')};
}

/**
 * @param {Platform} platform
 * @param {LoadOptions['wasm']} wasm
 */
async function compile({read}, wasm) {
  if (wasm instanceof WebAssembly.Module) return wasm;
  try {
    const isAddress = wasm === undefined || typeof wasm === 'string' || wasm instanceof URL;
    return await WebAssembly.compile(isAddress ? await read(wasm) : /** @type {BufferSource} */ (wasm));
  } catch (cause) {
    throw new QuadrilleError(`the engine could not be loaded: ${cause}`, 'failed', {cause});
  }
}

/**
 * @param {Platform} platform
 * @param {LoadOptions} [options]
 * @returns {Promise<Engine>}
 */
export async function loadOn(platform, {workers = 0, timeout = 0, wasm, ...unknown} = {}) {
  const [stray] = Object.keys(unknown);
  if (stray) throw new TypeError(`there is no option '${stray}'; the options are workers, timeout and wasm`);
  if (!Number.isInteger(workers) || workers < 0) throw new RangeError('workers must be a whole number');
  if (!Number.isFinite(timeout) || timeout < 0) throw new RangeError('timeout must be a number of seconds');
  const module = await compile(platform, wasm);
  const pool = workers > 0 ? new Pool(platform.start, module, workers) : null;
  /** @type {Pool['run'] | null} */
  let run = pool ? pool.run.bind(pool) : makeRunner(module);
  const closed = () => new QuadrilleError('the engine is closed', 'failed');

  /** @type {Send} */
  const send = async (job, {signal, onProgress = () => {}} = {}) => {
    signal?.throwIfAborted();
    if (!run) throw closed();
    /** @type {Reply} */
    const {ending, text} = await run(job, onProgress, signal);
    if (ending !== 'answered') throw new QuadrilleError(JSON.parse(text).error, ending);
    return text;
  };
  const close = () => {
    run = null;
    pool?.close(closed());
  };

  const functions = makeFunctions(send, Math.max(workers, 1), timeout);
  /** @type {{results: {operation: string}[]}} */
  const {results} = await functions.call('operations');
  const names = ['choices', ...results.map(({operation}) => operation)].filter((name) => name !== 'merge');
  const routes = Object.fromEntries(names.map((name) => [name, functions.call.bind(null, name)]));
  return /** @type {Engine} */ (/** @type {unknown} */ ({...routes, ...functions, close}));
}
