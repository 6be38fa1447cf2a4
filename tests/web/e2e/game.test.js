import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';

import {PHONE, Player} from './browser.js';
import {EASY, gapsOf, MASTER, nameOf, openDigits, put, solutionsOf} from './puzzles.js';
import {startServer} from './server.js';
import {expectFailedRequests, scenario} from './suite.js';

const [SOLUTION] = solutionsOf(EASY);
const SAVED = readFileSync(new URL('../fixtures/game-v1.json', import.meta.url), 'utf8').trim();

/**
 * Opens the page with this text as its saved game.
 * @param {Player} player
 * @param {string} text
 */
async function resume(player, text) {
  await player.open('solve');
  await player.page.evaluate((saved) => localStorage.setItem('quadrille.game', saved), text);
  await player.reload();
  await player.open('play');
}

scenario('plays a game to its finish by keyboard alone', async (player) => {
  const {page} = player;
  const tabTo = async (/** @type {string} */ id) => {
    for (let presses = 0; !(await page.locator(`#${id}:focus`).count()); ++presses) {
      assert(presses < 40, `Tab does not reach ${id}`);
      await page.keyboard.press('Tab');
    }
  };
  await player.open('solve');
  await tabTo('to-play');
  await page.keyboard.press('Enter');
  await page.getByText('Easy 9×9').waitFor();
  await tabTo('new-game');
  for (const key of ['Enter', 'Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.getByText('Medium 9×9').waitFor();

  const puzzle = await player.grid();
  const [solution] = solutionsOf(puzzle);
  await page.keyboard.press('h');
  await player.hears('Hint 1 of 3');
  for (const key of ['Escape', 'Home', 'PageUp']) await page.keyboard.press(key);
  for (let cell = 0; cell < 81; ++cell) {
    if (puzzle[cell] === '.') await page.keyboard.press(solution[cell]);
    await page.keyboard.press('ArrowRight');
    if (cell % 9 === 8) await page.keyboard.press('ArrowDown');
  }
  await player.hears(/Solved in \d+:\d\d.*1 hint/);
});

scenario(
  'plays by touch, and accepts either solution of an ambiguous puzzle',
  async (player) => {
    const {page} = player;
    await player.open('.1.2.2.113242413');
    for (const digits of ['3443', '4334']) {
      for (const [index, cell] of ['r1c1', 'r1c3', 'r2c1', 'r2c3'].entries()) {
        await page.tap(`#${cell}`);
        await page.getByRole('button', {name: new RegExp(`^${digits[index]},`)}).tap();
      }
      await player.hears('Solved in');
      await player.press('Restart');
      await player.press('Start again');
      await player.hears('Your move');
      assert.deepEqual(await player.cells('entry'), []);
    }
  },
  PHONE,
);

scenario('keeps notes, automatic candidates, highlights and history', async (player) => {
  const {keyboard} = player.page;
  await player.open(EASY);
  await player.write('r1c2', 'n67n');
  await player.page.click('#r1c3');
  await keyboard.press('Shift+Digit5');
  assert.deepEqual([await player.notes('r1c2'), await player.notes('r1c3')], ['67', '5']);
  await keyboard.press('6');
  assert.equal(await player.notes('r1c2'), '7');
  assert.equal((await player.cells('peer')).length, 20);
  assert.equal((await player.cells('same')).length, EASY.split('6').length);
  await keyboard.press('Control+z');
  assert.equal(await player.notes('r1c2'), '67');
  await player.press('Redo');
  await player.write('r1c1', '9');
  assert.equal(await player.grid(), put(EASY, 2, '6'));

  await player.press('Auto notes');
  const last = Math.max(...gapsOf(EASY));
  assert.equal(await player.notes(nameOf(last)), openDigits(EASY, last).join(''));
});

scenario('survives a reload in mid-game, and stops the clock while paused', async (player) => {
  const {page} = player;
  await page.clock.install();
  await player.open(EASY);
  await player.write('r1c2', SOLUTION[1]);
  await player.write('r1c3', 'n5');
  await page.clock.fastForward('10:00');
  await player.press('Pause');
  assert(await page.locator('#r1c1').isHidden());
  await page.clock.fastForward('30:00');
  await player.press('Resume');
  await page.clock.fastForward('05:00');
  await player.reload();
  assert.equal(await player.grid(), put(EASY, 1, SOLUTION[1]));
  assert.equal(await player.notes('r1c3'), '5');
  assert.match(await page.getByRole('timer').innerText(), /^1[56]:/);
  await player.press('Undo');
  assert.equal(await player.notes('r1c3'), '');
});

scenario('offers each size, with the grades that it can reach', async (player) => {
  await player.open('play');
  /** @type {Choices} */
  const {sizes} = await player.page.evaluate('import("./api.js").then((api) => api.fetchChoices())');
  assert.deepEqual(
    sizes.map(({size}) => size),
    [4, 6, 9, 12, 16],
  );
  for (const {size: side, grades} of sizes.filter(({size}) => size !== 9)) {
    await player.press('New game');
    await player.page.getByRole('radio', {name: `${side}×${side}`, exact: true}).check();
    assert.equal(await player.page.getByRole('radiogroup', {name: 'Grade'}).getByRole('radio').count(), grades.length);
    await player.press('Start');
    await player.page.getByText(`Easy ${side}×${side}`).waitFor();
    await player.press('Check');
    await player.hears('Right so far');
  }
});

scenario('shares a link, which asks before it ends a game, and keeps two tabs in step', async (player) => {
  await player.open(MASTER);
  await player.press('Share');
  const link = await player.page.getByLabel('Link').inputValue();
  await player.press('Done');
  await player.open(EASY);
  await player.page.getByText('Easy 9×9').waitFor();
  await player.write('r1c2', '7');

  const other = new Player(await player.page.context().newPage());
  await other.page.goto(link);
  await other.press('Keep my game');
  assert.equal(await other.grid(), put(EASY, 1, '7'));
  await other.page.goto(link);
  await other.press('Open the puzzle');
  await player.page.getByText('Master 9×9').waitFor();
  assert.deepEqual([await player.grid(), await other.grid(), other.errors], [MASTER, MASTER, []]);
});

scenario('opens a version 1 saved game, and what is left of a damaged one', async (player) => {
  await resume(player, SAVED);
  assert.equal(await player.grid(), put(EASY, 1, '7'));
  assert(await player.page.locator('#notice').isHidden());

  await resume(player, SAVED.slice(0, SAVED.indexOf('"notes"')));
  await player.page.getByText('The saved game was damaged').waitFor();
  assert.equal(await player.grid(), put(EASY, 1, '7'));
});

scenario('keeps the game while the server is stopped', async (player) => {
  let server = await startServer();
  try {
    await player.page.goto(`${server.address}#puzzle=${EASY}`);
    await player.page.getByText('Easy 9×9').waitFor();
    await server.stop();
    await player.press('Check');
    await player.hears('The server is not answering');
    await player.write('r1c2', SOLUTION[1]);
    server = await startServer(Number(new URL(server.address).port));
    await player.reload();
    assert.equal(await player.grid(), put(EASY, 1, SOLUTION[1]));
    await player.press('Check');
    await player.hears('Right so far');
    expectFailedRequests(player);
  } finally {
    await server.stop();
  }
});
