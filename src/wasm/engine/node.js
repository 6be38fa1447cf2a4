// The package's entry for Node.js.

import {readFile} from 'node:fs/promises';
import {Worker} from 'node:worker_threads';

import {loadOn, QuadrilleError} from './engine.js';

export {QuadrilleError};

/** @type {import('./engine.js').Platform} */
const platform = {
  read: (address = new URL('./quadrille.wasm', import.meta.url)) => readFile(address),
  start(receive, fail) {
    // The process's own flags, such as --input-type, may be wrong for a Worker.
    const worker = new Worker(new URL('./node-worker.js', import.meta.url), {execArgv: []});
    worker.on('message', receive);
    worker.on('error', (cause) => fail(new QuadrilleError(`a Worker failed: ${cause}`, 'failed', {cause})));
    return {
      post: (message) => worker.postMessage(message),
      hold: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  },
};

/** @type {import('./index.js').load} */
export const load = (options) => loadOn(platform, options);
