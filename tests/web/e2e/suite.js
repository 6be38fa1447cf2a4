// What every file of browser tests starts with.

import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {DESKTOP, launchBrowser, Player} from './browser.js';
import {startFileHost} from './file-host.js';
import {startServer} from './server.js';

/** Whether the page comes from the static site, and not from `quadrille serve`. */
export const IS_SITE = process.env.BACKEND === 'site';

const start = () => Promise.all([IS_SITE ? startFileHost() : startServer(), launchBrowser()]);
/** @type {ReturnType<typeof start> | undefined} Left to the first test, since with no test nothing would stop them. */
let started;
after(() => started?.then(([server, browser]) => Promise.all([browser.close(), server.stop()])));

/**
 * A test with a browser profile of its own. It fails if the page logs an error that the test has not taken away.
 * @param {string} name
 * @param {(player: Player) => Promise<void>} body
 * @param {import('playwright-core').BrowserContextOptions} [options]
 */
export function scenario(name, body, options = DESKTOP) {
  test(name, async () => {
    const [server, browser] = await (started ??= start());
    const player = await Player.arrive(browser, {baseURL: server.address, ...options});
    try {
      await body(player);
      assert.deepEqual(player.errors, []);
    } finally {
      await player.page.context().close();
    }
  });
}

/**
 * Chromium logs every request that fails, even one that the page deals with.
 * @param {Player} player
 */
export function expectFailedRequests(player) {
  player.errors = player.errors.filter((error) => !error.startsWith('Failed to load resource'));
}
