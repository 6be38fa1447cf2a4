// The package's functions: batches, errors, Workers and cancelling.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {PACKAGE} from '../e2e/file-host.js';
import {dataset, EASY, MASTER, put, solutionsOf} from '../e2e/puzzles.js';
import {load, printed, QuadrilleError} from './engine.js';

const [SOLUTION] = solutionsOf(EASY);
/** It would take years. */
const ENDLESS = {puzzle: '.'.repeat(81)};

for (const workers of [0, 2]) {
  const engine = await load({workers});

  test(`with ${workers} Workers, has a function for each route`, async () => {
    assert.equal((await engine.solve({puzzle: EASY})).solution, SOLUTION);
    assert.equal(
      (await engine.solve({puzzle: Uint8Array.from(EASY, (digit) => Number(digit) || 0)})).solution,
      SOLUTION,
    );
    assert.equal((await engine.check({puzzle: EASY, attempt: SOLUTION})).verdict, 'solved');
    assert.equal((await engine.generate({grade: 'hard'})).grade, 'hard');
    assert.notEqual((await engine.generate()).puzzle, (await engine.generate()).puzzle);
    assert.equal((await engine.pack({mix: {easy: 2, hard: 1}})).puzzles.length, 3);
    assert.match((await engine.pack({count: 2, format: 'sdm'})).text, /^(\d{81}\r\n){2}$/);
    const {results} = await engine.operations();
    assert.deepEqual(
      results.map(({operation}) => operation).filter((name) => !(name in engine)),
      ['merge'],
    );
  });

  test(`with ${workers} Workers, solves a batch in order, whatever is in it`, async () => {
    const good = dataset('minimal', 5000);
    const odd = [
      [put(EASY, 0, '.').replace(/\d/g, (digit, cell) => (cell < 60 ? '.' : digit)), 'multiple'],
      [put(EASY, 1, '4'), 'none'],
      ['1.3..4.22..3.3.1', 'unique'],
      [EASY.replace(/.{9}/g, '$&\r\n'), 'unique'],
      [dataset('variants/killer', 1)[0], 'unique'],
      [EASY.slice(1), 'invalid'],
      [`${EASY.slice(0, 40)}\0${EASY.slice(40)}`, 'invalid'],
      ['', 'invalid'],
      [null, 'invalid'],
    ];
    /** @type {any[]} */
    const oddPuzzles = odd.map(([puzzle]) => puzzle);
    /** @type {number[]} */
    const shares = [];
    const onProgress = (/** @type {number} */ share) => void shares.push(share);
    const {solutions, statuses, errors} = await engine.solveMany(
      [...oddPuzzles, ...good, ...oddPuzzles],
      {},
      {onProgress},
    );
    const expected = odd.map(([, status]) => status);
    assert.deepEqual(statuses, [...expected, ...good.map(() => 'unique'), ...expected]);
    assert.deepEqual(solutions.slice(odd.length, -odd.length), printed('solve', {}, good).trimEnd().split('\n'));
    assert.deepEqual(solutions.slice(0, 4), [null, null, '1234341221434321', SOLUTION]);
    assert.deepEqual(
      errors.map(({index}) => index),
      [5, 6, 7, 8, 5014, 5015, 5016, 5017],
    );
    assert.match(errors[0].error, /80/);
    assert.equal(shares.at(-1), 1);
    assert.deepEqual(await engine.solveMany([]), {solutions: [], statuses: [], errors: []});
    assert.deepEqual((await engine.solveMany([oddPuzzles[0]], {first: true})).statuses, ['solved']);
    assert.deepEqual((await engine.solveMany([EASY], {rules: 'anti-king'})).statuses, ['none']);
    assert.deepEqual((await engine.solveMany([EASY], {strategy: 'dlx'})).solutions, [SOLUTION]);
    const graded = await engine.gradeMany(new Set([MASTER, 'nonsense', EASY]));
    assert.deepEqual(
      graded.map(({grade, status}) => grade ?? status),
      ['master', 'invalid', 'easy'],
    );
  });

  test(`with ${workers} Workers, names the cause of a bad request and goes on`, async () => {
    /** @type {[Promise<unknown>, RegExp][]} */
    const cases = [
      [engine.solve({puzzle: '123'}), /cannot be read/],
      [engine.solve({puzzle: EASY, colour: 'red'}), /no field 'colour'/],
      [engine.generate({seed: NaN}), /'seed' must be a finite number/],
      [engine.call('paint'), /no operation 'paint'/],
      [engine.call('merge', {shards: ['a']}), /reads files/],
      [engine.pack({count: 1, to: 'pdf'}), /pdf/i],
      [engine.solveMany(EASY), /array of puzzles/],
      [engine.solveMany([EASY], {puzzle: EASY}), /no 'puzzle'/],
    ];
    const check = (/** @type {(typeof cases)[0]} */ [call, message]) =>
      assert.rejects(call, {name: QuadrilleError.name, code: 'bad_request', message});
    await Promise.all(cases.map(check));
    assert.equal((await engine.solve({puzzle: EASY})).solution, SOLUTION);
  });
}

