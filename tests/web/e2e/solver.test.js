import assert from 'node:assert/strict';

import {EASY, gapsOf, MASTER, nameOf, quietMistake, solutionsOf} from './puzzles.js';
import {expectFailedRequests, scenario} from './suite.js';

const [SOLUTION] = solutionsOf(EASY);

scenario('types a puzzle and solves it', async (player) => {
  await player.open('solve');
  await player.write('r1c1', EASY.replaceAll('.', ' '));
  assert.equal(await player.grid(), EASY);
  await player.press('Solve');
  await player.hears(/One solution.*Easy, rated 1\.\d/);
  assert.equal(await player.grid(), SOLUTION);
  await player.press('Back to my grid');
  assert.equal(await player.grid(), EASY);
});

scenario('shows clashes at once, and says when there is no solution or several', async (player) => {
  await player.open('solve');
  await player.write('r1c1', '5.5');
  assert.deepEqual(await player.cells('clash'), ['r1c1', 'r1c3']);
  await player.press('Solve');
  await player.hears(/No solution.*r1c1 and r1c3/);

  await player.paste('.1.2.2.113242413');
  await player.hears('Puzzle loaded');
  await player.press('Solve');
  await player.hears('More than one solution');
  assert.deepEqual(await player.cells('differs'), ['r1c1', 'r1c3', 'r2c1', 'r2c3']);
  await player.audit();
});

scenario('checks an attempt with a wrong entry that clashes with nothing', async (player) => {
  await player.open('solve');
  await player.paste(EASY.replace(/(...)(...)(...)/g, '$1 | $2 | $3\n'));
  await player.hears('Puzzle loaded');
  const {cell, digit} = quietMistake(EASY, SOLUTION);
  await player.write(nameOf(cell), digit);
  assert.deepEqual(await player.cells('clash'), []);
  await player.press('Check');
  await player.hears('1 cell is wrong');
  assert.deepEqual(await player.cells('wrong'), [nameOf(cell)]);

  await player.write(nameOf(cell), SOLUTION[cell]);
  assert.deepEqual(await player.cells('wrong'), []);
  await player.press('Check');
  await player.hears('Right so far');
});

scenario('takes a hint in stages, and reveals a cell, without being sent the solution', async (player) => {
  await player.open('solve');
  /** @type {Promise<string>[]} */
  const answers = [];
  player.page.on('response', (response) => answers.push(response.text()));
  await player.paste(EASY);
  await player.hears('Puzzle loaded');
  await player.press('Hint');
  await player.hears('Hint 1 of 3');
  assert.deepEqual(await player.cells('region'), []);
  await player.press('Show where');
  assert.equal((await player.cells('region')).length, 9);
  assert.equal(await player.grid(), EASY);
  await player.press('Show the step');
  const [target] = await player.cells('target');
  await player.press('Apply');
  assert.deepEqual(await player.cells('entry'), [target]);

  const [gap] = gapsOf(await player.grid());
  await player.page.click(`#${nameOf(gap)}`);
  await player.press('Reveal this cell');
  await player.hears(`${nameOf(gap)} is ${SOLUTION[gap]}`);
  assert.match(SOLUTION, new RegExp(await player.grid()));
  assert.equal((await player.cells('entry')).length, 2);
  assert.doesNotMatch((await Promise.all(answers)).join(), /solution"|\d{81}/);
});

scenario('steps through an explanation, with its chains drawn', async (player) => {
  const {page} = player;
  await player.open('solve');
  await player.paste(MASTER);
  await player.hears('Puzzle loaded');
  await player.press('Explain');
  await player.hears('Step 1 of');
  const first = await player.grid();
  await player.press('Next step');
  await player.hears('Step 2 of');
  await player.press('Previous step');
  assert.equal(await player.grid(), first);
  await player.press('Hardest');
  for (const drawn of ['.link.strong', '.link.weak', '.notes .removed'])
    assert(await page.locator(drawn).count(), drawn);
  await page.getByRole('slider').press('End');
  await player.hears('on the modern scale');
  assert.deepEqual([await player.grid()], solutionsOf(MASTER));
});

scenario('generates a puzzle of the grade asked for, and can undo a change of size', async (player) => {
  await player.open('solve');
  await player.page.getByLabel('Grade to generate').selectOption('hard');
  await player.press('Generate');
  await player.hears('Hard, rated');
  const puzzle = await player.grid();
  assert.equal(solutionsOf(puzzle).length, 1);
  await player.page.selectOption('#solver-size', '4x4');
  await player.write('r1c1', '23');
  for (let moves = 0; moves < 3; ++moves) await player.press('Undo');
  assert.equal(await player.grid(), puzzle);
});

scenario('keeps the symbols and the pencil marks of a pasted puzzle', async (player) => {
  await player.open('solve');
  const inLetters = (/** @type {string} */ grid) => grid.replace(/\d/g, (digit) => 'ABCDEFGHI'[Number(digit) - 1]);
  await player.paste(inLetters(EASY));
  await player.hears('Puzzle loaded');
  await player.press('Solve');
  await player.hears('rated');
  assert.equal(await player.grid(), inLetters(SOLUTION));

  // No cell is given, but each may hold only its own digit or one other.
  const marks = (/** @type {string} */ digit) =>
    '123456789'.replace(new RegExp(`[^${digit}${digit === '1' ? 2 : 1}]`, 'g'), '.');
  await player.paste(
    [...SOLUTION]
      .map((digit, cell) => (cell < 9 ? marks(digit) : '123456789'.replace(new RegExp(`[^${digit}]`, 'g'), '.')))
      .join(''),
  );
  await player.hears('Puzzle loaded');
  assert.equal(await player.notes('r1c1'), SOLUTION[0]);
  await player.press('Solve');
  await player.hears('One solution');
  assert.equal(await player.grid(), SOLUTION);
});

scenario('shows bad text as words, and keeps the grid', async (player) => {
  await player.open('solve');
  await player.write('r1c1', '123');
  await player.paste('<img src=x id=markup>');
  await player.hears('The puzzle cannot be read');
  assert.equal(await player.page.locator('#markup').count(), 0);
  assert.match(await player.grid(), /^123\.{78}$/);
  expectFailedRequests(player);
});
