// The engine in a browser's Worker.

import {serveJobs} from './core.js';

const serve = serveJobs((message) => postMessage(message));
onmessage = ({data}) => serve(data);
