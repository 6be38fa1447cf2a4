// Getting a puzzle from the engine, and saying what is wrong with one.

import {ask, read} from '../api.js';
import {positionFromReading, positionFromResult, puzzleFields} from '../model/notation.js';
import {choices} from '../view/choices.js';
import {editor} from '../view/editor.js';
import {boxShape, clashSentences, failureMessage} from '../view/words.js';

/** Time enough to tell how many solutions almost any puzzle has. */
const PROOF_SECONDS = 2;

/**
 * @param {{box: string, grade?: string, rules?: string}} order
 * @param {AbortSignal} signal
 */
export async function deal({box, grade, rules}, signal) {
  const result = await ask('generate', {box, ...(grade && {grade}), ...(rules && {rules}), solution: false}, signal);
  if (!rules) return {result, position: positionFromResult(result)};
  return {result, position: positionFromReading(await read({puzzle: result.puzzle}, signal))};
}

/**
 * Reads text in any format. If that leaves the boxes open, and only one shape gives one solution, it takes that shape.
 * @param {Record<string, string | undefined>} fields
 * @param {AbortSignal} signal
 */
export async function readPuzzle(fields, signal) {
  const reading = await read(fields, signal);
  const asRead = positionFromReading(reading);
  const isInDoubt = !fields.box && asRead.geometry.turned && (await prove(asRead, signal)).status !== 'unique';
  const turned = isInDoubt ? await uniqueIfTurned(asRead, signal) : undefined;
  const remark = turned && `Its boxes are ${boxShape(turned.geometry)}, since only then does it have one solution.`;
  return {reading, position: turned ?? asRead, remark};
}

/**
 * Gives the status, with the grade if the puzzle is small enough to have one.
 * @param {Position} position
 * @param {AbortSignal} signal
 * @param {number} [timeout]
 */
export function grade(position, signal, timeout) {
  const route = position.geometry.side > choices.max_graded_size ? 'solve' : 'grade';
  return ask(route, {...puzzleFields(position), solution: false, timeout}, signal);
}

/**
 * Gives the status alone.
 * @param {Position} position
 * @param {AbortSignal} signal
 */
export function prove(position, signal) {
  return ask('solve', {...puzzleFields(position), solution: false, timeout: PROOF_SECONDS}, signal);
}

/**
 * @param {Position} position
 * @param {AbortSignal} signal
 */
async function uniqueIfTurned(position, signal) {
  const geometry = position.geometry.turned;
  const turned = geometry && {...position, geometry};
  return turned && (await prove(turned, signal)).status === 'unique' ? turned : undefined;
}

/**
 * Offers to turn the boxes of the puzzle in the editor.
 * @param {Geometry} geometry
 */
export function turnBoxes(geometry) {
  const label = geometry.boxRows > geometry.boxColumns ? 'Use tall boxes' : 'Use wide boxes';
  return {label, run: () => editor.edit({...editor.position, geometry})};
}

/**
 * Why the puzzle did not give the answer that was hoped for.
 * @param {Position} position
 * @param {Result} result
 * @param {AbortSignal} signal
 * @returns {Promise<Message>}
 */
export async function diagnose(position, result, signal) {
  const failure = failureMessage(result);
  if (result.status !== 'none' && result.status !== 'multiple') return failure;
  const turned = await uniqueIfTurned(position, signal);
  if (turned) {
    const text = `But it has exactly one if its boxes are ${boxShape(turned.geometry)}.`;
    return {
      ...failure,
      tone: 'warning',
      text,
      ...(position === editor.position && {action: turnBoxes(turned.geometry)}),
    };
  }
  if (result.status === 'multiple') return failure;
  const {clashes} = await read(puzzleFields(position), signal);
  return clashes.length > 0 ? {...failure, text: `${clashSentences(clashes)} Look for a mistyped clue.`} : failure;
}
