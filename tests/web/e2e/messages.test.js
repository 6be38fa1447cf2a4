// What the page says of a puzzle that will not work, and how the player mends it.

import assert from 'node:assert/strict';

import {follow, load, quadrille} from './actions.js';
import {EASY, put} from './puzzles.js';
import {expectFailedRequests, scenario} from './suite.js';

/** These have no solution in wide boxes. The clues of the first clash there, and those of the second do not. */
const TALL = ['5..3...35..2164...241.53...5.6..34.1', '2.31....643.4.25..6.13.4.5.21.14....'];

scenario('offers tall boxes for a 6x6 that needs them, and takes them for a pasted one', async (player) => {
  const {page} = player;
  await player.open('solve');
  await page.selectOption('#solver-size', '2x3');
  await page.keyboard.type(TALL[0]);
  await player.hears('They fit if the boxes are 3 high and 2 wide');
  await player.press('Use tall boxes');
  assert.deepEqual([await player.grid(), await player.cells('clash')], [TALL[0], []]);

  await player.press('Clear');
  await page.selectOption('#solver-size', '2x3');
  await page.keyboard.type(TALL[1]);
  for (const button of ['Check', 'Hint', 'Explain', 'Solve']) {
    await page.keyboard.press('Escape');
    await player.press(button);
    await player.hears('exactly one if its boxes are 3 high and 2 wide');
  }
  await player.press('Use tall boxes');
  await player.press('Solve');
  await player.hears('One solution');
  assert.equal(await player.grid(), quadrille('solve', '--box', '3x2', TALL[1]).slice(0, 36));

  await load(player, TALL[0]);
  await player.hears('Its boxes are 3 high and 2 wide');
  await follow(player, {puzzle: TALL[1]});
  await player.hears('About this puzzle');
  await player.press('Check');
  await player.hears('Right so far');
});

scenario('sets the boxes and the symbols of a grid', async (player) => {
  const {page} = player;
  await player.open('solve');
  await player.press('Boxes and symbols');
  await page.selectOption('#shape-box', '4x2');
  await page.fill('#shape-symbols', 'ABC');
  await player.press('Apply');
  assert.match(await page.$eval('#shape-symbols', (field) => Reflect.get(field, 'validationMessage')), /needs 8/);
  await player.audit();
  await page.fill('#shape-symbols', 'KNIGHTS0');
  await player.press('Apply');
  await page.locator('#r9c9').waitFor({state: 'detached'});
  await page.keyboard.type('kn 0');
  await player.write('r4c2', 'k');
  assert.match(await player.grid(), /^KN\.0\.{21}K\.{38}$/);
  await player.press('Solve');
  await player.hears(/two Ks.*r1c1 and r4c2/);
});

scenario('names a setting in an error as the page does, and lets the player give it', async (player) => {
  const {page} = player;
  await player.open('solve');
  await player.paste(`first,second\n${EASY},${put(EASY, 0, '.')}`);
  await player.hears('choose one with “Column”');
  await player.press('Edit or set options');
  await page.getByRole('textbox', {name: 'Column', exact: true}).fill('second');
  await player.audit();
  await player.press('Load');
  await player.hears('Puzzle loaded');
  assert.equal(await player.grid(), put(EASY, 0, '.'));
  await player.paste('WORD'.padEnd(81, '.'));
  await player.hears('“Symbols”');
  assert.doesNotMatch(await page.innerText('#message-words'), /--|'symbols'/);
  expectFailedRequests(player);
});

scenario('names the clues that clash, whichever button is pressed', async (player) => {
  await player.open('solve');
  await load(player, put(EASY, 2, '4'));
  for (const button of ['Check', 'Hint', 'Reveal this cell', 'Explain', 'Solve', 'Play this']) {
    await player.page.keyboard.press('Escape');
    await player.press(button);
    await player.hears(/No solution.*r1c1 and r1c3/);
  }
});
