// The engine in a worker thread of Node.js.

import {parentPort} from 'node:worker_threads';

import {serveJobs} from './core.js';

const serve = serveJobs((message) => parentPort?.postMessage(message));
parentPort?.on('message', serve);
