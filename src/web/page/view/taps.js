// A double tap counts as one. Its second half would undo the first, or land on whatever the first had put in its place.

const DOUBLE_TAP_MS = 400;
/** How far the two halves may lie apart, in CSS pixels. */
const FINGER_SLIP = 24;
const MOUSE_SLIP = 3;

const TARGETS = 'button, a, select, label, .cell';
/** A quick tap on a neighbour in one of these is meant, unless the first tap has moved them. */
const GROUPS = '#grid, #keypad, #tools, .segments';

/** @type {{target: Element, label: string | null, place: string, x: number, y: number, time: number} | null} */
let last = null;
let isMouse = true;
let isSecondHalf = false;

/** @param {Element} element */
function placeOf(element) {
  return JSON.stringify(element.getBoundingClientRect());
}

/**
 * @param {MouseEvent} event
 * @param {Element} target
 */
function repeatsLast(event, target) {
  if (!last) return false;
  const isSame = target === last.target;
  if (isSame && target.hasAttribute('data-repeats') && target.textContent === last.label) return false;
  if (!isSame && target.closest(GROUPS)?.contains(last.target) && placeOf(last.target) === last.place) return false;
  // The system tells a mouse's double click, by the user's own setting.
  if (isMouse && (isSame || event.detail === 2)) return event.detail === 2;
  const slip = Math.hypot(event.clientX - last.x, event.clientY - last.y);
  return event.timeStamp - last.time < DOUBLE_TAP_MS && slip < (isMouse ? MOUSE_SLIP : FINGER_SLIP);
}

/** @param {MouseEvent} event */
function targetOf({target}) {
  const isText = target instanceof Element && target.matches('textarea, input:not([type=radio], [type=checkbox])');
  return target instanceof Element && !isText ? target.closest(TARGETS) : null;
}

/** @param {MouseEvent} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A tap also sends the events of a mouse, and those are the ones that act. */
export function ignoreDoubleTaps() {
  addEventListener('pointerdown', ({pointerType}) => (isMouse = pointerType === 'mouse'), true);
  addEventListener(
    'mousedown',
    (event) => {
      const {clientX: x, clientY: y, timeStamp: time} = event;
      const target = targetOf(event);
      isSecondHalf = target !== null && repeatsLast(event, target);
      if (isSecondHalf) return swallow(event);
      last = target && {target, label: target.textContent, place: placeOf(target), x, y, time};
    },
    true,
  );
  addEventListener(
    'click',
    (event) => {
      if (isSecondHalf && event.detail > 0) swallow(event);
      isSecondHalf = false;
    },
    true,
  );
}
