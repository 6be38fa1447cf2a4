// The engine in WebAssembly gives what the program gives, key for key.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';

import {dataset, EASY} from '../e2e/puzzles.js';
import {load, printed, printedResults} from './engine.js';

const engine = await load();
const CLASSIC = ['easy', 'medium', 'hard', 'expert', 'master'].flatMap((grade) => dataset(grade, 100));
const OTHERS = [...dataset('extreme', 8), ...dataset('size6', 100), ...dataset('size12', 8), ...dataset('size16', 2)];
const VARIANTS = ['anti-knight', 'diagonal', 'killer', 'mixed'].flatMap((kind) => dataset(`variants/${kind}`, 5));

/**
 * @param {import('../../../src/wasm/engine/index.js').QuestionName} question
 * @param {Record<string, unknown>} fields
 * @param {string[][]} groups Each is of one size, as a file must be.
 */
async function assertSameAnswers(question, fields, ...groups) {
  for (const puzzles of groups) {
    assert.deepEqual(await engine.callMany(question, puzzles, fields), printedResults(question, fields, puzzles));
  }
}

/** @param {string[]} puzzles */
function bySize(puzzles) {
  const lengths = new Set(puzzles.map(({length}) => length));
  return [...lengths].map((length) => puzzles.filter((puzzle) => puzzle.length === length));
}

for (const scale of ['explainer', 'modern']) {
  test(`rates and explains alike on the ${scale} scale`, async () => {
    await assertSameAnswers('grade', {scale}, CLASSIC, ...bySize(OTHERS));
    await assertSameAnswers('explain', {scale}, [...dataset('master', 10), ...dataset('extreme', 3)]);
  });
}

test('solves, rates and explains variants alike', async () => {
  await assertSameAnswers('solve', {}, VARIANTS);
  // The forcing chains of the hardest take seconds.
  await assertSameAnswers('explain', {max_rating: 6.4}, VARIANTS);
});

test('answers the other questions alike', async () => {
  const ambiguous = dataset('minimal', 20).map((puzzle) => puzzle.replace(/[1-9]/, '.'));
  await assertSameAnswers('solve', {}, ambiguous, dataset('size25', 2));
  await assertSameAnswers('solve', {strategy: 'sat'}, dataset('size16', 3));
  await assertSameAnswers(
    'count',
    {limit: 5000},
    ambiguous,
    ...bySize(OTHERS)
      .map((group) => group.map((puzzle) => puzzle.replace(/[1-9]/, '.')))
      .slice(0, 2),
  );
  await assertSameAnswers('repair', {}, ambiguous.slice(0, 3));
  for (const question of /** @type {const} */ (['canon', 'minimize', 'hint', 'steps'])) {
    await assertSameAnswers(question, {}, dataset('hard', 10));
  }
});

test('makes the same puzzles from a seed', async () => {
  const orders = [
    {count: 300},
    {count: 20, symmetry: 'rotate-180', grade: 'hard'},
    {count: 3, grade: 'extreme'},
    {count: 3, scale: 'modern', grade: 'expert'},
    {count: 3, needs: 'x-wing'},
    {count: 3, clues: '21-22'},
    {count: 20, size: 4},
    {count: 10, size: 6, grade: 'medium', distinct: true},
    {count: 2, size: 12},
    {count: 1, size: 16, grade: 'easy'},
  ];
  for (const order of orders) {
    const fields = {...order, seed: Number.MAX_SAFE_INTEGER - order.count};
    assert.deepEqual(
      (await engine.generate(fields)).results,
      printedResults('generate', fields),
      JSON.stringify(order),
    );
  }
});

test('makes the same puzzles of every kind of variant', async () => {
  const {kinds} = await engine.choices();
  assert(kinds.length >= 10);
  for (const {rules, sizes} of kinds) {
    for (const {box, grades} of sizes) {
      const fields = {rules, box, grade: grades[Math.min(2, grades.length - 1)], seed: 5, count: 1};
      assert.deepEqual((await engine.generate(fields)).results, printedResults('generate', fields), `${rules} ${box}`);
    }
  }
});

test('writes the same packs, byte for byte', async () => {
  for (const to of ['json', 'csv', 'sdm', 'opensudoku']) {
    const fields = {mix: 'easy=4,expert=2', seed: 9007199254740991n, title: 'Été <1>', to};
    assert.equal((await engine.packFile(fields)).text, printed('pack', {...fields, output: '-'}));
  }
});

test('reads XML, and counts covers and tilings', async () => {
  const xml = `<opensudoku><game data="${EASY.replaceAll('.', '0')}"/></opensudoku>`;
  assert.equal((await engine.solve({puzzle: xml})).puzzle, EASY);
  const declared = `<?xml version="1.0" encoding="ISO-8859-1"?>${xml}`;
  assert.equal((await engine.solve({puzzle: declared})).puzzle, EASY);
  const read = (/** @type {string} */ name) =>
    readFileSync(new URL(`../../../datasets/cover/${name}.dlx`, import.meta.url), 'utf8');
  // Published counts, which datasets/cover/expected.tsv cites.
  const counts = {queens10: 724, domino6x6: 6728, langford8: 300, bell9: 21147, asm6: 7436, matrices6: 67950};
  for (const [name, count] of Object.entries(counts)) {
    for (const strategy of ['auto', 'dlx', 'bitset', 'sparse', 'memo']) {
      const counted = await engine.cover({problem: read(name), count: true, strategy});
      assert.equal(counted.count, String(count), `${name} by ${strategy}`);
    }
    assert.equal((await engine.cover({problem: read(name), limit: 1})).results.length, 1);
  }
  const cheapest = await engine.cover({problem: read('costqueens10'), min_cost: true});
  assert.equal(cheapest.cost, printedResults('cover', {min_cost: true}, [read('costqueens10')])[0].cost);
  assert.equal((await engine.tile({board: '3x20', pieces: 'pentominoes', count: true, distinct: true})).count, '2');
});
