import assert from 'node:assert/strict';

import {DESKTOP, PHONE} from './browser.js';
import {EASY, MASTER} from './puzzles.js';
import {scenario} from './suite.js';

/** @import {Player} from './browser.js' */

/** @param {Player} player */
async function inspect(player) {
  await player.audit();
  const width = await player.page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, player.page.viewportSize()?.width, 'the page scrolls sideways');
}

/** @type {Record<string, import('playwright-core').BrowserContextOptions>} */
const SYSTEMS = {
  light: {...DESKTOP, colorScheme: 'light'},
  dark: {...PHONE, colorScheme: 'dark'},
  contrast: {...DESKTOP, contrast: 'more'},
};

for (const [theme, system] of Object.entries(SYSTEMS)) {
  scenario(
    `follows the system to the ${theme} theme, which passes axe-core`,
    async (player) => {
      await player.open(EASY);
      assert.equal(await player.page.getAttribute('html', 'data-theme'), theme);
      await player.write('r1c3', 'n15n');
      await player.write('r1c2', '4k');
      await player.hears('wrong');
      await inspect(player);
      await player.open('solve');
      await player.paste(MASTER);
      await player.hears('Puzzle loaded');
      await player.press('Explain');
      await player.press('Hardest');
      await inspect(player);
    },
    system,
  );
}

scenario(
  'passes axe-core in its dialogs and its form, and remembers a chosen theme',
  async (player) => {
    await player.open('play');
    for (const open of [
      () => player.press('New game'),
      () => player.press('Share'),
      () => player.page.keyboard.press('?'),
    ]) {
      await open();
      await inspect(player);
      await player.page.keyboard.press('Escape');
    }
    await player.page.getByLabel('Theme').selectOption('dark');
    await player.reload();
    assert.equal(await player.page.getAttribute('html', 'data-theme'), 'dark');
    await player.open('packs');
    await inspect(player);
  },
  PHONE,
);

scenario('fits its grid to every shape of screen', async (player) => {
  const {page} = player;
  await player.open('solve');
  for (const [width, height] of [
    [320, 568],
    [667, 375],
    [844, 390],
    [820, 1180],
    [1024, 768],
  ]) {
    await page.setViewportSize({width, height});
    const board = await page.locator('#board').boundingBox();
    const shortSide = Math.min(width, height);
    assert(
      board && board.width <= shortSide && board.width > 0.65 * shortSide,
      `${board?.width} in ${width}x${height}`,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});
