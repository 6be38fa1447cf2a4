// How the steps of the modern scale are drawn.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';

import {PROGRAM} from './server.js';
import {scenario} from './suite.js';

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
    const position = execFileSync(PROGRAM, ['generate', '--needs', technique, '--practice', '--seed', '1']);
    await player.paste(String(position));
    await player.hears('Puzzle loaded');
    for (const button of ['Hint', 'Show where', 'Show the step']) await player.press(button);
    for (const selector of [...selectors, '.notes .removed']) {
      assert(await player.page.locator(selector).count(), `${technique}: ${selector}`);
    }
    assert.equal(await player.page.locator('#legend .fin').isVisible(), technique === 'finned-x-wing');
    await player.audit();
  }
});
