// Stands in for the page's own backend.js in the static site: the routes are answered by the engine, in Workers.

import {load, QuadrilleError} from './engine/browser.js';
import {keepOffline} from './offline.js';

/** So that a hint and a check of the rules need not wait for a puzzle or a pack that is being made. */
const WORKERS = 3;
/** Three times the server's, since a phone is slower. A pack has no limit: it shows its progress, and can be cancelled. */
const SECONDS = 30;
const NOT_LOADED =
  'the engine could not be loaded. It needs a browser from 2024 or later, and on the first visit a network';

/** Drawing a PDF needs the program. */
export const MAKES_PDF = false;

/** tools/assemble-web.js fills this in, so that the page can be used while the engine is still on its way. */
const CHOICES = {};

const isCurrent = keepOffline();
/** @type {ReturnType<typeof load> | null} */
let loading = null;

async function loadEngine() {
  try {
    return await (loading ??= load({workers: WORKERS, timeout: SECONDS}));
  } catch (cause) {
    loading = null;
    throw new QuadrilleError(NOT_LOADED, 'failed', {cause});
  }
}

// If this fails, the first request tries again, and reports it.
isCurrent.then(loadEngine).catch(() => {});

/** @type {import('../../web/page/backend.js').send} */
export async function send(route, fields, options) {
  await isCurrent;
  if (route === 'choices') return CHOICES;
  const engine = await loadEngine();
  if (route !== 'pack') return engine.call(route, fields, options);
  const {text, messages = []} = await engine.packFile({...fields}, options);
  return {file: new Blob([text]), messages};
}
