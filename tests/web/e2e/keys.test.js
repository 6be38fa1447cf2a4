// Where keys go after each control has been used, and how figures make numbers.

import assert from 'node:assert/strict';

import {load, selected, stopTime} from './actions.js';
import {EASY, put} from './puzzles.js';
import {scenario} from './suite.js';

/** @import {Player} from './browser.js' */

/**
 * Presses Right, Left and Space twice, none of which may work a control; and then a digit, which must reach the grid.
 * @param {Player} player
 * @param {string} control
 */
async function assertKeysReachGrid({page}, control) {
  const state = () =>
    page.evaluate(() => ({
      cell: document.querySelector('.cell[aria-selected=true]')?.id,
      pencil: document.getElementById('pencil')?.ariaPressed,
      settings: [
        [...document.querySelectorAll('.given')].map((cell) => cell.id + cell.textContent),
        [...document.querySelectorAll('#editor select, #theme')].map((list) => Reflect.get(list, 'value')),
        document.querySelector('#layers :checked')?.id,
        document.querySelector('dialog[open]')?.id,
      ].join(),
    }));
  const before = await state();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  const moved = await state();
  assert.notEqual(moved.cell, before.cell, `an arrow after ${control}`);
  assert.notEqual(moved.pencil, before.pencil, `Space after ${control}`);
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowLeft');
  assert.deepEqual(await state(), before, control);
}

scenario('types a paper puzzle straight after Clear, and own digits straight after My digits', async (player) => {
  const {page} = player;
  await player.open('solve');
  await load(player, EASY);
  await player.press('Clear');
  await page.keyboard.type('53  7');
  assert.match(await player.grid(), /^53\.\.7\.{76}$/);

  await page.getByRole('radio', {name: 'My digits'}).click();
  for (const key of ['ArrowLeft', '9', 'ArrowLeft', '4']) await page.keyboard.press(key);
  assert.match(await player.grid(), /^53\.47\.{76}$/);
  assert.deepEqual(await player.cells('entry'), ['r1c4']);

  await page.getByRole('radio', {name: 'Clues'}).click();
  await page.keyboard.type('2 ');
  assert.match(await player.grid(), /^53\.2\.{77}$/);

  // Once with a choice made, and once with the list opened and left as it was.
  await page.focus('#solver-size');
  await page.selectOption('#solver-size', '2x3');
  await page.keyboard.type('1 4');
  await page.dispatchEvent('#solver-size', 'pointerdown');
  await page.focus('#solver-size');
  await page.keyboard.type(' 6');
  assert.match(await player.grid(), /^1\.4\.6\.{31}$/);
});

scenario('gives the keys back to the grid after every control of the solver', async (player) => {
  const {page} = player;
  await player.open('solve');
  await player.press('Generate');
  await player.hears('New puzzle');
  await assertKeysReachGrid(player, 'Generate');
  await load(player, EASY);
  await assertKeysReachGrid(player, 'Load');
  /** @type {[clicks: string[], answer?: string][]} */
  const uses = [
    [['#keypad button >> nth=6']],
    ...['#undo', '#redo', '#erase', '#pencil', '#auto', '#layer-entries', '#to-solve'].map(
      (id) => /** @type {[string[]]} */ ([[id]]),
    ),
    [['#check'], 'Right so far'],
    [['#hint'], 'Hint 1'],
    [['#message-action'], 'Hint 2'],
    [['#message-words']],
    [['#reveal'], 'r1c2 is'],
    [['#solve-puzzle'], 'rated'],
    [['#explain', '#step-forward', '#message-close']],
    [['#paste', '#paste-form button:text("Cancel")']],
    [['#shape', '#shape-form button:text("Apply")']],
    [['#help', '#help-dialog button']],
  ];
  for (const [clicks, answer] of uses) {
    for (const control of clicks) await page.click(control);
    if (answer) await player.hears(answer);
    await assertKeysReachGrid(player, String(clicks));
  }
  for (const [list, value] of Object.entries({'#solver-grade': 'hard', '#theme': 'dark'})) {
    await page.focus(list);
    await page.selectOption(list, value);
    await assertKeysReachGrid(player, list);
  }
  await player.press('Play this');
  await page.getByText('Easy 9×9').waitFor();
  await assertKeysReachGrid(player, 'Play this');
});

scenario('gives the keys back to the grid after every control of a game', async (player) => {
  await player.open(EASY);
  for (const buttons of [['Pause', 'Resume'], ['Restart'], ['Share', 'Done'], ['New game', 'Cancel']]) {
    for (const button of buttons) await player.press(button);
    await assertKeysReachGrid(player, String(buttons));
  }
  await player.page.keyboard.type('7');
  assert.equal(await player.grid(), put(EASY, 1, '7'));
  await player.press('New game');
  await player.press('Start');
  await player.page.locator('#undo[aria-disabled=true]').waitFor();
  await assertKeysReachGrid(player, 'Start');
});

scenario(
  'leaves Space and the arrows to a control that was reached by keyboard, until a digit is typed',
  async (player) => {
    const {page} = player;
    await player.open('solve');
    await page.focus('#solver-grade');
    await page.keyboard.press('h');
    assert.equal(await page.inputValue('#solver-grade'), 'hard');
    await page.focus('#solver-size');
    for (const key of ['ArrowUp', 'ArrowUp', '1', 'Space', '4']) await page.keyboard.press(key);
    assert.match(await player.grid(), /^1\.4\.{13}$/);
    await page.focus('#undo');
    for (const key of ['Space', 'Space']) await page.keyboard.press(key);
    assert.match(await player.grid(), /^\.{16}$/);
    await page.focus('#paste');
    await page.keyboard.press('Enter');
    await player.press('Cancel');
    await page.locator('.cell:focus').waitFor();
    await page.focus('#clear');
    for (const key of ['Enter', 'Space', '2']) await page.keyboard.press(key);
    assert.match(await player.grid(), /^\.2\.{14}$/);
  },
);

scenario('reads figures on a 16x16 as the player means them', async (player) => {
  const {keyboard} = player.page;
  await player.open('solve');
  await player.page.selectOption('#solver-size', '4x4');
  await stopTime(player);
  await keyboard.type('1 3 12,1,2 10g19');
  const clues = ['1', '.', '3', '.', '12', '1', '2', '.', '10', '16', '1', '9'];
  assert.deepEqual((await player.digits()).slice(0, 12), clues);
  await keyboard.type('14');
  await player.press('Undo');
  assert.deepEqual([(await player.digits())[12], await selected(player)], ['.', 'r1c13']);

  await player.page.getByRole('radio', {name: 'My digits'}).click();
  const notes = (/** @type {string} */ cell) => player.page.getAttribute(`#${cell}`, 'aria-label');
  await player.write('r9c1', 'n125');
  assert.match(String(await notes('r9c1')), /notes 1 2 5$/);
  await player.write('r9c2', '10cn');
  assert.match(String(await notes('r9c2')), /notes 10 12$/);
  await player.page.click('#r9c3');
  for (const key of ['Shift+Digit1', 'Shift+Digit2']) await keyboard.press(key);
  assert.match(String(await notes('r9c3')), /notes 1 2$/);
  await player.write('r9c4', '15');
  assert.match(String(await notes('r9c4')), /: 15$/);
  assert.match(String(await notes('r9c1')), /notes 1 2 5$/);
});
