// How the steps of the modern scale are drawn.

import assert from 'node:assert/strict';

import {load, quadrille} from './actions.js';
import {scenario} from './suite.js';

const EXTREME = '7....8..99..3..27..6......5.....57..5...69.43..478..........1...8.........19.35..';

/** What each technique must put on the page. */
const DRAWN = {
  'finned-x-wing': ['.notes .fin', '#legend .fin'],
  'grouped-aic': ['path.group', '#legend .group', '.link.weak', '.notation'],
  'als-xz': ['.cell.set-0', '.cell.set-1', '.set-name', '#legend .set'],
  'multi-colouring-1': ['.notes .colour-0', '.notes .colour-3'],
};

scenario('draws the fins, groups, sets and colours of a hint', async (player) => {
  await player.open('solve');
  for (const [technique, selectors] of Object.entries(DRAWN)) {
    const position = quadrille('generate', '--needs', technique, '--practice', '--seed', '1');
    await load(player, position);
    for (const button of ['Hint', 'Show where', 'Show the step']) await player.press(button);
    for (const selector of [...selectors, '.notes .removed']) {
      assert(await player.page.locator(selector).count(), `${technique}: ${selector}`);
    }
    assert.equal(await player.page.locator('#legend .fin').isVisible(), technique === 'finned-x-wing');
    await player.audit();
  }
});

scenario('gives each case of a forcing chain its colour, and marks a contradiction', async (player) => {
  const {page} = player;
  /** @param {(step: Step) => unknown} isWanted */
  const show = async (isWanted) => {
    const index = steps.findIndex(isWanted);
    assert(index >= 0);
    await page.fill('#step-slider', String(index));
    await player.hears(`Step ${index + 1} of`);
    return steps[index];
  };
  /** @type {{steps: Step[]}} */
  const {steps} = JSON.parse(quadrille('explain', '--scale', 'modern', '--format', 'jsonl', EXTREME));
  await player.open('solve');
  await load(player, EXTREME);
  await player.press('Explain');

  const {links} = await show((step) => step.links.some(({branch}) => branch));
  const cases = new Set(links.map(({branch = 0}) => branch)).size;
  const colours = await page.$$eval('.link', (arrows) => arrows.map((arrow) => getComputedStyle(arrow).stroke));
  assert.equal(new Set(colours).size, cases);
  assert.equal(await page.locator('#legend-cases b').count(), cases);
  await player.audit();

  const {contradiction = []} = await show((step) => step.contradiction);
  assert.equal(await page.locator('.notes .contradiction').count(), contradiction.length);
  assert(await page.locator('#legend .contradiction').isVisible());
});
