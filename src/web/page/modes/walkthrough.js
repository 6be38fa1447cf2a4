// Stepping forward and back through the explanation of a puzzle.

import {find, onClick, setAvailable} from '../view/dom.js';
import {withoutWork} from '../model/position.js';
import {positionsAlong, overlayOf} from '../model/steps.js';
import {counted, difficulty, failureMessage} from '../view/words.js';

/** @import {Result, Step} from '../api.js' */
/** @import {Message} from '../view/message-panel.js' */
/** @import {Editor} from '../view/editor.js' */
/** @import {Position} from '../model/position.js' */

export class Walkthrough {
  #editor;
  /** @type {Step[]} */
  #steps = [];
  /** @type {Position[]} */
  #positions = [];
  /** @type {Message} */
  #ending = {title: ''};
  #index = 0;
  #slider = find('step-slider', HTMLInputElement);
  #back = onClick('step-back', () => this.#show(this.#index - 1));
  #forward = onClick('step-forward', () => this.#show(this.#index + 1));

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#slider.addEventListener('input', () => this.#show(this.#slider.valueAsNumber));
    onClick('step-hardest', () => {
      const ratings = this.#steps.map(({rating}) => rating);
      this.#show(ratings.indexOf(Math.max(...ratings)));
    });
    find('stepper', HTMLElement).addEventListener('keydown', ({key, target}) => {
      if (target === this.#slider) return;
      if (key === 'ArrowLeft') this.#show(this.#index - 1);
      if (key === 'ArrowRight') this.#show(this.#index + 1);
    });
  }

  /** @param {Result} result An explanation of the puzzle in the editor. */
  start(result) {
    this.#steps = result.steps ?? [];
    this.#positions = positionsAlong(withoutWork(this.#editor.position), this.#steps);
    this.#ending =
      result.status === 'unique'
        ? {tone: 'good', title: `Solved in ${counted(this.#steps.length, 'step')}`, text: difficulty(result)}
        : failureMessage(result);
    if (this.#steps.length === 0) {
      this.#editor.say(this.#ending);
      return;
    }
    this.#slider.max = String(this.#steps.length);
    this.#show(0);
    this.#forward.focus({preventScroll: true});
  }

  /** @param {number} index One past the last step is the finished grid. */
  #show(index) {
    const count = this.#steps.length;
    if (index < 0 || index > count) return;
    this.#index = index;
    const [step, position] = [this.#steps[index], this.#positions[index]];
    const place = index < count ? `Step ${index + 1} of ${count}` : 'The end';
    this.#slider.value = String(index);
    this.#slider.ariaValueText = place;
    setAvailable(this.#back, index > 0);
    setAvailable(this.#forward, index < count);
    if (index === count) {
      this.#editor.say({...this.#ending, tag: place, stepper: true}, {position});
      return;
    }
    const {name, text, rating, links} = step;
    const tag = `${place} · Rated ${rating.toFixed(1)}`;
    this.#editor.say({tag, title: name, text, legend: links.length > 0, stepper: true}, overlayOf(position, step));
  }
}
