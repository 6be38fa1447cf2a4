// Many clients at once, against a server that this test starts on loopback. Every answer is checked.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import {Agent, request} from 'node:http';
import {text} from 'node:stream/consumers';
import {test} from 'node:test';

import {dataset, gapsOf, nameOf, put, quietMistake, solutionsOf} from './puzzles.js';
import {startServer} from './server.js';

/** @typedef {{puzzle: string, solution: string, grade: string}} Sample */
/** @typedef {(route: string, fields: object, status?: number) => Promise<Result & {puzzles: Result[]}>} Ask */

const CLIENTS = 32;
const REQUESTS = 10_000;
const ROUNDS = 5;
/** After two rounds, in which the caches fill. A leak of a little over 1 KiB a request would exceed it. */
const MOST_GROWTH_KIB = 6 * 1024;

const cellOf = (/** @type {Candidate} */ {row, column}) => (row - 1) * 9 + column - 1;

/**
 * @param {Result} result
 * @param {string} solution
 */
function assertSoundSteps({steps = []}, solution) {
  assert(steps.at(-1)?.place.length);
  for (const {place, remove} of steps) {
    for (const placed of place) assert.equal(String(placed.digit), solution[cellOf(placed)]);
    for (const removed of remove) assert.notEqual(String(removed.digit), solution[cellOf(removed)]);
  }
}

/** @type {((ask: Ask, sample: Sample, index: number) => Promise<void>)[]} */
const KINDS = [
  async (ask, {puzzle, solution}) => assert.equal((await ask('solve', {puzzle})).solution, solution),
  async (ask, {puzzle, grade}) => assert.equal((await ask('grade', {puzzle})).grade, grade),
  async (ask, {puzzle, solution}) => assertSoundSteps(await ask('explain', {puzzle}), solution),
  async (ask, {puzzle, solution}) => assertSoundSteps(await ask('hint', {puzzle}), solution),
  async (ask, {puzzle, solution}) => {
    const [gap] = gapsOf(puzzle);
    assert.equal((await ask('hint', {puzzle, cell: nameOf(gap)})).cell?.digit, Number(solution[gap]));
  },
  async (ask, {puzzle, solution}) => {
    const {cell, digit} = quietMistake(puzzle, solution);
    const {wrong} = await ask('check', {puzzle, attempt: put(puzzle, cell, digit)});
    assert.deepEqual(
      wrong?.map(({row, column}) => `r${row}c${column}`),
      [nameOf(cell)],
    );
  },
  async (ask, {puzzle, solution}) => {
    const {cell, digit} = quietMistake(puzzle, solution);
    assert.equal((await ask('solve', {puzzle: put(puzzle, cell, digit)})).status, 'none');
  },
  async (ask, {puzzle}) => assert((await ask('solve', {puzzle: puzzle.slice(3)}, 400)).error),
  async (ask, _, index) => {
    const made =
      index % 10 === 0
        ? (await ask('pack', {mix: 'easy=1', format: 'json', seed: index})).puzzles[0]
        : await ask('generate', {grade: 'easy', seed: index % 2 ? index : undefined});
    assert.deepEqual(solutionsOf(made.puzzle), [made.solution]);
  },
];

/**
 * @param {string} address
 * @param {Agent} agent
 * @returns {Ask}
 */
function clientOf(address, agent) {
  return async (route, fields, status = 200) => {
    const sent = request(`${address}api/${route}`, {method: 'POST', agent}).end(JSON.stringify(fields));
    const [response] = await once(sent, 'response');
    const body = await text(response);
    assert.equal(response.statusCode, status, body);
    return JSON.parse(body);
  };
}

test(`${CLIENTS} clients get the right answer to each of ${REQUESTS} requests, and memory stays flat`, async (context) => {
  const samples = ['easy', 'medium', 'hard', 'expert', 'master'].flatMap((grade) =>
    dataset(grade, 5).map((puzzle) => ({puzzle, solution: solutionsOf(puzzle)[0], grade})),
  );
  const server = await startServer();
  context.after(() => server.stop());
  // Half of the clients keep their connection, and half make a new one each time.
  const clients = Array.from({length: CLIENTS}, (_, number) =>
    clientOf(server.address, new Agent({keepAlive: number % 2 === 0})),
  );

  const residentKib = [];
  let sent = 0;
  for (let round = 1; round <= ROUNDS; ++round) {
    const keepAsking = async (/** @type {Ask} */ ask) => {
      while (sent < (REQUESTS * round) / ROUNDS) {
        const index = sent++;
        await KINDS[index % KINDS.length](ask, samples[index % samples.length], index);
      }
    };
    await Promise.all(clients.map(keepAsking));
    residentKib.push(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])));
  }
  context.diagnostic(`resident KiB after each round: ${residentKib.join(' ')}`);
  assert(residentKib[ROUNDS - 1] - residentKib[1] < MOST_GROWTH_KIB, String(residentKib));
});
