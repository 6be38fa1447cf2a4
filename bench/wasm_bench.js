// Times the npm package under Node against the program, each on one thread.
// Usage: node bench/wasm_bench.js solve|grade FILE...    Each file has a 9x9 puzzle at the start of each line.

import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {basename} from 'node:path';

import {PROGRAM} from '../tests/web/e2e/server.js';
import {load} from '../tests/web/package/engine.js';

/** A file is repeated until it takes this long, so that starting the program does not count. */
const LEAST_SECONDS = 0.3;
const RUNS = 3;

const [question, ...files] = process.argv.slice(2);
if (!['solve', 'grade'].includes(question)) throw new Error('usage: node bench/wasm_bench.js solve|grade FILE...');
const engine = await load();
const answer = question === 'solve' ? engine.solveMany : engine.gradeMany;

/** @param {() => unknown} work */
async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** @type {Record<string, object>} */
const table = {};
for (const file of files) {
  const lines = readFileSync(file, 'utf8').match(/^[.\d]{81}/gm) ?? [];
  await answer(lines);
  const copies = Math.ceil(LEAST_SECONDS / (await secondsFor(() => answer(lines))));
  const puzzles = Array(copies).fill(lines).flat();
  const input = puzzles.join('\n');
  // The program's exit status is 1 if a puzzle is ambiguous.
  const script = '"$0" "$1" --threads 1 --quiet >/dev/null; [ $? -le 1 ]';
  let [wasm, native] = [Infinity, Infinity];
  for (let run = 0; run < RUNS; ++run) {
    wasm = Math.min(wasm, await secondsFor(() => answer(puzzles)));
    const options = {input, stdio: /** @type {const} */ ('pipe')};
    native = Math.min(native, await secondsFor(() => execFileSync('sh', ['-c', script, PROGRAM, question], options)));
  }
  const each = (/** @type {number} */ seconds) => Number(((seconds * 1e6) / puzzles.length).toPrecision(3));
  table[basename(file)] = {
    'Node µs': each(wasm),
    'program µs': each(native),
    ratio: Number((wasm / native).toFixed(2)),
  };
}
console.table(table);
