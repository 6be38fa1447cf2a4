// The page works out houses and peers by itself, so that it can show a saved game at once. They must be the engine's.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {test} from 'node:test';

import {Geometry, MAX_SIDE} from '../../../src/web/page/model/geometry.js';
import {PROGRAM} from './server.js';

const LENGTHS = [2, 3, 4, 5, 6];

for (const [rows, columns] of LENGTHS.flatMap((rows) => LENGTHS.map((columns) => [rows, columns]))) {
  if (rows * columns > MAX_SIDE) continue;
  test(`each cell of ${rows}x${columns} boxes is in the houses that the engine puts it in`, () => {
    const geometry = Geometry.of(`${rows}x${columns}`);
    assert(geometry);
    const input = geometry.cells.map(() => '.').join(' ');
    const problem = execFileSync(PROGRAM, ['encode', '--box', geometry.box], {input, maxBuffer: 2 ** 24});
    const options = [...String(problem).matchAll(/^(r\d+c\d+) R(\d+)#1 C(\d+)#1 B(\d+)#1$/gm)];
    assert.deepEqual(
      geometry.places.map(({row, column, box}, cell) => [geometry.cellName(cell), row, column, box].join()),
      options.map((option) => option.slice(1).join()),
    );
  });
}
