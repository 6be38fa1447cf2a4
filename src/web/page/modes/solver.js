// Solver mode: enter any puzzle, then solve it, have it explained, or work on it with help.

import {ask, read} from '../api.js';
import {choices, gradesFor, sizeOptions} from '../view/choices.js';
import {find, isForField, offer, onClick, showDialog} from '../view/dom.js';
import {editor} from '../view/editor.js';
import {Geometry} from '../model/geometry.js';
import {positionFromReading, positionFromResult, puzzleFields, readDigits} from '../model/notation.js';
import {clashesOf, hasClues, isSolved, newPosition} from '../model/position.js';
import {HistoryStore} from '../model/storage.js';
import {startWalkthrough} from './walkthrough.js';
import {capitalised, counted, difficulty, listed, failureMessage} from '../view/words.js';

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
  #store = new HistoryStore('grid', (history) => this.#setHistory(history));
  #size = find('solver-size', HTMLSelectElement);
  #grade = find('solver-grade', HTMLSelectElement);
  #clues = find('layer-clues', HTMLInputElement);
  #entries = find('layer-entries', HTMLInputElement);
  history = this.#store.load();

  constructor() {
    onClick('solve-puzzle', () => this.#solve());
    onClick('explain', () => this.#explain());
    onClick('generate', () => this.#generate());
    onClick('paste', () => this.#askForText());
    onClick('clear', () => this.#clear(this.history.position.geometry));
    this.#size.addEventListener('change', () => this.#clear(Geometry.of(this.#size.value) ?? Geometry.classic));
    find('layers', HTMLElement).addEventListener('change', () => editor.dismiss());
    document.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text');
      if (text && this.#isShowing() && !isForField(event)) void this.#load(text);
    });
    this.#entries.checked = this.history.position.entries.some(Boolean);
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
    const {position} = this.history;
    const clashes = [...clashesOf(position)].map((cell) => position.geometry.cellName(cell));
    if (clashes.length > 0) return {tone: 'bad', title: 'Digits clash', text: `Look at ${listed(clashes)}.`};
    if (isSolved(position)) return ADVICE.solved;
    return this.writesClues() ? ADVICE.clues : ADVICE.entries;
  }

  changed() {
    this.#store.save(this.history);
    this.#showShape();
  }

  #isShowing() {
    return document.body.dataset.mode === 'solve';
  }

  /** @param {EditHistory} history */
  #setHistory(history) {
    this.history = history;
    this.#showShape();
    if (this.#isShowing()) editor.dismiss();
  }

  /** A pasted puzzle may have a shape that is not on the usual list. */
  #showShape() {
    const {box, name} = this.history.position.geometry;
    const options = sizeOptions();
    if (!options.some(({value}) => value === box)) options.push({value: box, label: `${name} (${box})`});
    offer(this.#size, options, box);
    this.#size.value = box;
    const grades = gradesFor(box).map((grade) => ({value: grade, label: capitalised(grade)}));
    offer(this.#grade, grades.length > 0 ? grades : [{value: '', label: 'Any grade'}], 'medium');
  }

  /** @param {Geometry} geometry */
  #clear(geometry) {
    this.#clues.checked = true;
    editor.selected = 0;
    editor.edit(newPosition(geometry));
  }

  /**
   * @param {Position} position
   * @param {Message} message
   */
  #setPuzzle(position, message) {
    this.#entries.checked = true;
    editor.selected = Math.max(0, position.givens.indexOf(0));
    editor.edit(position);
    editor.say(message);
  }

  async #askForText() {
    const field = find('paste-text', HTMLTextAreaElement);
    field.select();
    if ((await showDialog('paste-dialog')) === 'load') await this.#load(field.value);
  }

  /** @param {string} text */
  #load(text) {
    return editor.request('Reading…', async (signal) => {
      const reading = await read({puzzle: text}, signal);
      const position = positionFromReading(reading);
      const clues = counted(position.givens.filter(Boolean).length, 'clue');
      const others = reading.records > 1 ? ` It is the first of ${reading.records} in the text.` : '';
      const summary = `A ${position.geometry.name} grid with ${clues}.${others}`;
      this.#setPuzzle(position, {tone: 'idle', title: 'Puzzle loaded', text: summary});
    });
  }

  #generate() {
    return editor.request('Making a puzzle…', async (signal) => {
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
    if (hasClues(this.history.position)) await editor.request(title, job);
    else editor.say({...ADVICE.clues, tone: 'hint', title: 'The grid is empty'});
  }

  #solve() {
    return this.#withPuzzle('Solving…', async (signal) => {
      const {position} = this.history;
      const result = await ask('solve', puzzleFields(position), signal);
      if (result.status !== 'unique' || !result.solution) return this.#showFailure(result);
      const overlay = {solution: readDigits(position, result.solution)};
      /** @type {Message} */
      const message = {tone: 'good', title: 'One solution'};
      if (position.geometry.side > choices.max_graded_size) return editor.say(message, overlay);
      // Grading can take far longer than solving, so the solution does not wait for it.
      message.action = {label: 'Explain the steps', run: () => this.#explain()};
      editor.say({...message, text: 'Grading…'}, overlay);
      const grading = await ask('grade', puzzleFields(position), signal);
      const text = difficulty(grading) || 'It is too hard to grade in the time allowed.';
      editor.say({...message, text}, overlay);
    });
  }

  #explain() {
    return this.#withPuzzle('Working out the steps…', async (signal) => {
      const result = await ask('explain', {...puzzleFields(this.history.position), scale: 'modern'}, signal);
      if (result.status === 'none' || result.status === 'multiple') this.#showFailure(result);
      else startWalkthrough(result);
    });
  }

  /** @param {Result} result */
  #showFailure(result) {
    if (!result.solution || !result.other_solution) return editor.say(failureMessage(result));
    const {position} = this.history;
    const solution = readDigits(position, result.solution);
    const otherSolution = readDigits(position, result.other_solution);
    const differing = position.geometry.cells.filter((cell) => solution[cell] !== otherSolution[cell]);
    const names = listed(differing.map((cell) => position.geometry.cellName(cell)));
    const text = `Two of them differ at ${names}, where both digits are shown. A clue may be missing.`;
    editor.say({...failureMessage(result), text}, {solution, otherSolution});
  }
}
