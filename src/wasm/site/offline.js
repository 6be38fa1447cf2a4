// Sets up the service worker, which keeps the site for use with no network.

/** The longest that the page waits for a newer version to take over. */
const PATIENCE_MS = 1500;

/**
 * A newer version that an earlier visit has stored takes over now, unless another window is still using this one.
 * @param {ServiceWorker} newer
 */
function takeOver(newer) {
  return new Promise((goOn) => {
    // However late that comes, this page must not go on with the other version's files. Its game is saved.
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    const {port1, port2} = new MessageChannel();
    port1.onmessage = goOn;
    newer.postMessage('take over', [port2]);
    setTimeout(goOn, PATIENCE_MS);
  });
}

/** Settles once the page is unlikely to be replaced. Over plain HTTP there are no service workers. */
export async function keepOffline() {
  const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  const stored = workers?.controller && (await workers.getRegistration().catch(() => undefined));
  if (stored?.waiting) await takeOver(stored.waiting);
  // The page works without one, as it must in a private window that refuses them.
  workers?.register('service-worker.js').catch(() => {});
}
