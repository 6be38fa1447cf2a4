// Solver mode: enter any puzzle, then solve it, have it explained, or work on it with help.

import {ask, read} from './api.js';
import {offerGrades, sizeOptions} from './choices.js';
import {find, isForField, offer, onClick, showDialog} from './dom.js';
import {Geometry} from './geometry.js';
import {positionFromReading, positionFromResult, puzzleFields, readDigits} from './notation.js';
import {clashesOf, hasClues, isSolved, newPosition} from './position.js';
import {Sheet} from './sheet.js';
import {SheetStore} from './storage.js';
import {Walkthrough} from './walkthrough.js';
import {counted, difficulty, listed, setback} from './words.js';

/** @import {Choices, Result} from './api.js' */
/** @import {Message} from './coach.js' */
/** @import {Desk} from './desk.js' */
/** @import {Position} from './position.js' */

/** @type {Record<string, Message>} */
const ADVICE = {
  clues: {
    tone: 'idle',
    title: 'Enter a puzzle',
    text: 'Type the clues row by row, with Space for a gap. Or paste a puzzle in any layout, or press Generate.',
  },
  entries: {
    tone: 'idle',
    title: 'Add your own digits',
    text: 'Check tells you whether they are right so far, without giving the answer away. To change the puzzle, switch to Clues.',
  },
  solved: {tone: 'good', title: 'Solved', text: 'The grid is full, and nothing clashes.'},
};

export class Solver {
  #desk;
  #choices;
  #walkthrough;
  #store = new SheetStore('grid', (sheet) => this.#adopt(sheet));
  #size = find('solver-size', HTMLSelectElement);
  #grade = find('solver-grade', HTMLSelectElement);
  #clues = find('layer-clues', HTMLInputElement);
  #entries = find('layer-entries', HTMLInputElement);
  sheet = this.#store.load() ?? new Sheet(newPosition(Geometry.classic));

