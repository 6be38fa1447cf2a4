// Variants on the page: drawn, checked, hinted, saved and shared, with no rule known to the page.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';

import {assertAllInSight, follow, load, quadrille, secondWindow, selected, SHORT_PHONE} from './actions.js';
import {dataset, EASY, KILLER, KILLER_SOLUTION} from './puzzles.js';
import {scenario} from './suite.js';

/** @import {Player} from './browser.js' */

/** @type {(player: Player, rule: string) => Promise<number>} The clues of a rule that are drawn. */
const drawn = ({page}, rule) =>
  page.$$eval(`[data-rule=${rule}]`, (shapes) => new Set(shapes.map((shape) => shape.getAttribute('data-clue'))).size);

/**
 * Types a 6x6 grid from its first cell.
 * @param {Player} player
 * @param {string} digits
 */
async function fill({page}, digits) {
  await page.click('#r1c1');
  for (const [cell, digit] of [...digits].entries()) {
    for (const key of [digit, 'ArrowRight', ...(cell % 6 === 5 ? ['ArrowDown'] : [])]) await page.keyboard.press(key);
  }
}

scenario('plays a killer from a link, which only the sums can finish', async (player) => {
  const {page} = player;
  await player.open('solve');
  await follow(player, {puzzle: KILLER});
  await player.hears(/How to play.*cage/);
  assert.equal(await drawn(player, 'cage'), KILLER.split('.Cage').length - 1);

  // With 1 and 2 swapped, no row, column, box or cage has a repeat.
  await fill(
    player,
    KILLER_SOLUTION.replace(/[12]/g, (digit) => String(3 - Number(digit))),
  );
  await player.hears(/Nearly there.*cage/);
  await page.locator('.decoration.broken').first().waitFor({state: 'attached'});
  assert((await player.cells('clash')).includes('r1c4'));
  await player.audit();
  await player.reload();
  await player.hears('Nearly there');

  const other = await secondWindow(player);
  await fill(player, KILLER_SOLUTION);
  for (const who of [player, other]) await who.hears(/Solved in.*killer 6×6/);
  await player.reload();
  await player.hears('Solved in');
  assert.deepEqual(other.errors, []);
});

scenario('opens a version 2 saved game, gives it a hint, and shares it with its rules', async (player) => {
  const {page} = player;
  const saved = readFileSync(new URL('../fixtures/game-v2.json', import.meta.url), 'utf8');
  await player.open('solve');
  await page.evaluate((text) => localStorage.setItem('quadrille.game', text), saved);
  await player.reload();
  await page.click('#to-play');
  await player.hears('How to play');
  assert(await page.locator('#notice').isHidden());
  assert.deepEqual(await player.cells('entry'), ['r1c1', 'r1c2']);

  for (const button of ['Hint', 'Show where']) await player.press(button);
  assert((await player.cells('region')).length > 0);
  while ((await page.innerText('#message-action')) !== 'Apply') await page.click('#message-action');
  await player.press('Apply');
  assert.equal((await player.cells('entry')).length, 3);
  assert.match(KILLER_SOLUTION, new RegExp(await player.grid()));

  await player.press('Share');
  const link = await page.inputValue('#share-link');
  await player.press('Done');
  await player.open('solve');
  await load(player, link);
  await player.press('Solve');
  await player.hears('One solution');
  assert.equal(await player.grid(), KILLER_SOLUTION);
});

scenario('explains a pasted f-puzzles link, and keeps its rules through edits and Undo', async (player) => {
  const {page} = player;
  const [puzzle] = dataset('variants/mixed', 1);
  await player.open('solve');
  await load(player, quadrille('convert', '--to', 'fpuzzles', puzzle));
  for (const [rule, name] of Object.entries({thermometer: '.Thermo', arrow: '.Arrow', whisper: '.Whisper'})) {
    assert.equal(await drawn(player, rule), puzzle.split(name).length - 1, rule);
  }
  await player.press('Explain');
  await player.hears('Step 1 of');
  await player.press('Hardest');
  await player.audit();
  await page.getByRole('slider').press('End');
  assert.equal(await player.grid(), quadrille('solve', puzzle));
  await player.press('Back to my grid');

  // The bulb of a thermometer cannot hold a 9.
  await page.getByRole('radio', {name: 'Clues'}).click();
  await player.write('r4c4', '9');
  await player.press('Check');
  await player.hears(/No solution.*r4c4.*thermometer/);
  await load(player, EASY);
  assert.equal(await drawn(player, 'thermometer'), 0);
  await player.reload();
  await player.press('Undo');
  await player.hears(/Digits clash.*thermometer/);
});

scenario('deals a variant from New game, and offers the same kind next time', async (player) => {
  const {page} = player;
  await player.open(EASY);
  await player.press('New game');
  const kinds = await page.locator('#new-kind option').allTextContents();
  for (const kind of ['Classic', 'Killer', 'Jigsaw', 'Diagonal', 'Samurai', 'Thermo'])
    assert(kinds.includes(kind), kind);
  await page.selectOption('#new-kind', 'jigsaw');
  await page.getByRole('radio', {name: '6×6'}).check();
  await player.press('Start');
  await page.getByText('Easy jigsaw 6×6').waitFor();
  await player.press('Check');
  await player.hears('Right so far');
  await player.reload();
  await player.press('New game');
  assert.equal(await page.inputValue('#new-kind'), 'jigsaw');
  assert(await page.getByRole('radio', {name: '6×6'}).isChecked());
});

scenario(
  'plays a samurai on a phone, in a close-up that follows the selected cell',
  async (player) => {
    const {page} = player;
    await player.open(EASY);
    await player.press('New game');
    await page.selectOption('#new-kind', 'samurai');
    await player.press('Start');
    await page.getByText('Easy samurai').waitFor();
    assert.equal((await player.digits()).length, 369);
    await assertAllInSight(player);

    const isInSight = async (/** @type {string} */ id) => {
      const [pane, cell] = [await page.locator('#pane').boundingBox(), await page.locator(`#${id}`).boundingBox()];
      assert(pane && cell && cell.width >= 24, 'the cells are large enough to touch');
      const [x, y] = [cell.x + cell.width / 2 - pane.x, cell.y + cell.height / 2 - pane.y];
      return x > 0 && x < pane.width && y > 0 && y < pane.height;
    };
    await page.tap('#r19c9');
    assert.deepEqual([await isInSight('r19c9'), await isInSight('r1c1')], [true, false]);
    await page.keyboard.press('ArrowRight');
    assert.equal(await selected(player), 'r19c13');
    for (const key of ['End', 'PageUp']) await page.keyboard.press(key);
    assert(await isInSight('r1c21'));

    for (const button of ['Hint', 'Show where', 'Show the step']) await player.press(button);
    const [target] = await player.cells('target');
    assert(await isInSight(target));
    await assertAllInSight(player);
    await player.press('Apply');
    await player.press('Check');
    await player.hears('Right so far');
  },
  SHORT_PHONE,
);
