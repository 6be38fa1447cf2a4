// One instance of the WebAssembly module, which answers a job at a time on its own thread. exports.cc is the other side.

import start from './quadrille.js';

/**
 * @typedef {object} Job
 * @property {string} name The operation.
 * @property {string} fields As JSON.
 * @property {(typeof FORMS)[number]} form One puzzle, or a batch that is answered in full or briefly.
 * @property {string} puzzles Those of a batch, each ended by a zero.
 * @property {number} seconds 0 for no limit.
 */
/** @typedef {{ending: (typeof ENDINGS)[number], text: string}} Reply The text is JSON, on one line for each puzzle. */
/** @typedef {(share: number) => void} OnProgress */

const FORMS = /** @type {const} */ (['one', 'each', 'brief']);
const ENDINGS = /** @type {const} */ (['answered', 'bad_request', 'limit_reached', 'failed']);
/** A UTF-16 code unit takes at most this many bytes of UTF-8. */
const MOST_BYTES = 3;

/** @param {WebAssembly.Module} module */
function instantiate(module) {
  return new Promise((resolve, reject) => {
    start({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/**
 * @param {import('./quadrille.js').Instance} instance
 * @param {Job} job
 * @returns {Reply}
 */
function answer(instance, {name, fields, form, puzzles, seconds}) {
  const parts = [`${name}\0${fields}\0`, puzzles];
  const room = MOST_BYTES * (parts[0].length + puzzles.length);
  const input = instance._quadrille_input(room);
  if (!input) return {ending: 'limit_reached', text: JSON.stringify({error: 'there is not enough memory'})};
  let size = 0;
  for (const part of parts) {
    size += new TextEncoder().encodeInto(part, instance.HEAPU8.subarray(input + size, input + room)).written;
  }
  const ending = ENDINGS[instance._quadrille_answer(FORMS.indexOf(form), size, seconds)];
  const output = instance._quadrille_output();
  const bytes = instance.HEAPU8.subarray(output, output + instance._quadrille_output_size());
  return {ending, text: new TextDecoder().decode(bytes)};
}

/** @param {WebAssembly.Module} module */
export function makeRunner(module) {
  /** @type {Promise<import('./quadrille.js').Instance> | null} */
  let starting = null;

  /** @type {(job: Job, onProgress: OnProgress) => Promise<Reply>} */
  const run = async (job, onProgress) => {
    const mine = (starting ??= instantiate(module));
    try {
      const instance = await mine;
      // Another job has broken it meanwhile.
      if (mine !== starting) return run(job, onProgress);
      instance.onProgress = onProgress;
      return answer(instance, job);
    } catch (error) {
      // A trap leaves the memory in any state, so the next job gets a new instance.
      starting = null;
      return {ending: 'failed', text: JSON.stringify({error: `the engine failed: ${error}`})};
    }
  };
  return run;
}

/**
 * The whole work of a Worker. Its first message is the compiled module, and each other is a job.
 * @param {(message: Reply | number) => void} post Is given the progress, and then the reply.
 * @returns {(message: any) => Promise<void>}
 */
export function serveJobs(post) {
  /** @type {ReturnType<typeof makeRunner> | undefined} */
  let run;
  return async (message) => {
    if (run) post(await run(message, post));
    else run = makeRunner(message);
  };
}
