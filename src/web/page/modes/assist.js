// Check, Hint and Reveal. The page is never sent more of the solution than the player asked for.

import {ask} from '../api.js';
import {editor} from '../view/editor.js';
import {attemptFields, puzzleFields, symbolOf} from '../model/notation.js';
import {digitsOf, hasClues, withEntry, withoutWork} from '../model/position.js';
import {afterStep, messageOf, positionsAlong, overlayOf, regionOf} from '../model/steps.js';
import {counted, listed} from '../view/words.js';
import {diagnose} from './puzzles.js';

/** @type {Message | null} The stage of a hint that was shown last. */
let stage = null;

export function check() {
  return request('Checking…', async (signal) => {
    const result = await ask('check', attemptFields(editor.position), signal);
    if (result.verdict) showVerdict(result);
    else await showFailure(result, signal);
  });
}

/** Starts a hint, or goes on to the next stage of the one that is showing. */
export function hint() {
  if (stage && stage === editor.message) return stage.action?.run();
  return request('Looking for a step…', async (signal) => {
    const result = await ask('hint', {...attemptFields(editor.position), scale: 'modern'}, signal);
    if (result.steps?.length) {
      countHint();
      showTechnique(result.steps);
    } else if (result.verdict === 'wrong' || result.verdict === 'solved') {
      showVerdict(result);
    } else {
      await showFailure(result, signal);
    }
  });
}

export function reveal() {
  const {position, selected} = editor;
  const name = position.geometry.cellName(selected);
  return request('Solving…', async (signal) => {
    if (position.givens[selected]) {
      editor.say({title: `${name} is a clue`, text: 'Select the cell that you want revealed.'});
      return;
    }
    const result = await ask('hint', {...puzzleFields(position), cell: name}, signal);
    if (!result.cell) return showFailure(result, signal);
    countHint();
    editor.edit(withEntry(position, selected, result.cell.digit));
    if (!editor.mode.isLocked()) editor.say({title: `${name} is ${symbolOf(position, result.cell.digit)}`});
  });
}

/**
 * @param {string} title
 * @param {(signal: AbortSignal) => Promise<void>} job
 */
async function request(title, job) {
  if (editor.isLocked) return;
  if (hasClues(editor.position)) await editor.request(title, job);
  else editor.say({title: 'Enter the clues first', text: 'Type or paste the puzzle, then add your own digits.'});
}

/**
 * @param {Result} result
 * @param {AbortSignal} signal
 */
async function showFailure(result, signal) {
  editor.say(await diagnose(editor.position, result, signal));
}

function countHint() {
  editor.mode.history.hints += 1;
  editor.mode.changed();
}

/** @param {Result} result */
function showVerdict(result) {
  const {position} = editor;
  const wrong = (result.wrong ?? []).map((place) => position.geometry.cellAt(place));
  const caveat = result.status === 'multiple' ? ' This puzzle has more than one solution: a clue may be missing.' : '';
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
  } else {
    editor.say({tone: 'good', title: 'Solved', text: `Every cell is right.${caveat}`});
    void editor.checkRules();
  }
}

/**
 * @param {Message} message
 * @param {Overlay} [overlay]
 */
function showStage(message, overlay) {
  stage = message;
  editor.say(message, overlay);
}

/** @param {Step[]} steps */
function showTechnique(steps) {
  const [{name, place}] = steps;
  showStage({
    tag: 'Hint 1 of 3 · Technique',
    title: name,
    text: place.length > 0 ? 'It places a digit. Can you find it?' : 'It rules out candidates. Can you find it?',
    action: {label: 'Show where', run: () => showWhere(steps)},
  });
}

/** @param {Step[]} steps */
function showWhere(steps) {
  const {words, region} = regionOf(editor.position, steps[0]);
  const action = {label: 'Show the step', run: () => showStep(steps, 0)};
  showStage({tag: 'Hint 2 of 3 · Where', title: steps[0].name, text: `Look at ${words}.`, action}, {region});
}

/**
 * @param {Step[]} steps
 * @param {number} index
 */
function showStep(steps, index) {
  const {position} = editor;
  const step = steps[index];
  // The server reasons from the digits alone, whatever the player has struck out.
  const start = {...withoutWork(position), entries: position.entries};
  const action =
    index + 1 < steps.length
      ? {label: 'Next step', run: () => showStep(steps, index + 1)}
      : {label: 'Apply', run: () => editor.edit(steps.reduce(afterStep, position))};
  const tag = `Hint 3 of 3 · ${steps.length > 1 ? `Step ${index + 1} of ${steps.length}` : 'The step'}`;
  showStage({...messageOf(step), tag, action}, overlayOf(positionsAlong(start, steps)[index], step));
}
