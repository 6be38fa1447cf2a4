// Headless Chromium or Firefox, and a player who uses the page as a person would.

import assert from 'node:assert/strict';
import {existsSync} from 'node:fs';
import {delimiter, join} from 'node:path';

import axe from 'axe-core';
import {chromium, firefox} from 'playwright-core';

/** @import {Browser, BrowserContextOptions, Page} from 'playwright-core' */

export const DESKTOP = {viewport: {width: 1280, height: 800}};
export const PHONE = {viewport: {width: 360, height: 740}, hasTouch: true, isMobile: true};

/** Long enough for a machine that is busy with other work. */
const PATIENCE_MS = 90_000;

export const IS_FIREFOX = process.env.QUADRILLE_BROWSER === 'firefox';

/**
 * @param {string} setting The environment variable that may name it.
 * @param {string[]} names
 */
function findProgram(setting, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] ?? paths.find(existsSync);
  assert(path, `there is no ${names[0]} on the PATH; install it, or set ${setting}`);
  return path;
}

export function chromiumOptions() {
  const executablePath = findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);
  return {executablePath, args: ['--disable-gpu', '--disable-quic']};
}

export function launchBrowser() {
  if (!IS_FIREFOX) return chromium.launch(chromiumOptions());
  // This channel drives an ordinary Firefox, by WebDriver BiDi. Playwright 1.66 sends a command that ESR 153 lacks.
  const executablePath = findProgram('FIREFOX', ['firefox-esr', 'firefox']);
  return firefox.launch({channel: 'moz-firefox', executablePath, firefoxUserPrefs: {'network.dns.disabled': true}});
}

export class Player {
  /** @type {string[]} What the page has logged as an error, or thrown. */
  errors = [];

  /**
   * @param {Browser} browser
   * @param {BrowserContextOptions} options
   */
  static async arrive(browser, options) {
    const context = await browser.newContext({reducedMotion: 'reduce', ...options});
    context.setDefaultTimeout(PATIENCE_MS);
    return new Player(await context.newPage());
  }

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /**
   * Opens the page afresh, with the puzzle as its game if one is given.
   * @param {string} mode Or the puzzle.
   */
  async open(mode) {
    const isPuzzle = mode.includes('.');
    await this.page.goto(isPuzzle ? `./#puzzle=${mode}` : `./#${mode}`);
    await this.page
      .locator(isPuzzle || mode === 'play' ? '.cell.given' : '.cell')
      .first()
      .waitFor({state: 'attached'});
  }

  async reload() {
    await this.page.reload();
    await this.page.locator('#r1c1').waitFor();
  }

  /** @param {string} name */
  press(name) {
    return this.page.getByRole('button', {name, exact: true}).click();
  }

  /**
   * @param {string} cell
   * @param {string} keys
   */
  async write(cell, keys) {
    await this.page.click(`#${cell}`);
    await this.page.keyboard.type(keys);
  }

  /** @param {string} text */
  async paste(text) {
    await this.press('Paste');
    await this.page.fill('#paste-text', text);
    await this.press('Load');
  }

  /**
   * Waits until the message panel says this.
   * @param {string | RegExp} words
   */
  hears(words) {
    return this.page.locator('#message-words').filter({hasText: words}).waitFor();
  }

  /** The large digits, with a dot for an empty cell. */
  async digits() {
    return this.page.$$eval('.cell', (cells) => cells.map((cell) => cell.firstChild?.nodeValue || '.'));
  }

  async grid() {
    return (await this.digits()).join('');
  }

  /**
   * The names of the cells that are drawn in a style.
   * @param {string} style
   */
  cells(style) {
    return this.page.$$eval(`.cell.${style}`, (cells) => cells.map((cell) => cell.id));
  }

  /** @param {string} cell */
  async notes(cell) {
    return (await this.page.locator(`#${cell} .notes`).allTextContents()).join('').replaceAll(' ', '');
  }

  /** Fails on anything at all that axe-core finds. */
  async audit() {
    if (!(await this.page.evaluate('"axe" in window'))) await this.page.evaluate(axe.source);
    /** @type {axe.AxeResults} */
    const {violations} = await this.page.evaluate('axe.run({resultTypes: ["violations"]})');
    assert.deepEqual(
      violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
}
