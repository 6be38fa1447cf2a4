// The saved form of a history, described in docs/web.md, and the recovery of a damaged one.

import {Geometry} from './geometry.js';
import {newPosition} from './position.js';
import {EditHistory} from './history.js';

/** @typedef {Record<string, unknown>} Fields */

const VERSION = 1;
const SAVED_MOVES = 50;
const USUAL_BOXES = ['2x2', '2x3', '3x3', '3x4', '4x4'];

/** @param {Position} position */
function positionFields({geometry, symbols, givens, marks, entries, notes, struck}) {
  return {box: geometry.box, symbols, givens, marks, entries, notes, struck};
}

/**
 * What matters most comes first, so that it survives if the text is cut short.
 * @param {EditHistory} history
 */
export function encode({position, seconds, hints, grade, autoCandidates, past, future}) {
  return JSON.stringify({
    version: VERSION,
    ...positionFields(position),
    seconds: Math.floor(seconds),
    hints,
    grade,
    autoCandidates,
    past: past.slice(-SAVED_MOVES).map(positionFields),
    future: future.slice(-SAVED_MOVES).map(positionFields),
  });
}

/**
 * @param {string} text
 * @returns {unknown} Nothing if it is not JSON.
 */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * @param {unknown} value
 * @returns {value is Fields}
 */
function isObject(value) {
  return typeof value === 'object' && value !== null;
}

/**
 * Picks the plain values and lists out of text that is no longer JSON.
 * @param {string} text
 * @returns {Fields}
 */
function extractFields(text) {
  const [current] = text.split('"past"');
  const fields = [...current.matchAll(/"(\w+)":\s*(?:\[([^[\]"]*)(\])?|("[^"]*"|\w+))/g)];
  return Object.fromEntries(
    fields.map(([, name, list, closed, plain]) => {
      if (list === undefined) return [name, parse(plain)];
      // The last number of an unclosed list may have lost a figure.
      const values = list.split(',').slice(0, closed ? undefined : -1);
      return [name, values.map(parse)];
    }),
  );
}

/** Reads fields one by one, putting a default in the place of each bad one. */
class FieldReader {
  damaged = false;

  /**
   * @template Value
   * @param {unknown} value
   * @param {Value} fallback Also gives the type.
   * @param {(value: Value) => boolean} [isValid]
   * @returns {Value}
   */
  value(value, fallback, isValid = () => true) {
    const typed = /** @type {Value} */ (value);
    if (typeof value === typeof fallback && isValid(typed)) return typed;
    this.damaged = true;
    return fallback;
  }

  /**
   * @param {unknown} value
   * @param {number} [most]
   * @param {number} [fallback]
   */
  count(value, most = Number.MAX_SAFE_INTEGER, fallback = 0) {
    return this.value(value, fallback, (number) => Number.isInteger(number) && number >= 0 && number <= most);
  }

  /** @param {unknown} value */
  list(value) {
    return this.value(value, /** @type {unknown[]} */ ([]), Array.isArray);
  }

  /** @param {Fields} fields */
  geometry({box, givens, entries}) {
    const named = Geometry.of(box);
    if (named) return named;
    this.damaged = true;
    const lengths = [this.list(givens).length, this.list(entries).length];
    return USUAL_BOXES.map(Geometry.of).find((usual) => usual && lengths.includes(usual.cells.length));
  }

  /** @param {unknown} fields */
  position(fields) {
    if (!isObject(fields)) return undefined;
    const geometry = this.geometry(fields);
    if (!geometry) return undefined;
    const {side, allDigits, cells} = geometry;
    const layer = (/** @type {string} */ name, /** @type {number} */ most, fallback = 0) => {
      const values = this.list(fields[name]);
      return cells.map((cell) => this.count(values[cell], most, fallback));
    };
    const isAlphabet = (/** @type {string} */ text) => text.length === side && new Set(text).size === side;
    return newPosition(geometry, {
      symbols: this.value(fields.symbols, '', (text) => !text || isAlphabet(text)),
      givens: layer('givens', side),
      marks: fields.marks ? layer('marks', allDigits, allDigits) : null,
      entries: layer('entries', side),
      notes: layer('notes', allDigits),
      struck: layer('struck', allDigits),
    });
  }

  /**
   * A list with any fault is dropped, since undoing into it would lose entries.
   * @param {unknown} value
   */
  positions(value) {
    const inner = new FieldReader();
    const saved = inner.list(value);
    const positions = saved.flatMap((fields) => inner.position(fields) ?? []);
    if (!inner.damaged && positions.length === saved.length) return positions;
    this.damaged = true;
    return [];
  }
}

/**
 * @param {string} text
 * @returns {{history?: EditHistory, fault?: 'damaged' | 'newer'}} A damaged history holds all that could be read.
 */
export function decode(text) {
  const whole = parse(text);
  const fields = isObject(whole) ? whole : extractFields(text);
  if (typeof fields.version === 'number' && fields.version > VERSION) return {fault: 'newer'};

  const reader = new FieldReader();
  const position = reader.position(fields);
  if (!position) return {fault: 'damaged'};
  const history = new EditHistory(position);
  history.seconds = reader.count(fields.seconds);
  history.hints = reader.count(fields.hints);
  history.grade = reader.value(fields.grade, '', (grade) => /^[a-z]{0,12}$/.test(grade));
  history.autoCandidates = reader.value(fields.autoCandidates, false);
  history.past = reader.positions(fields.past);
  history.future = reader.positions(fields.future);
  if (fields === whole && fields.version === VERSION && !reader.damaged) return {history};
  return [...position.givens, ...position.entries].some(Boolean) ? {history, fault: 'damaged'} : {fault: 'damaged'};
}