  /**
   * @param {Desk} desk
   * @param {Choices} choices
   */
  constructor(desk, choices) {
    this.#desk = desk;
    this.#choices = choices;
    this.#walkthrough = new Walkthrough(desk);
    onClick('solve-puzzle', () => this.#solve());
    onClick('explain', () => this.#explain());
    onClick('generate', () => this.#generate());
    onClick('paste', () => this.#askForText());
    onClick('clear', () => this.#clear(this.sheet.position.geometry));
    this.#size.addEventListener('change', () => this.#clear(Geometry.of(this.#size.value) ?? Geometry.classic));
    find('layers', HTMLElement).addEventListener('change', () => desk.dismiss());
    document.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text');
      if (text && this.#isShowing() && !isForField(event)) void this.#load(text);
    });
    this.#entries.checked = this.sheet.position.entries.some(Boolean);
    this.#showShape();
  }

  writesClues() {
    return this.#clues.checked;
  }

  isLocked() {
    return false;
  }

  /** @returns {Message} */
  advice() {
    const {position} = this.sheet;
    const clashes = [...clashesOf(position)].map((cell) => position.geometry.cellName(cell));
    if (clashes.length > 0) return {tone: 'bad', title: 'Digits clash', text: `Look at ${listed(clashes)}.`};
    if (isSolved(position)) return ADVICE.solved;
    return this.writesClues() ? ADVICE.clues : ADVICE.entries;
  }

  changed() {
    this.#store.save(this.sheet);
    this.#showShape();
  }

  #isShowing() {
    return document.body.dataset.mode === 'solve';
  }

  /** @param {Sheet} sheet */
  #adopt(sheet) {
    this.sheet = sheet;
    this.#showShape();
    if (this.#isShowing()) this.#desk.dismiss();
  }

  /** A pasted puzzle may have a shape that is not on the usual list. */
  #showShape() {
    const {box, name} = this.sheet.position.geometry;
    const options = sizeOptions(this.#choices);
    if (!options.some(({value}) => value === box)) options.push({value: box, label: `${name} (${box})`});
    offer(this.#size, options, box);
    this.#size.value = box;
    offerGrades(this.#grade, this.#choices, box);
  }

  /** @param {Geometry} geometry */
  #clear(geometry) {
    this.#clues.checked = true;
    this.#desk.selected = 0;
    this.#desk.edit(newPosition(geometry));
  }

  /**
   * @param {Position} position
   * @param {Message} message
   */
  #setPuzzle(position, message) {
    this.#entries.checked = true;
    this.#desk.selected = Math.max(0, position.givens.indexOf(0));
    this.#desk.edit(position);
    this.#desk.say(message);
  }

  async #askForText() {
    const field = find('paste-text', HTMLTextAreaElement);
    field.select();
    if ((await showDialog('paste-dialog')) === 'load') await this.#load(field.value);
  }

  /** @param {string} text */
  #load(text) {
    return this.#desk.request('Reading…', async (signal) => {
      const reading = await read({puzzle: text}, signal);
      const position = positionFromReading(reading);
      const clues = counted(position.givens.filter(Boolean).length, 'clue');
      const others = reading.records > 1 ? ` It is the first of ${reading.records} in the text.` : '';
      const summary = `A ${position.geometry.name} grid with ${clues}.${others}`;
      this.#setPuzzle(position, {tone: 'idle', title: 'Puzzle loaded', text: summary});
    });
  }

  #generate() {
    return this.#desk.request('Making a puzzle…', async (signal) => {
      const fields = {box: this.#size.value, grade: this.#grade.value || undefined, solution: false};
      const result = await ask('generate', fields, signal);
      this.#setPuzzle(positionFromResult(result), {tone: 'idle', title: 'New puzzle', text: difficulty(result)});
    });
  }

  /**
   * @param {string} title
   * @param {(signal: AbortSignal) => Promise<void>} job
   */
  async #withPuzzle(title, job) {
    if (hasClues(this.sheet.position)) await this.#desk.request(title, job);
    else this.#desk.say({...ADVICE.clues, tone: 'hint', title: 'The grid is empty'});
  }

  #solve() {
    return this.#withPuzzle('Solving…', async (signal) => {
      const {position} = this.sheet;
      const result = await ask('solve', puzzleFields(position), signal);
      if (result.status !== 'unique' || !result.solution) {
        this.#showSetback(result);
        return;
      }
      const scene = {solution: readDigits(position, result.solution)};
      /** @type {Message} */
      const message = {tone: 'good', title: 'One solution'};
      if (position.geometry.side > this.#choices.max_graded_size) {
        this.#desk.say(message, scene);
        return;
      }
      // Grading can take far longer than solving, so the solution does not wait for it.
      message.action = {label: 'Explain the steps', run: () => this.#explain()};
      this.#desk.say({...message, text: 'Grading…'}, scene);
      const grading = await ask('grade', puzzleFields(position), signal);
      this.#desk.say({...message, text: difficulty(grading) || 'It is too hard to grade in the time allowed.'}, scene);
    });
  }

  #explain() {
    return this.#withPuzzle('Working out the steps…', async (signal) => {
      const result = await ask('explain', puzzleFields(this.sheet.position), signal);
      if (result.status === 'none' || result.status === 'multiple') this.#showSetback(result);
      else this.#walkthrough.start(result);
    });
  }

  /** @param {Result} result */
  #showSetback(result) {
    if (!result.solution || !result.other_solution) {
      this.#desk.say(setback(result));
      return;
    }
    const {position} = this.sheet;
    const solution = readDigits(position, result.solution);
    const otherSolution = readDigits(position, result.other_solution);
    const differing = position.geometry.cells.filter((cell) => solution[cell] !== otherSolution[cell]);
    const names = listed(differing.map((cell) => position.geometry.cellName(cell)));
    const text = `Two of them differ at ${names}, where both digits are shown. A clue may be missing.`;
    this.#desk.say({...setback(result), text}, {solution, otherSolution});
  }
}
