// Links that carry a puzzle. It goes after the #, so it stays out of any server's logs.

import {find, showDialog} from '../view/dom.js';
import {puzzleFields} from '../model/notation.js';

/**
 * Shows the link, and copies it where the browser allows that.
 * @param {Position} position
 */
export async function share(position) {
  const link = `${location.origin}${location.pathname}#${new URLSearchParams(puzzleFields(position))}`;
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

/** The fields of the puzzle in the page's address, if it has one. */
export function sharedFields() {
  const {puzzle, box, symbols} = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return puzzle ? {puzzle, box, symbols} : null;
}