test('takes a variant in every form, or says why not', async () => {
  const engine = await load();
  const {puzzle, solution} = await engine.generate({rules: ['killer', 'diagonal'], size: 6, seed: 1});
  const link = (await engine.convert({puzzle, to: 'fpuzzles'})).text;
  const forms = [puzzle, JSON.parse(puzzle), link];
  for (const form of forms) assert.equal((await engine.solve({puzzle: form})).solution, solution);
  assert.deepEqual((await engine.solveMany([EASY, ...forms])).solutions, [SOLUTION, solution, solution, solution]);
  assert.equal((await engine.gradeMany([puzzle]))[0].scale, 'modern');
  assert.equal((await engine.check({puzzle, attempt: solution})).verdict, 'solved');
  const [{row, column, digit}] = (await engine.hint({puzzle})).steps?.at(-1)?.place ?? [];
  assert.equal(String(digit), solution?.[6 * row + column - 7]);
  assert.equal((await engine.pack({puzzle})).puzzles[0].puzzle, puzzle);
  await assert.rejects(engine.canon({puzzle}), {code: 'bad_request', message: /variant/});
  await assert.rejects(engine.pack({puzzle, to: 'sdm'}), {code: 'bad_request', message: /variant/});
});

test('keeps to a time limit, and names the grade that a pack could not finish', async () => {
  const engine = await load({timeout: 0.1});
  assert.equal((await engine.count(ENDLESS)).status, 'timeout');
  const pack = engine.pack({box: '2x3', mix: 'easy=1,extreme=200', timeout: 0.1, seed: 1});
  await assert.rejects(pack, {code: 'limit_reached', message: /extreme/});
});

test('cancels one call and loses no other', async () => {
  const engine = await load({workers: 1});
  const [running, waiting] = [new AbortController(), new AbortController()];
  const calls = Promise.allSettled([
    engine.count(ENDLESS, {signal: running.signal}),
    engine.count(ENDLESS, {signal: waiting.signal}),
    engine.solve({puzzle: EASY}, {signal: AbortSignal.abort()}),
    engine.solve({puzzle: EASY}),
  ]);
  waiting.abort();
  running.abort();
  const ends = (await calls).map((end) => (end.status === 'fulfilled' ? end.value.solution : end.reason.name));
  assert.deepEqual(ends, ['AbortError', 'AbortError', 'AbortError', SOLUTION]);
});

test('answers beside a long call, until it is closed', async () => {
  const engine = await load({workers: 2, wasm: readFileSync(join(PACKAGE, 'quadrille.wasm'))});
  const endless = engine.count(ENDLESS);
  assert.equal((await engine.solve({puzzle: EASY})).solution, SOLUTION);
  engine.close();
  await assert.rejects(endless, /closed/);
  await assert.rejects(engine.solve({puzzle: EASY}), /closed/);
});

test('says why it cannot be loaded', async () => {
  await assert.rejects(load({wasm: join(PACKAGE, 'LICENSE')}), {code: 'failed', message: /could not be loaded/});
  await assert.rejects(load({workers: -1}), /whole number/);
  await assert.rejects(load(/** @type {object} */ ({worker: true})), /no option 'worker'/);
});
