// The form that downloads a pack of puzzles.

import {fetchPack} from '../api.js';
import {choices, gradesFor, sizeOptions} from '../view/choices.js';
import {find, html, offer, setAvailable} from '../view/dom.js';
import {capitalised, causeOf, counted} from '../view/words.js';

/** @type {Record<string, number>} */
const FIRST_MIX = {easy: 4, medium: 4, hard: 4};
/** The browser needs the file's address only until the download has started. */
const RELEASE_AFTER_MS = 60_000;

const form = find('pack-form', HTMLFormElement);
const size = find('pack-size', HTMLSelectElement);
const format = find('pack-format', HTMLSelectElement);
const button = find('pack-download', HTMLButtonElement);
const status = find('pack-status', HTMLElement);
const counts = find('pack-mix', HTMLElement).getElementsByTagName('input');

export function setUpPacks() {
  for (const {name} of choices.grades) {
    const limits = {min: 0, max: choices.max_pack_puzzles};
    const input = html('input', {type: 'number', 'data-grade': name, value: FIRST_MIX[name] ?? 0, ...limits});
    find('pack-mix', HTMLElement).append(html('label', {}, capitalised(name), input));
  }
  offer(size, sizeOptions(), '3x3');
  form.addEventListener('input', refresh);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (status.dataset.tone !== 'busy') void download();
  });
  refresh();
}

function wanted() {
  return [...counts].filter((input) => !input.disabled && input.valueAsNumber > 0);
}

function refresh() {
  for (const input of counts) input.disabled = !gradesFor(size.value).includes(input.dataset.grade ?? '');
  for (const id of ['pack-page', 'pack-per-page', 'pack-large-print', 'pack-hints']) {
    find(id, HTMLElement).toggleAttribute('disabled', format.value !== 'pdf');
  }
  const total = wanted().reduce((sum, input) => sum + input.valueAsNumber, 0);
  button.textContent = `Download ${counted(total, 'puzzle')}`;
}

/**
 * @param {string} text
 * @param {'busy' | 'good' | 'bad'} tone
 */
function report(text, tone) {
  status.textContent = text;
  status.dataset.tone = tone;
  setAvailable(button, tone !== 'busy');
}

function fields() {
  const filled = Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ''));
  const mix = wanted().map((input) => `${input.dataset.grade}=${input.valueAsNumber}`);
  return {...filled, mix: mix.join(',')};
}

/**
 * The server names an option as in `'per_page'`, and the player knows it by its control's label.
 * @param {string} message
 */
function withLabels(message) {
  return message.replace(/'([a-z_]+)'/g, (quoted, name) => {
    const label = form.querySelector(`label:has([name=${name}]), [name=${name}] > legend`);
    const words = [...(label?.childNodes ?? [])].find((node) => node instanceof Text);
    return words ? `“${words.data.trim()}”` : quoted;
  });
}

async function download() {
  if (wanted().length === 0) return report('Ask for at least one puzzle.', 'bad');
  const name = `sudoku-pack.${format.value}`;
  report('Making the pack…', 'busy');
  try {
    const address = URL.createObjectURL(await fetchPack(fields()));
    html('a', {href: address, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(address), RELEASE_AFTER_MS);
    report(`Your pack is ready: ${name}.`, 'good');
  } catch (error) {
    report(withLabels(causeOf(error)), 'bad');
  }
}
