// Links that carry a puzzle. It goes after the #, so it stays out of any server's logs.

import {find, showDialog} from '../view/dom.js';
import {puzzleFields} from '../model/notation.js';

/**
 * The part from the # on.
 * @param {Position} position
 */
export function linkTo(position) {
  return `#${new URLSearchParams(puzzleFields(position))}`;
}

/**
 * Shows the link, and copies it where the browser allows that.
 * @param {Position} position
 */
export async function share(position) {
  const link = `${location.origin}${location.pathname}${linkTo(position)}`;
  const field = find('share-link', HTMLInputElement);
  const status = find('share-status', HTMLElement);
  field.value = link;
  status.textContent = 'Copy this link.';
  void showDialog('share-dialog');
  field.select();
  try {
    await navigator.clipboard.writeText(link);
    status.textContent = 'The link is copied.';
  } catch {
    // The link is selected, ready to be copied by hand.
  }
}

/**
 * The fields of the puzzle in one of our links; null for any other text.
 * @param {string} link
 */
export function sharedFields(link) {
  const fragment = /^(?:[a-z]+:\/\/[^#\s]*)?#(\S*)$/.exec(link.trim())?.[1];
  const {puzzle, box, symbols, rules} = Object.fromEntries(new URLSearchParams(fragment));
  return puzzle ? {puzzle, box, symbols, rules} : null;
}
