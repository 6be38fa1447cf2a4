// The saved form needs no browser, so it is tested against every kind of damage here.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';

import {Geometry} from '../../../src/web/page/model/geometry.js';
import {EditHistory} from '../../../src/web/page/model/history.js';
import {newPosition, withEntry} from '../../../src/web/page/model/position.js';
import {decode, encode} from '../../../src/web/page/model/saved.js';

const SAVED = readFileSync(new URL('../fixtures/game-v1.json', import.meta.url), 'utf8').trim();
const VARIANT = readFileSync(new URL('../fixtures/game-v2.json', import.meta.url), 'utf8').trim();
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
  assert.deepEqual(decode(JSON.stringify({...FIELDS, version: 3})), {fault: 'newer'});
  for (const text of ['', 'null', '7', '[]', 'game']) assert.deepEqual(decode(text), {fault: 'damaged'});
});

test('a version 2 game is read whole, with its rules and its oldest moves', () => {
  const {history, fault} = decode(VARIANT);
  assert(history);
  assert.equal(fault, undefined);
  const {geometry, entries} = history.position;
  assert.deepEqual([geometry.name, history.kind, history.seconds], ['killer 6×6', 'killer', 75]);
  assert.deepEqual(
    [...history.past, {entries}].map((position) => position.entries.slice(0, 2).join('')),
    ['00', '30', '34'],
  );
  assert.deepEqual(decode(encode(history)), {history});
});

test('a variant is saved as version 2, even if only Undo leads back to it', () => {
  const {history} = decode(VARIANT);
  assert(history);
  history.edit(newPosition(Geometry.classic));
  assert.equal(JSON.parse(encode(history)).version, 2);
});

test('a damaged variant opens with its rules, or not at all', () => {
  const fields = JSON.parse(VARIANT);
  const texts = [
    ...Array.from({length: VARIANT.length / 7}, (_, part) => VARIANT.slice(0, 7 * part)),
    ...Object.keys(fields).map((name) => JSON.stringify({...fields, [name]: -1})),
    ...['puzzle', 'side', 'rows', 'cells', 'peers', 'margin', 'decorations'].map((name) =>
      JSON.stringify({...fields, variants: [{...fields.variants[0], [name]: [[99]]}]}),
    ),
  ];
  for (const text of texts) {
    const {history, fault} = decode(text);
    assert.equal(fault, 'damaged');
    assert(!history || history.position.geometry.variant);
  }
  const {history} = decode(VARIANT.slice(0, VARIANT.indexOf('"future"')));
  assert.deepEqual(history?.position.entries, fields.entries);
});

test('a long history comes back whole, through changes of size, in a form that version 1 can read', () => {
  const history = new EditHistory();
  for (let move = 1; move <= 600; ++move) {
    const {position} = history;
    const {cells, side} = position.geometry;
    const other = Geometry.of(Geometry.boxes[move % 5]);
    assert(other);
    if (move % 70 === 0)
      history.edit(newPosition(other, {draft: move, marks: move % 140 ? null : other.cells.map(() => 3)}));
    else history.edit(withEntry(position, (move * 7) % cells.length, (move % side) + 1));
  }
  for (let move = 0; move < 100; ++move) history.undo();
  const text = encode(history);
  assert.deepEqual(decode(text), {history});
  const {version, past, future} = JSON.parse(text);
  assert.deepEqual([version, past.length, future.length], [1, 50, 50]);
  assert.deepEqual(decode(encode(history, 60)).history?.past, history.past.slice(-60));
});
