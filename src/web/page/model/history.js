// A position with its past and future: what one mode of the page works on, and what is saved.

import {Geometry} from './geometry.js';
import {newPosition} from './position.js';

export class EditHistory {
  /** @type {Position[]} Oldest first. */
  past = [];
  /** @type {Position[]} The next one to redo is last. */
  future = [];
  autoCandidates = false;
  /** Whether digits are written as notes. */
  pencil = false;
  /** @type {boolean[]} In the solver, for each draft: whether digits are written as clues. */
  writesClues = [];
  /** Tells one game from the next; 0 if it has yet to be given one. */
  id = 0;
  paused = false;
  /** The time played. */
  seconds = 0;
  /** Hints taken and cells revealed. */
  hints = 0;
  /** Empty if it is not known. */
  grade = '';
  /** The rules that the game was dealt with; empty for a classic one. */
  kind = '';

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
