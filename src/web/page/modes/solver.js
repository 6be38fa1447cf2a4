// Solver mode: enter any puzzle, then solve it, have it explained, or work on it with help.

import {ask} from '../api.js';
import {brokenRules, clashesOf, isSolved} from '../model/clashes.js';
import {Geometry} from '../model/geometry.js';
import {puzzleFields, readDigits, usesLongNumbers} from '../model/notation.js';
import {hasClues, newPosition} from '../model/position.js';
import {HistoryStore} from '../model/storage.js';
import {choices, gradesFor, sizeOptions} from '../view/choices.js';
import {find, isForField, offer, onClick} from '../view/dom.js';
import {editor} from '../view/editor.js';
import {isChoosingByKey} from '../view/focus.js';
import * as words from '../view/words.js';
import {askForShape, askForText} from './grid-dialogs.js';
import {deal, diagnose, grade, readPuzzle, turnBoxes} from './puzzles.js';
import {sharedFields} from './share.js';
import {startWalkthrough} from './walkthrough.js';

/** @type {Record<string, Message>} */
const ADVICE = {
  clues: {
    tone: 'idle',
    title: 'Enter a puzzle',
    text: 'Type the clues row by row, with Space for a gap. Or paste a puzzle or a link, or press Generate.',
  },
  longClues: {
    tone: 'idle',
    title: 'Enter a puzzle',
    text: 'Type the clues row by row, with Space for a gap. Two quick figures make one number: a comma keeps them apart.',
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
  name = 'grid';
  history = this.#store.load();

  constructor() {
    onClick('solve-puzzle', () => this.#solve());
    onClick('explain', () => this.#explain());
    onClick('generate', () => this.#generate());
    onClick('paste', () => this.#paste());
    onClick('shape', () => this.#chooseShape());
    onClick('clear', () => this.#clear(this.#plainGeometry()));
    this.#size.addEventListener('change', () => this.#chooseSize());
    find('layers', HTMLElement).addEventListener('change', () => {
      this.history.writesClues[this.history.position.draft] = this.#clues.checked;
      this.changed();
      editor.dismiss();
    });
    document.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text');
      if (text && this.#isShowing() && !isForField(event)) void this.#load({puzzle: text});
    });
    this.#showSettings();
  }

  /** Each puzzle has its own setting, so Undo changes it only when it brings back another puzzle. */
  writesClues() {
    const {writesClues, position} = this.history;
    return (writesClues[position.draft] ??= !position.entries.some(Boolean));
  }

  isLocked() {
    return false;
  }

  /** @returns {Message} */
  advice() {
    const {position} = this.history;
    const {variant} = position.geometry;
    if (clashesOf(position).size > 0 || brokenRules(position).length > 0) return this.#adviceOnClashes();
    if (isSolved(position)) return ADVICE.solved;
    if (variant) return words.howToPlay(variant);
    if (!this.writesClues()) return ADVICE.entries;
    return usesLongNumbers(position) ? ADVICE.longClues : ADVICE.clues;
  }

  changed() {
    this.#showSettings();
    this.#store.save(this.history);
  }

  /** @returns {Message} */
  #adviceOnClashes() {
    const {position} = this.history;
    const {turned} = position.geometry;
    const names = [...clashesOf(position)].map((cell) => position.geometry.cellName(cell));
    const text = words.clashSentences(brokenRules(position)) || `Look at ${words.listed(names)}.`;
    /** @type {Message} */
    const message = {tone: 'bad', title: 'Digits clash', text};
    const {givens} = position;
    const isShapeInDoubt = turned && clashesOf(newPosition(position.geometry, {givens})).size > 0;
    if (!isShapeInDoubt || clashesOf({...position, geometry: turned}).size > 0) return message;
    return {
      ...message,
      text: `${text} They fit if the boxes are ${words.boxShape(turned)}.`,
      action: turnBoxes(turned),
    };
  }

  #isShowing() {
    return document.body.dataset.mode === 'solve';
  }

  /** @param {EditHistory} history */
  #setHistory(history) {
    this.history = history;
    this.#showSettings();
    if (this.#isShowing()) editor.dismiss();
  }

  /** The grid's shape without a variant's rules. */
  #plainGeometry() {
    const {geometry} = this.history.position;
    if (!geometry.variant) return geometry;
    return Geometry.of(choices.sizes.find(({size}) => size === geometry.side)?.box) ?? Geometry.classic;
  }

  /** A pasted puzzle may have a shape that is not on the usual list. */
  #showSettings() {
    const {box, name, side, variant, boxRows, boxColumns} = this.history.position.geometry;
    const options = sizeOptions();
    const label = variant ? 'Other' : `${name}${boxRows > boxColumns ? ' tall' : ''}`;
    if (!options.some(({value}) => value === box)) options.push({value: box, label});
    offer(this.#size, options, box);
    this.#size.value = box;
    const usual = choices.sizes.find(({size}) => size === side)?.box ?? this.#plainGeometry().box;
    const grades = gradesFor(usual).map((value) => ({value, label: words.capitalised(value)}));
    offer(this.#grade, grades.length > 0 ? grades : [{value: '', label: 'Any grade'}], 'medium');
    (this.writesClues() ? this.#clues : this.#entries).checked = true;
  }

  /**
   * Puts another puzzle in the place of this one, as a move that can be undone.
   * @param {Position} position
   * @param {boolean} writesClues
   */
  #replace(position, writesClues) {
    const {history} = this;
    history.edit({...position, draft: history.writesClues.push(writesClues) - 1});
    history.pencil = false;
    this.changed();
    editor.showNewPuzzle();
  }

  /**
   * An empty grid of the same size keeps its symbols.
   * @param {Geometry} geometry
   */
  #symbolsFor(geometry) {
    const {position} = this.history;
    return geometry.side === position.geometry.side ? position.symbols : '';
  }

  /** @param {Geometry} geometry */
  #clear(geometry) {
    this.#replace(newPosition(geometry, {symbols: this.#symbolsFor(geometry)}), true);
  }

  #chooseSize() {
    const staysOnList = isChoosingByKey();
    const geometry = Geometry.of(this.#size.value) ?? Geometry.classic;
    this.#reshape(geometry, this.#symbolsFor(geometry));
    if (staysOnList) this.#size.focus();
  }

  async #chooseShape() {
    const shape = await askForShape(this.history.position);
    if (shape && this.#isShowing()) this.#reshape(shape.geometry, shape.symbols);
  }

  /**
   * The digits stay if only the boxes or the symbols change.
   * @param {Geometry} geometry
   * @param {string} symbols
   */
  #reshape(geometry, symbols) {
    const {position} = this.history;
    if (geometry === position.geometry && symbols === position.symbols) return;
    editor.dismiss();
    const fits =
      geometry === position.geometry || (!position.geometry.variant && geometry.side === position.geometry.side);
    if (fits) editor.edit({...position, geometry, symbols});
    else this.#replace(newPosition(geometry, {symbols}), true);
  }

  /** @param {Record<string, string | undefined>} [retried] */
  async #paste(retried) {
    const fields = await askForText(retried);
    if (fields && this.#isShowing()) await this.#load(fields);
  }

  /** @param {Record<string, string | undefined>} fields */
  #load(fields) {
    return editor.requestPuzzle('Reading…', async (signal) => {
      const {puzzle = '', ...options} = fields;
      try {
        const {reading, position, remark} = await readPuzzle(
          {...(sharedFields(puzzle) ?? {puzzle}), ...options},
          signal,
        );
        this.#replace(position, false);
        editor.say(loadedMessage(position, reading, remark));
      } catch (error) {
        signal.throwIfAborted();
        const action = {label: 'Edit or set options', run: () => this.#paste(fields)};
        editor.say({tone: 'bad', title: 'That did not work', text: words.inPageWords(words.causeOf(error)), action});
      }
    });
  }

  #generate() {
    return editor.requestPuzzle('Making a puzzle…', async (signal) => {
      const {position, result} = await deal({box: this.#plainGeometry().box, grade: this.#grade.value}, signal);
      this.#replace({...position, symbols: this.#symbolsFor(position.geometry)}, false);
      editor.say({tone: 'idle', title: 'New puzzle', text: words.difficulty(result)});
    });
  }

  /**
   * @param {string} title
   * @param {(signal: AbortSignal) => Promise<void>} job
   */
  async #withPuzzle(title, job) {
    if (editor.isLocked) return;
    if (hasClues(this.history.position)) await editor.request(title, job);
    else editor.say({...ADVICE.clues, tone: 'hint', title: 'The grid is empty'});
  }

  #solve() {
    return this.#withPuzzle('Solving…', async (signal) => {
      const {position} = this.history;
      const result = await ask('solve', puzzleFields(position), signal);
      if (result.status !== 'unique' || !result.solution) return this.#showFailure(result, signal);
      const overlay = {solution: readDigits(position, result.solution)};
      /** @type {Message} */
      const message = {tone: 'good', title: 'One solution'};
      if (position.geometry.side > choices.max_graded_size) return editor.say(message, overlay);
      // Grading can take far longer than solving, so the solution does not wait for it.
      message.action = {label: 'Explain the steps', run: () => this.#explain()};
      editor.say({...message, text: 'Grading…'}, overlay);
      const text = await grade(position, signal).then(
        (grading) => words.difficulty(grading) || 'It is too hard to grade in the time allowed.',
        (error) => words.inPageWords(words.causeOf(error)),
      );
      if (!signal.aborted) editor.say({...message, text}, overlay);
    });
  }

  #explain() {
    return this.#withPuzzle('Working out the steps…', async (signal) => {
      const result = await ask('explain', {...puzzleFields(this.history.position), scale: 'modern'}, signal);
      if (result.status === 'none' || result.status === 'multiple') await this.#showFailure(result, signal);
      else startWalkthrough(result);
    });
  }

  /**
   * @param {Result} result
   * @param {AbortSignal} signal
   */
  async #showFailure(result, signal) {
    const {position} = this.history;
    const message = await diagnose(position, result, signal);
    if (message.action || !result.solution || !result.other_solution) return editor.say(message);
    const solution = readDigits(position, result.solution);
    const otherSolution = readDigits(position, result.other_solution);
    const differing = position.geometry.cells.filter((cell) => solution[cell] !== otherSolution[cell]);
    const names = words.listed(differing.map((cell) => position.geometry.cellName(cell)));
    const text = `Two of them differ at ${names}, where both digits are shown. A clue may be missing.`;
    editor.say({...message, text}, {solution, otherSolution});
  }
}

/**
 * @param {Position} position
 * @param {Reading} reading
 * @param {string} [remark]
 * @returns {Message}
 */
function loadedMessage({geometry, givens}, {records, warning}, remark) {
  const clues = words.counted(givens.filter(Boolean).length, geometry.variant ? 'given digit' : 'clue');
  const sentences = [
    geometry.variant ? `${words.capitalised(geometry.name)}, with ${clues}.` : `A ${geometry.name} grid with ${clues}.`,
    records > 1 && `It is the first of ${records} in the text.`,
    remark,
    warning && words.inPageWords(words.asSentence(warning)),
  ];
  const text = sentences.filter(Boolean).join(' ');
  return {tone: warning ? 'warning' : 'idle', title: 'Puzzle loaded', text, rules: geometry.variant?.rules};
}
