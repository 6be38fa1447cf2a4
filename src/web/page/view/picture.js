// Decides how each cell looks and what a screen reader says of it. The board only draws the outcome.

import {only} from '../model/geometry.js';
import {symbolOf} from '../model/notation.js';
import {clashesOf} from '../model/clashes.js';
import {candidatesOf, digitsOf} from '../model/position.js';
import {areasOf, casesOf} from '../model/steps.js';
import {caseStyle} from './drawing.js';
import {setName} from './words.js';

/** As the server's sentences name them. Sets are shaded in the same order. */
const COLOURS = ['blue', 'orange', 'purple', 'teal'];

/**
 * @param {CellPicture} picture
 * @param {string} style
 * @param {string} words
 */
function flag(picture, style, words) {
  picture.styles.push(style);
  picture.words.push(words);
}

/**
 * @param {Position} position
 * @param {Overlay | null} overlay
 * @param {number} cell
 * @returns {CellPicture}
 */
function digitPicture(position, overlay, cell) {
  const [given, entry] = [position.givens[cell], position.entries[cell]];
  const [answer, other] = [overlay?.solution?.[cell], overlay?.otherSolution?.[cell]];
  const showing = (/** @type {number[]} */ digits, /** @type {string} */ style, /** @type {string} */ kind) => {
    const symbols = digits.map((digit) => symbolOf(position, digit));
    return {text: symbols.join('/'), styles: [style], notes: new Map(), words: [kind + symbols.join(' / ')]};
  };
  if (given) return showing([given], 'given', 'clue ');
  if (answer && other && answer !== other) return showing([answer, other], 'differs', 'solutions differ: ');
  if (answer) return showing([answer], 'answer', 'solution ');
  return entry ? showing([entry], 'entry', '') : showing([], 'empty', 'empty');
}

/**
 * The small digits of each cell, as sets.
 * @param {View} view
 */
export function notesInView({position, overlay, autoCandidates}) {
  if (overlay?.solution || (overlay?.step && !overlay.allCandidates)) return position.givens.map(() => 0);
  if (overlay?.step || autoCandidates) return candidatesOf(overlay?.position ?? position);
  return digitsOf(position).map((digit, cell) => (digit ? 0 : position.notes[cell]));
}

/**
 * @param {CellPicture[]} pictures
 * @param {Position} position
 * @param {Step} step
 */
function paintCandidates(pictures, position, step) {
  const {geometry} = position;
  /** @type {(candidates: Candidate[], role: string) => void} */
  const mark = (candidates, role) => {
    for (const candidate of candidates) pictures[geometry.cellAt(candidate)].notes.set(candidate.digit, role);
  };
  // A link to a group ends on one of its candidates, and stands for them all.
  const withGroup = (/** @type {Candidate} */ end) => {
    const cell = geometry.cellAt(end);
    return step.groups?.find(([first]) => geometry.cellAt(first) === cell && first.digit === end.digit) ?? [end];
  };
  const hasCases = casesOf(step) > 1;
  /** @type {(role: string, link: Link) => string} */
  const inCase = (role, {branch = 0}) => (hasCases ? `${role} ${caseStyle(branch)}` : role);

  // Later roles win, so a chain that ends on its conclusion shows it as the conclusion.
  mark(step.candidates, 'involved');
  for (const link of step.links) mark(withGroup(link.strong ? link.to : link.from), inCase('on', link));
  for (const link of step.links) mark(withGroup(link.strong ? link.from : link.to), inCase('off', link));
  mark(step.fins ?? [], 'fin');
  step.colours?.forEach((candidates, index) => mark(candidates, `colour-${index}`));
  mark(step.remove, 'removed');
  mark(step.place, 'placed');
  for (const candidate of step.contradiction ?? []) {
    const picture = pictures[geometry.cellAt(candidate)];
    picture.notes.set(candidate.digit, `${picture.notes.get(candidate.digit) ?? ''} contradiction`);
    flag(picture, 'contradicted', `contradiction on ${symbolOf(position, candidate.digit)}`);
  }
}

/**
 * @param {CellPicture[]} pictures
 * @param {Position} position
 * @param {Step} step
 * @param {boolean} [allCandidates]
 */
function paintStep(pictures, position, step, allCandidates) {
  const {geometry} = position;
  for (const cell of areasOf(geometry, step).flatMap(({cells}) => cells)) pictures[cell].styles.push('region');
  for (const place of step.cells) flag(pictures[geometry.cellAt(place)], 'pattern', 'in the pattern');
  step.sets?.forEach((places, index) => {
    const style = `set-${index % COLOURS.length}`;
    for (const place of places) flag(pictures[geometry.cellAt(place)], style, `in set ${setName(index)}`);
  });
  for (const place of step.fins ?? []) pictures[geometry.cellAt(place)].words.push('fin');
  step.colours?.forEach((places, index) => {
    for (const place of places) pictures[geometry.cellAt(place)].words.push(COLOURS[index]);
  });
  paintCandidates(pictures, position, step);
  for (const candidate of step.remove) {
    pictures[geometry.cellAt(candidate)].words.push(`remove ${symbolOf(position, candidate.digit)}`);
  }
  for (const candidate of step.place) {
    const [picture, symbol] = [pictures[geometry.cellAt(candidate)], symbolOf(position, candidate.digit)];
    flag(picture, 'target', `place ${symbol}`);
    // A placement that needs no candidates to be understood is drawn as a full-size digit.
    if (!allCandidates) Object.assign(picture, {text: symbol, notes: new Map()});
  }
}

/**
 * @param {CellPicture[]} pictures
 * @param {View} view
 */
function paintSelection(pictures, {position, selected}) {
  const digits = digitsOf(position);
  const digit = digits[selected];
  for (const peer of position.geometry.peers[selected]) pictures[peer].styles.push('peer');
  pictures.forEach(({styles, notes}, cell) => {
    if (digit && digits[cell] === digit) styles.push('same');
    if (notes.has(digit)) notes.set(digit, 'same');
  });
}

/** @param {View} view */
export function paint(view) {
  const {overlay} = view;
  const position = overlay?.position ?? view.position;
  const {geometry} = position;
  const pictures = notesInView(view).map((set, cell) => {
    const picture = digitPicture(position, overlay, cell);
    for (const digit of geometry.digits) if (set & only(digit)) picture.notes.set(digit, '');
    return picture;
  });

  if (!overlay) {
    paintSelection(pictures, view);
    for (const cell of clashesOf(position)) flag(pictures[cell], 'clash', 'clashes');
    for (const cell of view.wrong) flag(pictures[cell], 'wrong', 'wrong');
  }
  for (const cell of overlay?.region ?? []) flag(pictures[cell], 'region', 'look here');
  if (overlay?.step) paintStep(pictures, position, overlay.step, overlay.allCandidates);
  for (const {notes, words} of pictures) {
    const symbols = geometry.digits.filter((digit) => notes.has(digit)).map((digit) => symbolOf(position, digit));
    if (symbols.length > 0) words.push(`notes ${symbols.join(' ')}`);
  }
  return pictures;
}
