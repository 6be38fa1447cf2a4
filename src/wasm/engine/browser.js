// The package's entry for browsers and bundlers. A bundler finds the two files by these very forms of `new URL`.

import {loadOn, QuadrilleError} from './engine.js';

export {QuadrilleError};

/** @type {import('./engine.js').Platform} */
const platform = {
  // Compiling from a stream would need the host to know the type of a .wasm file.
  async read(address = new URL('./quadrille.wasm', import.meta.url)) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
    return response.arrayBuffer();
  },
  start(receive, fail) {
    const worker = new Worker(new URL('./browser-worker.js', import.meta.url), {type: 'module'});
    worker.onmessage = ({data}) => receive(data);
    worker.onerror = ({message}) => fail(new QuadrilleError(message ?? 'a Worker could not be started', 'failed'));
    return {post: (message) => worker.postMessage(message), hold() {}, end: () => worker.terminate()};
  },
};

/** @type {import('./index.js').load} */
export const load = (options) => loadOn(platform, options);
