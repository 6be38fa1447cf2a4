// The released names of the package. Add to them, and never take away. fixtures/app/names.ts has those of its types.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {PACKAGE} from '../e2e/file-host.js';
import {load} from './engine.js';

const ROUTES = readFileSync(new URL('../fixtures/route-fields.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(' '));
const OTHERS = ['call', 'callMany', 'choices', 'close', 'gradeMany', 'packFile', 'solveMany'];

test('has each released function', async () => {
  const engine = await load();
  for (const name of [...ROUTES.map(([route]) => route), ...OTHERS]) {
    assert.equal(typeof Reflect.get(engine, name), 'function', name);
  }
});

test('declares each released field', () => {
  const declared = readFileSync(join(PACKAGE, 'fields.d.ts'), 'utf8');
  for (const [route, ...fields] of ROUTES) {
    const [members] = declared.split(`\n  ${route}: {`)[1].split('\n  };');
    for (const field of fields) assert(members.includes(`\n    ${field}?: `), `${route}: ${field}`);
  }
});

test('keeps its entry points', () => {
  const {exports} = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  for (const path of ['.', './quadrille.wasm', './package.json']) assert(path in exports, path);
  // A page with no bundler imports this one by name.
  assert.equal(exports['.'].default, './browser.js');
});
