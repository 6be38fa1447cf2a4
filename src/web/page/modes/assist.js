// Check, Hint and Reveal. The page is never sent more of the solution than the player asked for.

import {ask} from '../api.js';
import {onClick} from '../view/dom.js';
import {attemptFields, puzzleFields, symbolOf} from '../model/notation.js';
import {digitsOf, hasClues, withEntry, withoutWork} from '../model/position.js';
import {afterStep, positionsAlong, overlayOf, regionOf} from '../model/steps.js';
import {counted, listed, failureMessage} from '../view/words.js';

/** @import {Result, Step} from '../api.js' */
/** @import {Message} from '../view/message-panel.js' */
/** @import {Editor} from '../view/editor.js' */

export class Assist {
  #editor;
  /** @type {Message | null} The stage of a hint that was shown last. */
  #stage = null;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    onClick('check', () => this.check());
    onClick('hint', () => this.hint());
    onClick('reveal', () => this.reveal());
  }

  check() {
    return this.#request('Checking…', async (signal) => {
      this.#showVerdict(await ask('check', attemptFields(this.#editor.position), signal));
    });
  }

  /** Starts a hint, or goes on to the next stage of the one that is showing. */
  hint() {
    if (this.#stage && this.#stage === this.#editor.message) return this.#stage.action?.run();
    return this.#request('Looking for a step…', async (signal) => {
      const result = await ask('hint', attemptFields(this.#editor.position), signal);
      if (result.steps?.length) {
        this.#countHint();
        this.#showTechnique(result.steps);
      } else if (result.verdict === 'wrong' || result.verdict === 'solved') {
        this.#showVerdict(result);
      } else {
        this.#editor.say(failureMessage(result));
      }
    });
  }

  reveal() {
    const editor = this.#editor;
    const {position, selected} = editor;
    const name = position.geometry.cellName(selected);
    return this.#request('Solving…', async (signal) => {
      if (position.givens[selected]) {
        editor.say({title: `${name} is a clue`, text: 'Select the cell that you want revealed.'});
        return;
      }
      const result = await ask('hint', {...puzzleFields(position), cell: name}, signal);
      if (!result.cell) {
        editor.say(failureMessage(result));
        return;
      }
      this.#countHint();
      editor.edit(withEntry(position, selected, result.cell.digit));
      if (!editor.mode.isLocked()) editor.say({title: `${name} is ${symbolOf(position, result.cell.digit)}`});
    });
  }

  /**
   * @param {string} title
   * @param {(signal: AbortSignal) => Promise<void>} job
   */
  async #request(title, job) {
    const editor = this.#editor;
    if (editor.mode.isLocked()) return;
    if (hasClues(editor.position)) await editor.request(title, job);
    else editor.say({title: 'Enter the clues first', text: 'Type or paste the puzzle, then add your own digits.'});
  }

  #countHint() {
    const {mode} = this.#editor;
    mode.history.hints += 1;
    mode.changed();
  }

  /** @param {Result} result */
  #showVerdict(result) {
    const editor = this.#editor;
    const {position} = editor;
    const wrong = (result.wrong ?? []).map((place) => position.geometry.cellAt(place));
    const caveat =
      result.status === 'multiple' ? ' This puzzle has more than one solution: a clue may be missing.' : '';
    editor.markWrong(wrong);
    if (result.verdict === 'wrong') {
      const names = listed(wrong.map((cell) => position.geometry.cellName(cell)));
      const entries = position.entries.map((digit, cell) => (wrong.includes(cell) ? 0 : digit));
      editor.say({
        tone: 'bad',
        title: `${counted(wrong.length, 'cell')} ${wrong.length === 1 ? 'is' : 'are'} wrong`,
        text: `Crossed out on the grid: ${names}.${caveat}`,
        action: {label: wrong.length === 1 ? 'Erase it' : 'Erase them', run: () => editor.edit({...position, entries})},
      });
    } else if (result.verdict === 'incomplete') {
      const left = digitsOf(position).filter((digit) => !digit).length;
      editor.say({tone: 'good', title: 'Right so far', text: `${counted(left, 'cell')} to go.${caveat}`});
    } else if (result.verdict === 'solved') {
      editor.say({tone: 'good', title: 'Solved', text: `Every cell is right.${caveat}`});
    } else {
      editor.say(failureMessage(result));
    }
  }

  /**
   * @param {Message} message
   * @param {import('../view/picture.js').Overlay} [overlay]
   */
  #showStage(message, overlay) {
    this.#stage = message;
    this.#editor.say(message, overlay);
  }

  /** @param {Step[]} steps */
  #showTechnique(steps) {
    const [{name, place}] = steps;
    this.#showStage({
      tag: 'Hint 1 of 3 · Technique',
      title: name,
      text: place.length > 0 ? 'It places a digit. Can you find it?' : 'It rules out candidates. Can you find it?',
      action: {label: 'Show where', run: () => this.#showWhere(steps)},
    });
  }

  /** @param {Step[]} steps */
  #showWhere(steps) {
    const {words, region} = regionOf(this.#editor.position, steps[0]);
    const action = {label: 'Show the step', run: () => this.#showStep(steps, 0)};
    this.#showStage({tag: 'Hint 2 of 3 · Where', title: steps[0].name, text: `Look at ${words}.`, action}, {region});
  }

  /**
   * @param {Step[]} steps
   * @param {number} index
   */
  #showStep(steps, index) {
    const editor = this.#editor;
    const {position} = editor;
    const step = steps[index];
    // The server reasons from the digits alone, whatever the player has struck out.
    const start = {...withoutWork(position), entries: position.entries};
    const action =
      index + 1 < steps.length
        ? {label: 'Next step', run: () => this.#showStep(steps, index + 1)}
        : {label: 'Apply', run: () => editor.edit(steps.reduce(afterStep, position))};
    const tag = `Hint 3 of 3 · ${steps.length > 1 ? `Step ${index + 1} of ${steps.length}` : 'The step'}`;
    this.#showStage(
      {tag, title: step.name, text: step.text, legend: step.links.length > 0, action},
      overlayOf(positionsAlong(start, steps)[index], step),
    );
  }
}
