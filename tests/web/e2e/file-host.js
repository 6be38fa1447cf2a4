// The plainest of file hosts, on a free loopback port. It serves a folder under a sub-path, lets browsers cache
// everything, redirects index.html to its folder as some hosts do, and does not know the type of a .wasm file.

import {once} from 'node:events';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join} from 'node:path';
import {fileURLToPath} from 'node:url';

export const SITE = fileURLToPath(new URL('../../../build-web/site', import.meta.url));
export const PACKAGE = fileURLToPath(new URL('../../../build-web/package', import.meta.url));

const SUB_PATH = '/some/folder/';
/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

export async function startFileHost(folder = SITE) {
  const server = createServer(async (request, response) => {
    const {pathname} = new URL(request.url ?? '', 'http://localhost');
    if (pathname === `${SUB_PATH}index.html`) return void response.writeHead(308, {Location: SUB_PATH}).end();
    const name = pathname.slice(SUB_PATH.length) || 'index.html';
    const bytes = pathname.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => null));
    if (!bytes) return void response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(200, {'Content-Type': type, 'Cache-Control': 'max-age=600'}).end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const {port} = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    address: `http://127.0.0.1:${port}${SUB_PATH}`,
    async stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
