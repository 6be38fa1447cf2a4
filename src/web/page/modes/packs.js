// The form that makes a pack of puzzles, as a file or as sheets to print.

import {ask, fetchPack, read} from '../api.js';
import {MAKES_PDF} from '../backend.js';
import {positionFromReading, readDigits} from '../model/notation.js';
import {choices, gradesFor, kindOptions, sizeOptions} from '../view/choices.js';
import {find, html, offer, onClick, setAvailable} from '../view/dom.js';
import {clearSheets, layOutSheets} from '../view/sheets.js';
import {asSentence, capitalised, causeOf, counted} from '../view/words.js';

/** @import {Sheets} from '../view/sheets.js' */

/** @type {Record<string, number>} */
const FIRST_MIX = {easy: 4, medium: 4, hard: 4};
/** The browser needs the file's address only until the download has started. */
const RELEASE_AFTER_MS = 60_000;
const FORMATS = [
  {value: 'pdf', label: 'PDF'},
  {value: 'print', label: 'Print'},
  {value: 'json', label: 'JSON'},
  {value: 'csv', label: 'CSV'},
  {value: 'sdm', label: 'SDM', isClassic: true},
  {value: 'opensudoku', label: 'OpenSudoku', isClassic: true},
];

const form = find('pack-form', HTMLFormElement);
const kind = find('pack-kind', HTMLSelectElement);
const size = find('pack-size', HTMLSelectElement);
const format = find('pack-format', HTMLSelectElement);
const button = find('pack-download', HTMLButtonElement);
const cancel = find('pack-cancel', HTMLButtonElement);
const printAgain = find('pack-print-again', HTMLButtonElement);
const status = find('pack-status', HTMLElement);
const counts = find('pack-mix', HTMLElement).getElementsByTagName('input');

/** @type {AbortController | null} Set while a pack is being made. */
let work = null;

export function setUpPacks() {
  for (const {name} of choices.grades) {
    const limits = {min: 0, max: choices.max_pack_puzzles};
    const input = html('input', {type: 'number', 'data-grade': name, value: FIRST_MIX[name] ?? 0, ...limits});
    find('pack-mix', HTMLElement).append(html('label', {}, capitalised(name), input));
  }
  offer(kind, kindOptions(), '');
  form.addEventListener('input', ({target}) => (target === kind || target === size ? offerChoices() : refresh()));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!work) void make();
  });
  onClick('pack-cancel', () => work?.abort());
  onClick('pack-print-again', () => print());
  offerChoices();
}

function offerChoices() {
  offer(size, sizeOptions(kind.value), '3x3');
  const isClassic = kind.value === '' && size.value === '3x3';
  const formats = FORMATS.filter((its) => (isClassic || !its.isClassic) && (MAKES_PDF || its.value !== 'pdf'));
  offer(format, formats, formats[0].value);
  refresh();
}

function wanted() {
  return [...counts].filter((input) => !input.disabled && input.valueAsNumber > 0);
}

function total() {
  return wanted().reduce((sum, input) => sum + input.valueAsNumber, 0);
}

function refresh() {
  for (const input of counts) input.disabled = !gradesFor(size.value, kind.value).includes(input.dataset.grade ?? '');
  for (const id of ['pack-page', 'pack-per-page', 'pack-large-print', 'pack-hints']) {
    find(id, HTMLElement).toggleAttribute('disabled', format.value !== 'pdf' && format.value !== 'print');
  }
  button.textContent = `${format.value === 'print' ? 'Print' : 'Download'} ${counted(total(), 'puzzle')}`;
}

/**
 * @param {string} text
 * @param {'busy' | 'good' | 'bad' | 'idle'} tone
 */
function report(text, tone) {
  status.textContent = text;
  status.dataset.tone = tone;
  setAvailable(button, tone !== 'busy');
  if (tone !== 'busy' && document.activeElement === cancel) button.focus();
  cancel.hidden = tone !== 'busy';
}

/** @returns {Record<string, string>} */
function fields() {
  const filled = [...new FormData(form)].filter(([, value]) => value !== '');
  const mix = wanted().map((input) => `${input.dataset.grade}=${input.valueAsNumber}`);
  return {...Object.fromEntries(filled.map(([name, value]) => [name, String(value)])), mix: mix.join(',')};
}

