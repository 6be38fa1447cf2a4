// A position with its past and future: what one mode of the page works on, and what is saved.

import {Geometry} from './geometry.js';
import {newPosition} from './position.js';

export class EditHistory {
  /** @type {Position[]} Oldest first. */
  past = [];
  /** @type {Position[]} The next one to redo is last. */
  future = [];
  autoCandidates = false;
  /** The time played. */
  seconds = 0;
  /** Hints taken and cells revealed. */
  hints = 0;
  /** Empty if it is not known. */
  grade = '';

  /** @param {Position} [position] */
  constructor(position = newPosition(Geometry.classic)) {
    this.position = position;
  }

  /** @param {Position} position */
  edit(position) {
    if (position === this.position) return;
    this.past.push(this.position);
    this.future = [];
    this.position = position;
  }

  undo() {
    this.#move(this.past, this.future);
  }

  redo() {
    this.#move(this.future, this.past);
  }

  /**
   * @param {Position[]} from
   * @param {Position[]} to
   */
  #move(from, to) {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.position = position;
  }
}
