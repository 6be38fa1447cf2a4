// The saved form needs no browser, so it is tested against every kind of damage here.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';

import {decode, encode} from '../../../src/web/page/model/saved.js';

const SAVED = readFileSync(new URL('../fixtures/game-v1.json', import.meta.url), 'utf8').trim();
const FIELDS = JSON.parse(SAVED);

test('a version 1 game is read whole, and written back the same', () => {
  const {history, fault} = decode(SAVED);
  assert(history);
  assert.equal(fault, undefined);
  assert.equal(encode(history), SAVED);
});

test('a game cut short anywhere is known to be damaged, and keeps the entries that it still holds', () => {
  for (let length = 0; length < SAVED.length; ++length) {
    const {history, fault} = decode(SAVED.slice(0, length));
    assert.equal(fault, 'damaged');
    if (length >= SAVED.indexOf(',"notes"')) assert.deepEqual(history?.position.entries, FIELDS.entries);
  }
});

test('one bad field costs no other', () => {
  for (const name of Object.keys(FIELDS)) {
    for (const bad of [-1, '<b>', [99.5], {}]) {
      const {history, fault} = decode(JSON.stringify({...FIELDS, [name]: bad}));
      assert.equal(fault, 'damaged', `${name} as ${bad}`);
      for (const layer of /** @type {const} */ (['givens', 'entries', 'notes'])) {
        if (layer !== name)
          assert.deepEqual(history?.position[layer], FIELDS[layer], `${layer}, with ${name} as ${bad}`);
      }
    }
  }
});

test('one bad entry costs no other', () => {
  const {history} = decode(JSON.stringify({...FIELDS, entries: FIELDS.entries.with(2, 10)}));
  assert.deepEqual(history?.position.entries, FIELDS.entries);
});

test('a newer version, or text that is no game, is not guessed at', () => {
  assert.deepEqual(decode(JSON.stringify({...FIELDS, version: 2})), {fault: 'newer'});
  for (const text of ['', 'null', '7', '[]', 'game']) assert.deepEqual(decode(text), {fault: 'damaged'});
});
