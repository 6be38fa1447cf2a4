// What several files of tests do on the page, beyond what every Player can.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';

import {Player} from './browser.js';
import {PROGRAM} from './server.js';

/** The smallest screens that the page is made for: a phone upright, and on its side. */
export const SHORT_PHONE = {viewport: {width: 375, height: 553}, hasTouch: true};
export const LOW_PHONE = {viewport: {width: 844, height: 340}, hasTouch: true};

/** @param {string[]} words */
export function quadrille(...words) {
  return String(execFileSync(PROGRAM, words)).trim();
}

/**
 * @param {Player} player
 * @param {string} text
 */
export async function load(player, text) {
  await player.paste(text);
  await player.hears('Puzzle loaded');
}

/**
 * Follows a link to a puzzle.
 * @param {Player} player
 * @param {Record<string, string>} fields
 */
export function follow(player, fields) {
  return player.page.evaluate((hash) => void (location.hash = hash), String(new URLSearchParams(fields)));
}

/**
 * Opens the same address in another window, which stays visible beside the first.
 * @param {Player} player
 */
export async function secondWindow(player) {
  const other = new Player(await player.page.context().newPage());
  await other.page.goto(player.page.url());
  await other.page.locator('.cell').first().waitFor({state: 'attached'});
  return other;
}

/** @param {Player} player */
export function selected(player) {
  return player.page.getAttribute('.cell[aria-selected=true]', 'id');
}

/**
 * Two figures make one number only if they come close together, however slow the machine is.
 * @param {Player} player
 */
export function stopTime(player) {
  return player.page.evaluate(() => void (performance.now = () => 0));
}

/**
 * Fails if any control that is showing, the grid or the message is off the screen or lies under something else.
 * @param {Player} player
 */
export async function assertAllInSight(player) {
  const hidden = await player.page.evaluate(() => {
    const scope = document.querySelector('dialog[open]');
    const parts = scope?.querySelectorAll('.buttons button') ?? [
      ...document.querySelectorAll('header :is(a, select), #editor :is(button, select, input), #pane, #message h2'),
    ];
    const isInSight = (/** @type {Element} */ part) => {
      const {left, top, right, bottom} = part.getBoundingClientRect();
      const above = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return isOnScreen && (part.contains(above) || part.matches('[aria-disabled=true]'));
    };
    return [...parts]
      .filter((part) => part.getClientRects().length > 0 && !isInSight(part))
      .map((part) => part.id || part.textContent);
  });
  assert.deepEqual(hidden, []);
}
