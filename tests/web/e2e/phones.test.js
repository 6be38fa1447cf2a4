// Double taps, and the smallest screens.

import assert from 'node:assert/strict';

import {assertAllInSight, load, LOW_PHONE, selected, SHORT_PHONE} from './actions.js';
import {EASY, MASTER, put} from './puzzles.js';
import {scenario} from './suite.js';

/** @import {Player} from './browser.js' */

/**
 * Taps a control twice in the same place. The times are given, so that a busy machine cannot part the two.
 * @param {Player} player
 * @param {string} control
 * @param {() => Promise<void>} [between]
 */
async function doubleTap({page}, control, between) {
  await page.locator(control).waitFor();
  const box = await page.locator(control).boundingBox();
  assert(box);
  const point = {x: box.x + box.width / 2, y: box.y + box.height / 2};
  const session = await page.context().newCDPSession(page);
  const start = (fingerTime = Math.max(fingerTime + 1, Date.now() / 1000));
  for (const timestamp of [start, start + 0.2]) {
    await session.send('Input.dispatchTouchEvent', {type: 'touchStart', touchPoints: [point], timestamp});
    await session.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03});
    if (timestamp === start) await between?.();
  }
  await page.evaluate(() => new Promise(requestAnimationFrame));
}
let fingerTime = 0;

scenario(
  'counts a double tap as one, but for Undo',
  async (player) => {
    const {page} = player;
    await player.open(EASY);
    await doubleTap(player, '#keypad button >> nth=6');
    await doubleTap(player, '#check', () => player.hears('1 cell is wrong'));
    assert.equal(await player.grid(), put(EASY, 1, '7'));
    await page.keyboard.type('56');
    await doubleTap(player, '#hint', () => player.hears('Hint 1'));
    await player.hears('Hint 1');
    await doubleTap(player, '#message-action', () => player.hears('Hint 2'));
    await player.hears('Hint 2');
    await doubleTap(player, '#undo');
    assert.equal(await player.grid(), put(EASY, 1, '7'));
    await doubleTap(player, '#pause');
    assert(await page.locator('#resume').isVisible());
    await doubleTap(player, '#resume');
    assert.equal(await selected(player), 'r1c2');

    await doubleTap(player, '#new-game', () => page.locator('#new-dialog').waitFor());
    await page.getByRole('radio', {name: '6×6'}).check();
    await doubleTap(player, '#new-dialog [value=start]');
    await page.getByText('Easy 6×6').waitFor();
    assert.deepEqual(await player.cells('entry'), []);
  },
  SHORT_PHONE,
);

scenario('counts a double click as one, and lets no key cancel a puzzle that is on its way', async (player) => {
  const {page} = player;
  await player.open(EASY);
  await page.dblclick('#pencil');
  assert.equal(await page.getAttribute('#pencil', 'aria-pressed'), 'true');
  await player.press('New game');
  await page.getByRole('radio', {name: '12×12'}).check();
  // The keys come in the same task as the request, so its answer cannot be there yet.
  await page.$eval('#new-dialog', (dialog) =>
    dialog.addEventListener('close', () => {
      for (const key of ['7', 'Delete', 'k'])
        document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
    }),
  );
  await page.dblclick('#new-dialog [value=start]');
  await page.getByText('Easy 12×12').waitFor();
  assert.deepEqual(await player.cells('entry'), []);
});

for (const phone of [SHORT_PHONE, LOW_PHONE]) {
  scenario(
    `has the grid, its numbers, the answer and every control in sight at ${Object.values(phone.viewport).join('x')}`,
    async (player) => {
      const {page} = player;
      await player.open(EASY);
      const board = await page.locator('#board').boundingBox();
      assert(board && board.width >= 9 * 28, `the grid is ${board?.width} wide`);
      await player.write('r1c2', '7k');
      await player.hears('wrong');
      await assertAllInSight(player);
      await player.press('Erase it');
      await player.press('Hint');
      for (const button of ['Show where', 'Show the step']) {
        await player.press(button);
        await assertAllInSight(player);
        await page.$eval('#r1c2', (cell) => cell instanceof HTMLElement && cell.blur());
        assert.match(await page.$eval('#r1c2', (cell) => getComputedStyle(cell).boxShadow), /inset/);
      }
      assert.deepEqual(await page.locator('#board').boundingBox(), board);
      for (const [numbers, axis] of /** @type {const} */ ([
        ['row', 'y'],
        ['column', 'x'],
      ])) {
        const number = await page.locator(`#${numbers}-numbers span`, {hasText: '9'}).boundingBox();
        const cell = await page.locator('#r9c9').boundingBox();
        assert(number && cell && number.x >= 0 && number.y >= 0 && Math.abs(number[axis] - cell[axis]) < 1, numbers);
      }
      await page.keyboard.press('Escape');
      await player.press('New game');
      await assertAllInSight(player);
      await player.press('Cancel');

      await player.open('solve');
      await page.selectOption('#solver-size', '4x4');
      await assertAllInSight(player);
      await load(player, MASTER);
      await assertAllInSight(player);
      await player.press('Explain');
      await player.press('Hardest');
      await assertAllInSight(player);
    },
    phone,
  );
}

scenario(
  'opens each step at its first line',
  async (player) => {
    const {page} = player;
    await player.open('solve');
    await load(player, MASTER);
    await player.press('Explain');
    // So that every step is too long for its panel.
    await page.$eval('#message-words', (words) => (words.style.maxHeight = '2rem'));
    await player.press('Hardest');
    assert(await page.$eval('#message-words', (words) => ((words.scrollTop = 20), words.scrollTop > 0)));
    await player.press('Next step');
    assert.equal(await page.$eval('#message-words', (words) => words.scrollTop), 0);
  },
  SHORT_PHONE,
);
