// Puzzles from datasets/, and a 9x9 solver that shares nothing with the product.

import {readFileSync} from 'node:fs';

export const EASY = '4..892.1338...4..6..96...4..1.24...7.47.1.9...53..71...3.4.56.9..8...4216..12..75';
export const MASTER = '..3.8..5.82.....1.....23...91.6........15.97.........65..8.7.2..9.....634.......9';

/**
 * @param {string} name
 * @param {number} count
 */
export function dataset(name, count) {
  const lines = readFileSync(new URL(`../../../datasets/${name}.txt`, import.meta.url), 'utf8').split('\n');
  return lines.filter((line) => line && !line.startsWith('#')).slice(0, count);
}

const CELLS = Array.from({length: 81}, (_, cell) => cell);
const housesOf = (/** @type {number} */ cell) => [
  Math.floor(cell / 9),
  cell % 9,
  Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
];
const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => housesOf(other).some((house, kind) => house === housesOf(cell)[kind])),
);

/** @param {number} cell */
export function nameOf(cell) {
  return `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
}

/** @param {string} grid */
export function gapsOf(grid) {
  return CELLS.filter((cell) => grid[cell] === '.');
}

/**
 * @param {string} grid
 * @param {number} cell
 * @param {string} symbol
 */
export function put(grid, cell, symbol) {
  return grid.slice(0, cell) + symbol + grid.slice(cell + 1);
}

/**
 * The digits that would clash with nothing.
 * @param {string} grid
 * @param {number} cell
 */
export function openDigits(grid, cell) {
  const seen = PEERS[cell].map((peer) => grid[peer]);
  return [...'123456789'].filter((digit) => !seen.includes(digit));
}

/**
 * @param {string} grid With no clash.
 * @returns {string[]} At most two.
 */
export function solutionsOf(grid) {
  const choices = gapsOf(grid).map((cell) => ({cell, digits: openDigits(grid, cell)}));
  if (choices.length === 0) return [grid];
  const {cell, digits} = choices.reduce((best, choice) => (choice.digits.length < best.digits.length ? choice : best));
  const found = [];
  for (const digit of digits) {
    if (found.length < 2) found.push(...solutionsOf(put(grid, cell, digit)));
  }
  return found.slice(0, 2);
}

/**
 * A wrong entry that only the solution can show to be wrong.
 * @param {string} puzzle
 * @param {string} solution
 */
export function quietMistake(puzzle, solution) {
  const [cell] = gapsOf(puzzle).filter((gap) => openDigits(puzzle, gap).length > 1);
  const [digit] = openDigits(puzzle, cell).filter((open) => open !== solution[cell]);
  return {cell, digit};
}

/** A 6x6 killer with no givens. */
export const KILLER =
  '.Shape~6x6.Cage~6~R1C1~R2C1~R3C1.Cage~9~R1C2~R1C3.Cage~14~R1C4~R2C4~R3C4~R3C5.Cage~9~R1C5~R2C5.Cage~5~R1C6~R2C6.Cage~7~R2C2~R2C3.Cage~8~R3C2~R3C3.Cage~13~R3C6~R4C5~R4C6.Cage~9~R4C1~R4C2.Cage~8~R4C3~R4C4~R5C3.Cage~8~R5C1~R5C2.Cage~12~R5C4~R5C5~R5C6~R6C6.Cage~8~R6C1~R6C2.Cage~10~R6C3~R6C4~R6C5';
export const KILLER_SOLUTION = '345261216534162345453126534612621453';
