// The digit keys on the page. Each shows how many of its digit are still to be placed.

import {find, html} from './dom.js';
import {only} from '../model/geometry.js';
import {symbolOf} from '../model/notation.js';
import {digitsOf} from '../model/position.js';

const keypad = find('keypad', HTMLElement);

/**
 * @param {Position} position
 * @param {number | null} notes With the pencil in hand, the selected cell's notes. Large grids draw them very small.
 * @param {(digit: number) => void} press
 */
export function showKeypad(position, notes, press) {
  const {side, digits, cells} = position.geometry;
  if (keypad.children.length !== side) {
    const newKey = () => html('button', {type: 'button', class: 'key'}, html('span', {}), ' ', html('small', {}));
    keypad.replaceChildren(...digits.map(newKey));
    const rowsOnPhone = Math.ceil(side / 9);
    keypad.style.setProperty('--phone-columns', String(Math.ceil(side / rowsOnPhone)));
    document.documentElement.style.setProperty('--phone-rows', String(rowsOnPhone));
    keypad.classList.toggle('large', side > 9);
  }
  const placed = digitsOf(position);
  keypad.querySelectorAll('button').forEach((key, index) => {
    const digit = index + 1;
    const symbol = symbolOf(position, digit);
    const left = Math.max(0, cells.length / side - placed.filter((other) => other === digit).length);
    key.children[0].textContent = symbol;
    key.children[1].textContent = left ? `${left} left` : '✓';
    key.classList.toggle('done', left === 0);
    key.ariaLabel = `${symbol}, ${left} left`;
    key.ariaPressed = notes === null ? null : String(Boolean(notes & only(digit)));
    key.onclick = () => press(digit);
  });
}
