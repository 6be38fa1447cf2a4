// What only the static site does: it installs, works with no network, and takes a new version whole.

import assert from 'node:assert/strict';
import {cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';

import {chromium} from 'playwright-core';

import {chromiumOptions, DESKTOP, IS_FIREFOX, Player} from './browser.js';
import {SITE, startFileHost} from './file-host.js';
import {dataset, EASY, gapsOf, nameOf, solutionsOf} from './puzzles.js';
import {expectFailedRequests, IS_SITE, scenario} from './suite.js';

/** @param {Player} player */
function isStored({page}) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** @param {Player} player */
async function checkOffline(player) {
  const {page} = player;
  const host = await startFileHost();
  await page.goto(host.address);
  await isStored(player);
  await host.stop();
  // Or else the browser's own cache could be serving the files.
  if (!IS_FIREFOX) await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  await page.goto('about:blank');
  await page.goto(`${host.address}?from=home#play`);
  await page.getByText('Easy 9×9').waitFor();
  const puzzle = await player.grid();
  const [solution] = solutionsOf(puzzle);
  await player.press('Hint');
  await player.hears('Hint 1 of 3');
  for (const cell of gapsOf(puzzle)) await player.write(nameOf(cell), solution[cell]);
  await player.hears('Solved in');

  await page.goto(`${host.address}index.html#solve`);
  await page.locator('#r1c1').waitFor();
  await player.paste(dataset('variants/killer', 1)[0]);
  await player.hears('Puzzle loaded');
  await player.press('Solve');
  await page.locator('.cell.answer').first().waitFor();
  expectFailedRequests(player);
}

/** @param {Player} player */
async function checkUpdate(player) {
  const {page} = player;
  const folder = mkdtempSync(join(tmpdir(), 'quadrille-site-'));
  cpSync(SITE, folder, {recursive: true});
  const host = await startFileHost(folder);
  /** @type {(name: string, old: RegExp, text: string) => void} */
  const change = (name, old, text) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(old, text));
  try {
    await page.goto(host.address);
    await isStored(player);
    change('main.js', /$/, 'document.body.dataset.version = "new";');
    change('service-worker.js', /"version":"\w+"/, '"version":"new"');
    const other = new Player(await page.context().newPage());
    await other.page.goto(host.address);
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    await player.reload();
    assert.equal(await page.getAttribute('body', 'data-version'), null, 'the other window still uses the old one');
    await other.page.close();
    await page.reload({waitUntil: 'commit'});
    await page.locator('[data-version=new] #r1c1').waitFor();
    await isStored(player);
    assert.deepEqual(await page.evaluate(() => caches.keys()), [`quadrille ${host.address} new`]);
  } finally {
    await host.stop();
    rmSync(folder, {recursive: true});
  }
}

/** @param {Player} player */
async function checkWithoutEngine(player) {
  await player.page.route('**/quadrille.wasm', (route) => route.abort());
  await player.open('solve');
  await player.write('r1c1', EASY.replaceAll('.', ' '));
  await player.press('Solve');
  await player.hears('The engine could not be loaded');
  await player.page.unrouteAll();
  await player.page.getByRole('button', {name: 'Solve', exact: true}).press('Enter');
  await player.hears('One solution');
  expectFailedRequests(player);
}

async function checkInstallable() {
  // Chromium installs nothing from a private window, which is what the other tests have.
  const [host, context] = await Promise.all([startFileHost(), chromium.launchPersistentContext('', chromiumOptions())]);
  try {
    const player = new Player(await context.newPage());
    await player.page.goto(host.address);
    await isStored(player);
    const session = await context.newCDPSession(player.page);
    const {url, errors} = await session.send('Page.getAppManifest');
    assert.deepEqual({url, errors}, {url: `${host.address}manifest.json`, errors: []});
    assert.deepEqual(await session.send('Page.getInstallabilityErrors'), {installabilityErrors: []});
  } finally {
    await Promise.all([context.close(), host.stop()]);
  }
}

function checkSize() {
  const paths = readdirSync(SITE, {recursive: true, encoding: 'utf8'}).map((name) => join(SITE, name));
  const sizes = paths.filter((path) => statSync(path).isFile()).map((path) => gzipSync(readFileSync(path)).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  assert(bytes < 1_500_000, `${bytes} bytes`);
}

if (IS_SITE) scenario('deals and finishes a game, and solves a variant, with no network after one visit', checkOffline);
if (IS_SITE && !IS_FIREFOX) {
  scenario('takes a new version whole, once no other window uses the old one', checkUpdate);
  scenario('takes a puzzle before the engine has come, and tries for it again', checkWithoutEngine, {
    ...DESKTOP,
    serviceWorkers: 'block',
  });
  test('can be installed as an app', checkInstallable);
  test('is under 1.5 MB, gzipped', checkSize);
}
