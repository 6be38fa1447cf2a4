// Grids as the text that the engine reads and writes.

import {Geometry, MAX_SIDE, only} from './geometry.js';
import {digitsOf, newPosition} from './position.js';

/**
 * @param {Position} position
 * @param {number} digit
 */
export function symbolOf({symbols}, digit) {
  return symbols ? symbols[digit - 1] : String(digit);
}

/** @param {Position} position */
export function usesLongNumbers({symbols, geometry}) {
  return !symbols && geometry.side > 9;
}

/**
 * @param {Position} position
 * @param {number[]} digits
 */
function writeDigits(position, digits) {
  return digits.map((digit) => (digit ? symbolOf(position, digit) : '.')).join(usesLongNumbers(position) ? ' ' : '');
}

/**
 * @param {Position} position Gives the notation.
 * @param {string} line A grid from the server.
 */
export function readDigits(position, line) {
  const words = usesLongNumbers(position) ? line.trim().split(/\s+/) : [...line];
  return words.map((word) => (position.symbols ? position.symbols.indexOf(word) + 1 : Number(word) || 0));
}

/**
 * A pencil-mark puzzle is written with a place for every digit of every cell.
 * @param {Position} position
 */
function writePuzzle(position) {
  const {geometry, givens, marks} = position;
  if (geometry.variant) {
    const named = givens.flatMap((digit, cell) => (digit ? [[geometry.cellName(cell), digit]] : []));
    return JSON.stringify({...geometry.variant.puzzle, givens: Object.fromEntries(named)});
  }
  if (!marks) return writeDigits(position, givens);
  const sets = marks.map((set, cell) => (givens[cell] ? only(givens[cell]) : set));
  const places = sets.flatMap((set) => geometry.digits.map((digit) => (set & only(digit) ? digit : 0)));
  return writeDigits(position, places);
}

/**
 * The fields that tell the server which puzzle is meant.
 * @param {Position} position
 * @returns {Record<string, string>}
 */
export function puzzleFields(position) {
  const {geometry, symbols} = position;
  return {puzzle: writePuzzle(position), ...(geometry.box && {box: geometry.box}), ...(symbols && {symbols})};
}

/** @param {Position} position */
export function attemptFields(position) {
  return {...puzzleFields(position), attempt: writeDigits(position, digitsOf(position))};
}

/** @param {string} box */
function geometryToShow(box) {
  const geometry = Geometry.of(box);
  if (!geometry)
    throw new Error(`This page shows grids up to ${MAX_SIDE}×${MAX_SIDE}. Use the command line for larger.`);
  return geometry;
}

/** @param {Result} generated A classic puzzle. */
export function positionFromResult({box = '3x3', puzzle}) {
  const blank = newPosition(geometryToShow(box));
  return {...blank, givens: readDigits(blank, puzzle)};
}

/** @param {Reading} reading */
export function positionFromReading({box, symbols, givens, marks, variant}) {
  const geometry = variant ? Geometry.ofVariant(variant) : geometryToShow(box);
  return newPosition(geometry, {
    symbols: symbols === geometry.digits.join('') ? '' : symbols,
    givens,
    marks: marks?.map((digits) => digits.reduce((set, digit) => set | only(digit), 0)) ?? null,
  });
}
