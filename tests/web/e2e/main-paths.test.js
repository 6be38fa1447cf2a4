// Each thing that the page is for, from start to end. These run in Firefox too.

import assert from 'node:assert/strict';

import {dataset, EASY, gapsOf, MASTER, nameOf, solutionsOf} from './puzzles.js';
import {scenario} from './suite.js';

scenario('types in a paper puzzle, solves it, and explains a pasted one', async (player) => {
  await player.open('solve');
  await player.press('Clear');
  await player.page.keyboard.type(EASY.replaceAll('.', ' '));
  assert.equal(await player.grid(), EASY);
  await player.press('Solve');
  await player.page.locator('.cell.answer').first().waitFor();
  assert.equal(await player.grid(), solutionsOf(EASY)[0]);
  await player.paste(MASTER);
  await player.hears('Puzzle loaded');
  await player.press('Explain');
  await player.press('Hardest');
  await player.page.locator('#overlay .link').first().waitFor({state: 'attached'});
});

scenario('deals a game, gives a hint, keeps it across a reload, and finishes it', async (player) => {
  await player.open('play');
  const puzzle = await player.grid();
  const [solution] = solutionsOf(puzzle);
  const [first, ...rest] = gapsOf(puzzle);
  await player.write(nameOf(first), solution[first]);
  await player.press('Hint');
  await player.hears('Hint 1 of 3');
  await player.reload();
  await player.page.locator('.cell.entry').waitFor();
  await player.press('Check');
  await player.hears('Right so far');
  for (const cell of rest) await player.write(nameOf(cell), solution[cell]);
  await player.hears('Solved in');
});

scenario('draws a variant, and solves it', async (player) => {
  await player.open('solve');
  await player.paste(dataset('variants/killer', 1)[0]);
  await player.page.locator('#board [data-rule=cage]').first().waitFor({state: 'attached'});
  await player.press('Solve');
  await player.page.locator('.cell.answer').first().waitFor();
  const grid = await player.grid();
  assert.match(grid, /^\d{81}$/);
  assert.deepEqual(new Set(grid.match(/.{9}/g)?.map((row) => [...row].sort().join(''))), new Set(['123456789']));
});

scenario('makes sheets to print', async (player) => {
  const {page} = player;
  await player.open('packs');
  await page.evaluate(() => void (window.print = () => {}));
  await page.getByRole('combobox', {name: 'Format'}).selectOption('print');
  await player.press('Print 12 puzzles');
  await page.getByText('Your sheets are ready').waitFor();
  assert.equal(await page.locator('#sheets figure').count(), 24);
});
