// Stepping forward and back through the explanation of a puzzle.

import {find, onClick, setAvailable} from './dom.js';
import {withoutWork} from './position.js';
import {positionsAlong, sceneOf} from './steps.js';
import {counted, difficulty, setback} from './words.js';

/** @import {Result, Step} from './api.js' */
/** @import {Message} from './coach.js' */
/** @import {Desk} from './desk.js' */
/** @import {Position} from './position.js' */

export class Walkthrough {
  #desk;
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

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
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

  /** @param {Result} result An explanation of the puzzle on the desk. */
  start(result) {
    this.#steps = result.steps ?? [];
    this.#positions = positionsAlong(withoutWork(this.#desk.position), this.#steps);
    this.#ending =
      result.status === 'unique'
        ? {tone: 'good', title: `Solved in ${counted(this.#steps.length, 'step')}`, text: difficulty(result)}
        : setback(result);
    if (this.#steps.length === 0) {
      this.#desk.say(this.#ending);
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
      this.#desk.say({...this.#ending, tag: place, stepper: true}, {position});
      return;
    }
    const {name, text, rating, links} = step;
    const tag = `${place} · Rated ${rating.toFixed(1)}`;
    this.#desk.say({tag, title: name, text, legend: links.length > 0, stepper: true}, sceneOf(position, step));
  }
}
