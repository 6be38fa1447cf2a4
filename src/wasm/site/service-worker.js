// Stores every file of one version of the site, and serves the page from those alone, so that its parts always match.

/** @type {{version: string, files: string[]}} tools/assemble-web.js fills this in. */
const SITE = {version: '', files: []};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const {scope} = worker.registration;
/** Other folders of the same host may hold other copies of the site. */
const FAMILY = `quadrille ${scope} `;
const CACHE = FAMILY + SITE.version;

async function store() {
  const cache = await caches.open(CACHE);
  const storeFile = async (/** @type {string} */ file) => {
    // The version in the address gets past any cache that still has the last one's file.
    const response = await fetch(`${file}?v=${SITE.version}`);
    if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
    // Some hosts redirect index.html to its folder, and a browser shows no stored page that was redirected.
    await cache.put(file, new Response(await response.blob(), {headers: response.headers}));
  };
  await Promise.all(SITE.files.map(storeFile));
}

async function replaceOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {MessagePort} refusal */
async function takeOverIfAlone(refusal) {
  const windows = await worker.clients.matchAll({type: 'window', includeUncontrolled: true});
  if (windows.filter(({url}) => url.startsWith(scope)).length > 1) refusal.postMessage('others are open');
  else await worker.skipWaiting();
}

worker.addEventListener('install', (event) => event.waitUntil(store()));
worker.addEventListener('activate', (event) => event.waitUntil(replaceOlder()));
worker.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
worker.addEventListener('fetch', (event) => {
  const {request} = event;
  const [address] = request.url.split(/[?#]/);
  const file = address.slice(scope.length) || 'index.html';
  if (request.method !== 'GET' || !address.startsWith(scope) || !SITE.files.includes(file)) return;
  event.respondWith(caches.match(file, {cacheName: CACHE, ignoreVary: true}).then((found) => found ?? fetch(request)));
});
