// Where keys go. Digits always go to the grid. So do Space and the arrows, unless the player has tabbed to a control.

import * as board from './board.js';
import {isForField} from './dom.js';

/** Nothing can be typed while these show, so they keep the focus. */
const KEEPS_KEYS = '#stepper, #pause-screen';

/** @type {Element | null} What the pointer last pressed, until Tab is. */
let pointedAt = null;
/** @type {EventTarget | null} The control that the last key went to. Arrows change a list one choice at a time. */
let keyedIn = null;

/** Whether Space and the arrows are meant for the control that has the focus. */
export function controlHasKeys() {
  const control = document.activeElement;
  if (!control || control === document.body || board.hasFocus()) return false;
  return control.closest(KEEPS_KEYS) !== null || !control.contains(pointedAt);
}

/** Whether the player is working through a list or a row of choices from the keyboard. */
export function isChoosingByKey() {
  return keyedIn === document.activeElement && controlHasKeys();
}

/** These listen before any control does, so a control may move the focus on, and a dialog gives it back to the grid. */
export function setUpFocus() {
  /** @type {(type: string, listener: (target: Element, event: Event) => void) => void} */
  const listen = (type, listener) =>
    document.addEventListener(
      type,
      (event) => {
        const isForGrid = document.body.dataset.mode !== 'packs' && !isForField(event);
        if (isForGrid && event.target instanceof Element) listener(event.target, event);
      },
      true,
    );
  listen('pointerdown', (target) => {
    pointedAt = target;
    keyedIn = null;
  });
  listen('keydown', (target, event) => {
    if (event instanceof KeyboardEvent && event.key === 'Tab') pointedAt = null;
    keyedIn = target;
  });
  listen('click', (target) => {
    const control = target.closest('button, a, input');
    if (!(control instanceof HTMLElement) || keyedIn) return;
    if (control.closest(KEEPS_KEYS)) control.focus({preventScroll: true});
    else board.focus();
  });
  // A dialog gives the focus back to the control that opened it, which suits only a player who is still on the keys.
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.addEventListener('pointerdown', () => (keyedIn = null));
    dialog.addEventListener('close', () => !keyedIn && board.focus());
  }
  listen('change', (target) => {
    if (target instanceof HTMLSelectElement && !isChoosingByKey()) board.focus();
  });
}