/**
 * The engine names an option as in `'per_page'`, and the player knows it by its control's label.
 * @param {string} message
 */
function withLabels(message) {
  return message.replace(/'([a-z_]+)'/g, (quoted, name) => {
    const label = form.querySelector(`label:has([name=${name}]), [name=${name}] > legend`);
    const words = [...(label?.childNodes ?? [])].find((node) => node instanceof Text);
    return words ? `“${words.data.trim()}”` : quoted;
  });
}

/**
 * @param {Record<string, string>} request
 * @param {AbortSignal} signal
 */
function makeFile(request, signal) {
  const puzzles = total();
  return fetchPack(request, signal, (share) => {
    report(`Making the pack: ${Math.round(share * puzzles)} of ${counted(puzzles, 'puzzle')}…`, 'busy');
  });
}

/**
 * @param {Record<string, string>} request
 * @param {AbortSignal} signal
 */
async function download(request, signal) {
  const name = `sudoku-pack.${request.format}`;
  const {file, messages} = await makeFile(request, signal);
  const address = URL.createObjectURL(file);
  html('a', {href: address, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(address), RELEASE_AFTER_MS);
  report([`Your pack is ready: ${name}.`, ...messages.map(asSentence).map(withLabels)].join(' '), 'good');
}

/**
 * Names the hardest step, and says when and where it comes.
 * @param {object} puzzle
 * @param {AbortSignal} signal
 */
async function hintFor(puzzle, signal) {
  const {steps = [], status} = await ask('explain', {...puzzle, scale: 'modern', solution: false}, signal);
  if (status !== 'unique' || steps.length === 0) return 'Try a candidate, and follow where it leads.';
  const hardest = steps.reduce((best, step) => (step.rating > best.rating ? step : best));
  const moves = steps.slice(0, steps.indexOf(hardest)).filter(({place}) => place.length > 0).length;
  const [{row, column}] = [...hardest.place, ...hardest.remove];
  const when = moves < 4 ? 'Near the start' : `About ${moves} moves in`;
  return `${hardest.name}. ${when}, it helps with row ${row}, column ${column}.`;
}

/**
 * @param {Record<string, string>} request
 * @param {AbortSignal} signal
 */
async function printSheets({page, per_page, large_print, hints, ...request}, signal) {
  const {file} = await makeFile({...request, format: 'json'}, signal);
  /** @type {{title: string, puzzles: Required<Result>[]}} */
  const {title, puzzles} = JSON.parse(await file.text());
  report('Laying out the sheets…', 'busy');
  /** @type {Sheets['entries']} */
  const entries = [];
  for (const {puzzle, solution, grade} of puzzles) {
    const which = {puzzle, ...(!request.rules && {box: request.box})};
    const position = positionFromReading(await read(which, signal));
    const hint = hints && (await hintFor(which, signal));
    entries.push({number: entries.length + 1, grade, position, solution: readDigits(position, solution), hint});
  }
  layOutSheets({title, entries, paper: page, perPage: Number(per_page) || undefined, isLarge: Boolean(large_print)});
  printAgain.hidden = false;
  report('Your sheets are ready. The print dialog can also save them as a PDF.', 'good');
  // Another mode prints only itself.
  if (document.body.dataset.mode === 'packs') print();
}

async function make() {
  if (total() === 0) return report('Ask for at least one puzzle.', 'bad');
  if (total() > choices.max_pack_puzzles) {
    return report(`A pack made here holds at most ${counted(choices.max_pack_puzzles, 'puzzle')}.`, 'bad');
  }
  work = new AbortController();
  const {signal} = work;
  clearSheets();
  printAgain.hidden = true;
  report('Making the pack…', 'busy');
  try {
    await (format.value === 'print' ? printSheets : download)(fields(), signal);
  } catch (error) {
    if (signal.aborted) report('The pack was cancelled.', 'idle');
    else report(withLabels(causeOf(error)), 'bad');
  } finally {
    work = null;
  }
}
