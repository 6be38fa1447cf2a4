// The form that downloads a pack of puzzles.

import {fetchPack} from '../api.js';
import {gradesFor, sizeOptions} from '../view/choices.js';
import {find, html, offer, setAvailable} from '../view/dom.js';
import {capitalised, causeOf, counted} from '../view/words.js';

/** @import {Choices} from '../api.js' */

/** @type {Record<string, number>} */
const FIRST_MIX = {easy: 4, medium: 4, hard: 4};
/** The browser needs the file's address only until the download has started. */
const RELEASE_AFTER_MS = 60_000;

export class Packs {
  #choices;
  #form = find('pack-form', HTMLFormElement);
  #size = find('pack-size', HTMLSelectElement);
  #format = find('pack-format', HTMLSelectElement);
  #button = find('pack-download', HTMLButtonElement);
  #counts;
  #isBusy = false;

  /** @param {Choices} choices */
  constructor(choices) {
    this.#choices = choices;
    this.#counts = choices.grades.map(({name}) => {
      const input = html('input', {type: 'number', min: 0, max: choices.max_pack_puzzles, value: FIRST_MIX[name] ?? 0});
      find('pack-mix', HTMLElement).append(html('label', {}, capitalised(name), input));
      return {grade: name, input};
    });
    offer(this.#size, sizeOptions(choices), '3x3');
    this.#form.addEventListener('input', () => this.#refresh());
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      if (!this.#isBusy) void this.#download();
    });
    this.#refresh();
  }

  #mix() {
    return this.#counts.filter(({input}) => !input.disabled && input.valueAsNumber > 0);
  }

  #total() {
    return this.#mix().reduce((total, {input}) => total + input.valueAsNumber, 0);
  }

  #refresh() {
    const reachable = gradesFor(this.#choices, this.#size.value);
    for (const {grade, input} of this.#counts) input.disabled = !reachable.includes(grade);
    for (const id of ['pack-page', 'pack-per-page', 'pack-large-print', 'pack-hints']) {
      find(id, HTMLElement).toggleAttribute('disabled', this.#format.value !== 'pdf');
    }
    this.#button.textContent = `Download ${counted(this.#total(), 'puzzle')}`;
  }

  /**
   * @param {string} text
   * @param {'busy' | 'good' | 'bad'} tone
   */
  #report(text, tone) {
    const status = find('pack-status', HTMLElement);
    status.textContent = text;
    status.dataset.tone = tone;
    this.#isBusy = tone === 'busy';
    setAvailable(this.#button, !this.#isBusy);
  }

  #fields() {
    const data = new FormData(this.#form);
    const filled = Object.fromEntries([...data].filter(([, value]) => value !== ''));
    return {
      ...filled,
      mix: this.#mix()
        .map(({grade, input}) => `${grade}=${input.valueAsNumber}`)
        .join(','),
    };
  }

  /**
   * The server names an option as in `'per_page'`, and the player knows it by its control's label.
   * @param {string} message
   */
  #withLabels(message) {
    return message.replace(/'([a-z_]+)'/g, (quoted, name) => {
      const label = this.#form.querySelector(`label:has([name=${name}])`);
      const words = [...(label?.childNodes ?? [])].find((node) => node instanceof Text);
      return words ? `“${words.data.trim()}”` : quoted;
    });
  }

  async #download() {
    if (this.#total() === 0) {
      this.#report('Ask for at least one puzzle.', 'bad');
      return;
    }
    const name = `sudoku-pack.${this.#format.value}`;
    this.#report('Making the pack…', 'busy');
    try {
      const address = URL.createObjectURL(await fetchPack(this.#fields()));
      html('a', {href: address, download: name}).click();
      setTimeout(() => URL.revokeObjectURL(address), RELEASE_AFTER_MS);
      this.#report(`Your pack is ready: ${name}.`, 'good');
    } catch (error) {
      this.#report(this.#withLabels(causeOf(error)), 'bad');
    }
  }
}
