// A front end of someone else's, which uses `quadrille serve --allow-origin`.

import assert from 'node:assert/strict';

import {startFileHost} from './file-host.js';
import {EASY, solutionsOf} from './puzzles.js';
import {startServer} from './server.js';
import {IS_SITE, scenario} from './suite.js';

if (!IS_SITE) {
  scenario('answers the pages of an origin that it allows, and of no other', async (player) => {
    const folder = new URL('../fixtures/front-end', import.meta.url).pathname;
    const [allowed, other] = await Promise.all([startFileHost(folder), startFileHost(folder)]);
    const server = await startServer(0, ['--allow-origin', new URL(allowed.address).origin]);
    /** @type {(route: string, fields: object) => Promise<{status: number, file: string | null, answer: any}>} */
    const post = (route, fields) =>
      player.page.evaluate(
        async ([address, body]) => {
          const response = await fetch(address, {method: 'POST', headers: {'Content-Type': 'application/json'}, body});
          const file = response.headers.get('Content-Disposition');
          return {status: response.status, file, answer: await response.json()};
        },
        [`${server.address}api/${route}`, JSON.stringify(fields)],
      );
    try {
      await player.page.goto(allowed.address);
      assert.equal((await post('solve', {puzzle: EASY})).answer.solution, solutionsOf(EASY)[0]);
      assert.match(String((await post('pack', {mix: 'easy=1', format: 'json'})).file), /sudoku-pack\.json/);
      assert.match((await post('solve', {colour: 'red'})).answer.error, /no field 'colour'/);
      assert.equal((await post('solve', {puzzle: '.'.repeat(300_000)})).status, 413);
      await player.page.goto(other.address);
      await assert.rejects(post('solve', {puzzle: EASY}), /fetch/);
      player.errors = player.errors.filter((error) => !/^Failed to load resource|CORS/.test(error));
    } finally {
      await Promise.all([server.stop(), allowed.stop(), other.stop()]);
    }
  });
}
