// Nothing is lost or changes its meaning over a reload, an Undo, a link or a second window.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';

import {follow, load, secondWindow, selected} from './actions.js';
import {EASY, gapsOf, MASTER, nameOf, put, solutionsOf} from './puzzles.js';
import {expectFailedRequests, scenario} from './suite.js';

/** @import {Player} from './browser.js' */

const [SOLUTION] = solutionsOf(EASY);
const NEARLY_DONE = put(put(SOLUTION, 0, '.'), 1, '.');

/** @param {Player} player */
const layer = ({page}) => page.getAttribute('#layers :checked', 'id');
/** @param {Player} player */
async function seconds({page}) {
  const [minutes, rest] = (await page.getByRole('timer').innerText()).split(':').map(Number);
  return 60 * minutes + rest;
}

scenario('keeps Clues or My digits, Notes and the selected cell over a reload and an Undo', async (player) => {
  const {page} = player;
  await player.open('solve');
  await page.keyboard.type('53  ');
  await player.reload();
  await page.keyboard.type('7');
  assert.match(await player.grid(), /^53\.\.7\.{76}$/);

  await page.getByRole('radio', {name: 'My digits'}).click();
  await player.press('Undo');
  await player.reload();
  assert.equal(await layer(player), 'layer-entries');

  await load(player, EASY);
  await page.keyboard.type('n');
  await player.reload();
  await page.keyboard.type('6');
  assert.equal(await player.notes('r1c2'), '6');
  await player.press('Clear');
  await player.reload();
  assert.equal(await layer(player), 'layer-clues');
  await player.press('Undo');
  assert.equal(await layer(player), 'layer-entries');
  await player.write('r1c1', '9');
  assert.equal(await player.grid(), EASY);
  await player.press('Redo');
  assert.deepEqual([await layer(player), await selected(player)], ['layer-clues', 'r1c1']);
});

scenario('keeps 200 moves to undo and to redo, over a reload and in a second window', async (player) => {
  await player.open(EASY);
  await player.write('r1c2', '5678'.repeat(50));
  await player.reload();
  /** @type {(who: Player, button: string, times: number) => Promise<void>} */
  const pressOften = ({page}, button, times) =>
    page.$eval(
      button,
      (element, count) => Array.from({length: count}).forEach(() => element.dispatchEvent(new Event('click'))),
      times,
    );
  await pressOften(player, '#undo', 199);
  assert.equal(await player.grid(), put(EASY, 1, '5'));
  const other = await secondWindow(player);
  await other.page.locator('#r1c2', {hasText: '5'}).waitFor();
  await other.press('Undo');
  await player.page.locator('#undo[aria-disabled=true]').waitFor();
  await pressOften(player, '#redo', 199);
  assert.equal(await player.grid(), put(EASY, 1, '7'));
});

scenario('shares one clock between two visible windows', async (player) => {
  const {page} = player;
  await page.clock.install();
  await player.open(EASY);
  await page.clock.fastForward('10:00');
  const other = await secondWindow(player);
  assert((await seconds(other)) >= 600, 'the second window starts from the first one’s time');
  await page.clock.fastForward('05:00');
  await other.write('r1c2', '7');
  await page.locator('#r1c2.entry').waitFor();
  for (const who of [player, other]) {
    const time = await seconds(who);
    assert(time >= 900 && time < 1100, `${time} seconds are neither wound back nor counted twice`);
  }
  await other.page.close();
  await player.reload();
  assert((await seconds(player)) >= 900);
});

scenario('saves a pause, shares it between windows, and asks before it wipes a result', async (player) => {
  const {page} = player;
  await player.open(NEARLY_DONE);
  await player.press('Pause');
  await page.reload();
  await page.locator('#resume').waitFor();
  const other = await secondWindow(player);
  assert(await other.page.locator('#r1c1').isHidden());
  await other.page.keyboard.press('Space');
  for (const cell of gapsOf(NEARLY_DONE)) await other.write(nameOf(cell), SOLUTION[cell]);
  await player.hears('Solved in');
  assert(await page.locator('#resume').isHidden());
  assert.equal(await seconds(player), await seconds(other));

  await player.press('Restart');
  await player.press('Keep my result');
  assert.equal(await player.grid(), SOLUTION);
  await player.press('Restart');
  await player.press('Start again');
  await other.hears('Your move');
  assert.equal(await player.grid(), NEARLY_DONE);
});

scenario('takes the time from a version 1 clock', async (player) => {
  const [game, clock] = ['game-v2', 'clock-v1'].map((name) =>
    readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'),
  );
  await player.open('solve');
  await player.page.evaluate((texts) => void Object.assign(localStorage, texts), {
    'quadrille.game': game,
    'quadrille.clock': clock,
  });
  await player.reload();
  await player.page.click('#to-play');
  await player.hears('How to play');
  assert((await seconds(player)) >= Math.floor(JSON.parse(clock).seconds));
});

scenario('asks before a link ends a game that has only a hint, or only time', async (player) => {
  const {page} = player;
  await page.clock.install();
  await player.open(EASY);
  await player.press('Hint');
  await player.hears('Hint 1');
  await follow(player, {puzzle: MASTER});
  await page.getByText('Leave your game?').waitFor();
  assert.match(page.url(), /#puzzle=/);
  await page.reload();
  await player.press('Open the puzzle');
  await page.getByText('Master 9×9').waitFor();
  assert.match(page.url(), /#play$/);

  await page.clock.fastForward('02:00');
  await follow(player, {puzzle: EASY});
  await player.press('Keep my game');
  await page.waitForURL(/#play$/);
  assert.equal(await player.grid(), MASTER);
});

scenario('keeps a link that fails in the address, and warns of one with many solutions', async (player) => {
  await player.open('solve');
  await follow(player, {puzzle: EASY.slice(1)});
  await player.hears('cannot be read');
  assert.match(player.page.url(), /#puzzle=/);
  await follow(player, {puzzle: '.1.2.2.113242413'});
  await player.hears('More than one solution');
  assert.equal(await player.grid(), '.1.2.2.113242413');
  expectFailedRequests(player);
});
