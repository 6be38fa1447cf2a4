// The saved form of a history, described in docs/web.md, and the recovery of a damaged one.

import {changesBetween, withChanges} from './changes.js';
import {isSolved, recordClashes} from './clashes.js';
import {Geometry} from './geometry.js';
import {newPosition} from './position.js';
import {EditHistory} from './history.js';
import {isVariant} from './saved-variant.js';

/** @typedef {Record<string, unknown>} Fields */

/** A reader of the first version would take a variant for a plain grid. It loses nothing vital of any other game. */
const CLASSIC_VERSION = 1;
const VARIANT_VERSION = 2;
/** This many moves each way are saved as whole positions, and the rest as changes. */
const WHOLE_MOVES = 50;
const MOST_DRAFTS = 1_000_000;
const USUAL_BOXES = ['2x2', '2x3', '3x3', '3x4', '4x4'];

/**
 * Leaves out the fields that are zero, false or empty.
 * @param {Fields} fields
 */
function unlessEmpty(fields) {
  const isWorthSaving = (/** @type {unknown} */ value) => (Array.isArray(value) ? value.length > 0 : value);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isWorthSaving(value)));
}

/**
 * What matters most comes first, so that it survives if the text is cut short.
 * @param {EditHistory} history
 * @param {number} [mostMoves] To undo, and to redo.
 */
export function encode(history, mostMoves = Infinity) {
  const {position, seconds, hints, grade, autoCandidates, id, kind, paused, pencil, writesClues} = history;
  /** @type {Variant[]} */
  const variants = [];
  /** @type {(position: Position) => Fields} */
  const fieldsOf = ({geometry: {box, variant}, symbols, givens, marks, entries, notes, struck, draft}) => {
    if (variant && !variants.includes(variant)) variants.push(variant);
    const shape = variant ? {variant: variants.indexOf(variant)} : {box};
    return {...shape, symbols, givens, marks, entries, notes, struck, ...(draft && {draft})};
  };
  const current = fieldsOf(position);
  const [past, future] = [history.past, history.future].map((positions) => {
    const all = positions.slice(Math.max(0, positions.length - mostMoves)).map(fieldsOf);
    const changes = all.slice(0, -WHOLE_MOVES).map((fields, index) => changesBetween(all[index + 1], fields));
    return {whole: all.slice(-WHOLE_MOVES), changes};
  });
  const solved = position.geometry.variant !== null && isSolved(position);
  return JSON.stringify({
    version: variants.length > 0 ? VARIANT_VERSION : CLASSIC_VERSION,
    ...current,
    seconds: Math.floor(seconds),
    hints,
    grade,
    autoCandidates,
    ...unlessEmpty({id, kind, paused, pencil, writesClues, solved, variants}),
    past: past.whole,
    future: future.whole,
    ...unlessEmpty({earlier: past.changes, later: future.changes}),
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
  const [current, variants] = text.split(',"past"')[0].split('"variants":');
  const fields = [...current.matchAll(/"(\w+)":\s*(?:\[([^[\]"]*)(\])?|("[^"]*"|\w+))/g)];
  const plainFields = Object.fromEntries(
    fields.map(([, name, list, closed, plain]) => {
      if (list === undefined) return [name, parse(plain)];
      // The last number of an unclosed list may have lost a figure.
      const values = list.split(',').slice(0, closed ? undefined : -1);
      return [name, values.map(parse)];
    }),
  );
  return {...plainFields, variants: variants && parse(variants)};
}

/** Reads fields one by one, putting a default in the place of each bad one. */
class FieldReader {
  damaged = false;
  #variants;

  /** @param {(Geometry | undefined)[] | null} variants Those that were saved; null if the text can hold none. */
  constructor(variants) {
    this.#variants = variants;
  }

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
  geometry({box, variant, givens, entries}) {
    const named = typeof variant === 'number' ? this.#variants?.[variant] : Geometry.of(box);
    if (named) return named;
    this.damaged = true;
    // A variant is never opened without its rules.
    if (this.#variants || variant !== undefined) return undefined;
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
      draft: this.count(fields.draft ?? 0, MOST_DRAFTS),
    });
  }

  /**
   * A list with any fault is dropped, since undoing into it would lose entries.
   * @param {unknown} whole
   * @param {unknown} changes Those that lie beyond the whole ones, each as it differs from the next.
   */
  positions(whole, changes = []) {
    const inner = new FieldReader(this.#variants);
    const saved = inner.list(whole).toReversed();
    for (const change of inner.list(changes).toReversed()) {
      const next = saved.at(-1);
      saved.push(isObject(next) && isObject(change) ? withChanges(next, change) : undefined);
    }
    const positions = saved.flatMap((fields) => inner.position(fields) ?? []);
    if (!inner.damaged && positions.length === saved.length) return positions.reverse();
    this.damaged = true;
    return [];
  }

  /** @param {Fields} fields */
  history(fields) {
    const position = this.position(fields);
    if (!position) return undefined;
    const {id = 0, kind = '', paused = false, pencil = false, writesClues = [], solved = false} = fields;
    if (this.value(solved, false)) recordClashes(position, []);
    return Object.assign(new EditHistory(position), {
      seconds: this.count(fields.seconds),
      hints: this.count(fields.hints),
      grade: this.value(fields.grade, '', (grade) => /^[a-z]{0,12}$/.test(grade)),
      autoCandidates: this.value(fields.autoCandidates, false),
      id: this.count(id),
      kind: this.value(kind, ''),
      paused: this.value(paused, false),
      pencil: this.value(pencil, false),
      writesClues: this.list(writesClues).map((flag) => this.value(flag ?? false, false)),
      past: this.positions(fields.past, fields.earlier),
      future: this.positions(fields.future, fields.later),
    });
  }
}

/** @param {Fields} fields */
function variantsIn({version, variants}) {
  if (!Array.isArray(variants)) return version === VARIANT_VERSION ? [] : null;
  return variants.map((variant) => (isVariant(variant) ? Geometry.ofVariant(variant) : undefined));
}

/**
 * @param {string} text
 * @returns {{history?: EditHistory, fault?: 'damaged' | 'newer'}} A damaged history holds all that could be read.
 */
export function decode(text) {
  const whole = parse(text);
  const fields = isObject(whole) ? whole : extractFields(text);
  if (typeof fields.version === 'number' && fields.version > VARIANT_VERSION) return {fault: 'newer'};

  const reader = new FieldReader(variantsIn(fields));
  const history = reader.history(fields);
  if (!history) return {fault: 'damaged'};
  const isKnownVersion = fields.version === CLASSIC_VERSION || fields.version === VARIANT_VERSION;
  if (fields === whole && isKnownVersion && !reader.damaged) return {history};
  const {geometry, givens, entries} = history.position;
  return geometry.variant || [...givens, ...entries].some(Boolean) ? {history, fault: 'damaged'} : {fault: 'damaged'};
}
