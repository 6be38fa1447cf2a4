import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFile} from 'node:fs/promises';

import {PROGRAM, startServer} from './server.js';
import {expectFailedRequests, IS_SITE, scenario} from './suite.js';

/** @import {Page} from 'playwright-core' */

/**
 * @param {Page} page
 * @param {Record<string, string>} choices By the labels of their lists.
 * @param {Record<string, number>} mix
 */
async function order(page, choices, mix) {
  for (const [name, label] of Object.entries(choices)) await page.getByRole('combobox', {name}).selectOption({label});
  for (const input of await page.locator('#pack-mix input:enabled').all()) {
    await input.fill(String(mix[(await input.getAttribute('data-grade')) ?? ''] ?? 0));
  }
}

/** @param {Page} page */
async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.locator('#pack-download').press('Enter')]);
  return readFile(await file.path(), 'utf8');
}

/**
 * Gives the text of each page that comes out.
 * @param {Page} page
 */
async function printed(page) {
  await page.evaluate(() => void (window.print = () => void (document.body.dataset.printed = '')));
  await page.locator('#pack-download').press('Enter');
  await page.locator('body[data-printed]').waitFor();
  await page.evaluate(() => delete document.body.dataset.printed);
  const input = await page.pdf({preferCSSPageSize: true});
  return execFileSync('pdftotext', ['-layout', '-', '-'], {input, encoding: 'utf8'}).split('\f').slice(0, -1);
}

scenario('downloads the packs that the program makes, and says why it cannot', async (player) => {
  const {page} = player;
  await player.open('packs');
  if (!IS_SITE) assert.match(await download(page), /^%PDF/);
  assert.equal(await page.locator('#pack-format [value=pdf]').count(), IS_SITE ? 0 : 1);
  await page.getByLabel('Seed').fill('9007199254740991');
  for (const [Kind, Format, ...flags] of [
    ['Classic', 'CSV', '--to=csv'],
    ['Killer', 'JSON', '--to=json', '--rules=killer'],
  ]) {
    await order(page, {Kind, Format}, {easy: 2, hard: 1});
    const words = ['pack', '--mix=easy=2,hard=1', '--box=3x3', '--seed=9007199254740991', '-q', '-o-', ...flags];
    assert.equal(await download(page), String(execFileSync(PROGRAM, words)));
  }
  await order(page, {}, {easy: 200, hard: 8});
  await player.press('Download 208 puzzles');
  await page.getByText('at most 200 puzzles').waitFor();
  await order(page, {}, {easy: 1});
  await page.getByLabel('Seed').fill('9007199254740992');
  await page.locator('#pack-download').press('Enter');
  await page.locator('#pack-status').getByText('“Seed”').waitFor();
  expectFailedRequests(player);
});

scenario('prints sheets of puzzles, hints and solutions', async (player) => {
  const {page} = player;
  await player.open('packs');
  await page.getByLabel('Title').fill('<b>Sunday</b>');
  await page.getByLabel('Seed').fill('3');
  await order(page, {Format: 'Print'}, {easy: 4, hard: 1});
  await page.getByLabel('A hint for each puzzle').check();
  const pages = await printed(page);
  const headings = pages.map((text) => text.trim().split('\n')[0].replace(/ +/, ' '));
  assert.deepEqual(
    headings,
    ['9×9', '9×9', 'Hints', 'Solutions'].map((part) => `<b>Sunday</b> ${part}`),
  );
  assert.match(pages[2], /5\. .*row \d, column \d/);
  const words = ['pack', '--mix=easy=4,hard=1', '--seed=3', '--to=json', '-q', '-o-'];
  /** @type {{puzzles: Required<Result>[]}} */
  const {puzzles} = JSON.parse(String(execFileSync(PROGRAM, words)));
  const drawn = await page.$$eval('#sheets svg', (figures) =>
    figures.map((figure) => {
      const cells = Array(81).fill('.');
      for (const digit of figure.querySelectorAll('text')) {
        const [row, column] = ['y', 'x'].map((axis) => Math.floor(Number(digit.getAttribute(axis))));
        cells[9 * row + column] = digit.textContent;
      }
      return cells.join('');
    }),
  );
  assert.deepEqual(drawn, [...puzzles.map(({puzzle}) => puzzle), ...puzzles.map(({solution}) => solution)]);
  assert.equal(await page.locator('#sheets').isVisible(), false);

  // No sheet runs over on to another page, even with the rules on the smallest paper.
  await page.getByLabel('A hint for each puzzle').uncheck();
  await page.getByLabel('Large print').check();
  await order(page, {Kind: 'Killer', Paper: 'A5', 'Per page': '6'}, {easy: 7});
  const killers = await printed(page);
  assert.equal(killers.length, await page.locator('#sheets section').count());
  assert.match(killers[0], /cage/);
  assert((await page.locator('#sheets [data-rule=cage]').count()) > 100);
});

scenario('cancels a pack that is slow to make, and then makes another', async (player) => {
  const {page} = player;
  await player.open('packs');
  await order(page, {Size: '6×6', Format: 'JSON'}, {easy: 1, extreme: 199});
  await player.press('Download 200 puzzles');
  await page.getByText(IS_SITE ? /Making the pack: \d+ of 200/ : 'Making the pack').waitFor();
  await player.audit();
  await page.locator('#pack-cancel').press('Enter');
  await page.getByText('The pack was cancelled').waitFor();
  assert.equal(await page.locator('#pack-download:focus').count(), 1);
  await order(page, {}, {easy: 2});
  assert.equal(JSON.parse(await download(page)).puzzles.length, 2);
});

if (!IS_SITE) {
  scenario('names the grade that could not be made in time', async (player) => {
    const server = await startServer(0, ['--timeout', '0.2']);
    try {
      await player.page.goto(`${server.address}#packs`);
      await player.page.locator('#pack-mix input').first().waitFor();
      await order(player.page, {Size: '6×6', Format: 'JSON'}, {extreme: 200});
      await player.press('Download 200 puzzles');
      await player.page
        .locator('#pack-status')
        .getByText(/could not be finished.*extreme/)
        .waitFor();
      expectFailedRequests(player);
    } finally {
      await server.stop();
    }
  });

  scenario('passes on the warning that comes with a book', async (player) => {
    const {page} = player;
    await player.open('packs');
    await order(page, {Kind: 'Killer'}, {easy: 1});
    await page.getByLabel('Large print').check();
    assert.match(await download(page), /^%PDF/);
    await page.getByText(/Your pack is ready.*which is not large print/).waitFor();
  });

  scenario('names a pack option in an error as its form does', async (player) => {
    const {page} = player;
    await player.open('packs');
    const fail = async (/** @type {string} */ error) => {
      await page.route('**/api/pack', (route) => route.fulfill({status: 400, json: {error}}));
      await page.locator('#pack-download').press('Enter');
    };
    await fail("'large_print' needs room: use 'per_page' 2 or a larger 'page', not 'b9'");
    await page.getByText("“Large print” needs room: use “Per page” 2 or a larger “Paper”, not 'b9'.").waitFor();
    await fail("change 'mix' or 'box'");
    await page.getByText('Change “Puzzles of each grade” or “Size”.').waitFor();
    expectFailedRequests(player);
  });
}
