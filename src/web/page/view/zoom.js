// A close-up of a large grid, such as a samurai, whose cells are too small for a finger when it is all in sight.

import {find, onClick} from './dom.js';

/** Grids up to this many cells across need no close-up. */
const LARGEST_PLAIN_SPAN = 11.5;
/** A touch on a cell narrower than this, in CSS pixels, opens the close-up. */
const SMALLEST_TARGET = 20;

const frame = find('board', HTMLElement);
const pane = find('pane', HTMLElement);
const button = find('zoom', HTMLButtonElement);

const isClose = () => frame.classList.contains('zoomed');

/** @param {boolean} close */
function setClose(close) {
  frame.classList.toggle('zoomed', close);
  button.ariaPressed = String(close);
  alignNumbers();
}

function alignNumbers() {
  frame.style.setProperty('--scroll-left', `${pane.scrollLeft}px`);
  frame.style.setProperty('--scroll-top', `${pane.scrollTop}px`);
}

/** @param {Element[]} elements */
function boundsOf(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return new DOMRect(left, top, right - left, bottom - top);
}

/** @param {DOMRect} area */
function centre(area) {
  const view = pane.getBoundingClientRect();
  pane.scrollBy(area.x - view.x + (area.width - view.width) / 2, area.y - view.y + (area.height - view.height) / 2);
  alignNumbers();
}

/** @param {() => Element} selected Gives the selected cell. */
export function setUp(selected) {
  const toggle = () => {
    if (button.hidden) return;
    setClose(!isClose());
    centre(boundsOf([selected()]));
  };
  onClick('zoom', toggle);
  pane.addEventListener('scroll', alignNumbers);
  let isTouch = false;
  pane.addEventListener('pointerdown', ({pointerType}) => (isTouch = pointerType === 'touch'));
  pane.addEventListener('click', ({target}) => {
    const cell = selected();
    if (isTouch && target === cell && !isClose() && cell.clientWidth < SMALLEST_TARGET) toggle();
  });
}

/** @param {number} span The cells across a new grid. */
export function reset(span) {
  button.hidden = span <= LARGEST_PLAIN_SPAN;
  setClose(false);
}

/**
 * Scrolls just enough to keep a cell in sight.
 * @param {Element} cell
 */
export function follow(cell) {
  if (isClose()) cell.scrollIntoView({block: 'nearest', inline: 'nearest'});
}

/**
 * Brings the parts of a step into sight, in the close-up if they fit in it and would otherwise be too small to read.
 * @param {Element[]} parts
 * @param {number} cellWidth
 */
export function showAll(parts, cellWidth) {
  const isWanted = isClose() || (!button.hidden && cellWidth < SMALLEST_TARGET);
  if (!isWanted || parts.length === 0) return;
  setClose(true);
  const area = boundsOf(parts);
  if (area.width > pane.clientWidth || area.height > pane.clientHeight) setClose(false);
  else centre(area);
}
