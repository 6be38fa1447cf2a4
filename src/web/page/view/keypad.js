// The digit keys on the page. Each shows how many of its digit are still to be placed.

import {find, html} from './dom.js';
import {only} from '../model/geometry.js';
import {symbolOf} from '../model/notation.js';
import {digitsOf} from '../model/position.js';

/** @import {Position} from '../model/position.js' */

export class Keypad {
  #element = find('keypad', HTMLElement);
  /** @type {HTMLButtonElement[]} */
  #keys = [];
  #onPress;

  /** @param {(digit: number) => void} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
  }

  /**
   * @param {Position} position
   * @param {number | null} notes With the pencil in hand, the selected cell's notes. Large grids draw them very small.
   */
  show(position, notes) {
    const {geometry} = position;
    if (this.#keys.length !== geometry.side) this.#build(geometry.digits);
    const digits = digitsOf(position);
    this.#keys.forEach((key, index) => {
      const digit = index + 1;
      const symbol = symbolOf(position, digit);
      const left = Math.max(0, geometry.side - digits.filter((placed) => placed === digit).length);
      key.children[0].textContent = symbol;
      key.children[1].textContent = left ? `${left} left` : '✓';
      key.classList.toggle('done', left === 0);
      key.ariaLabel = `${symbol}, ${left} left`;
      key.ariaPressed = notes === null ? null : String(Boolean(notes & only(digit)));
    });
  }

  /** @param {number[]} digits */
  #build(digits) {
    this.#keys = digits.map((digit) => {
      const key = html('button', {type: 'button', class: 'key'}, html('span', {}), ' ', html('small', {}));
      key.addEventListener('click', () => this.#onPress(digit));
      return key;
    });
    this.#element.replaceChildren(...this.#keys);
    const rowsOnPhone = Math.ceil(digits.length / 9);
    this.#element.style.setProperty('--phone-columns', String(Math.ceil(digits.length / rowsOnPhone)));
    this.#element.classList.toggle('large', digits.length > 9);
  }
}
