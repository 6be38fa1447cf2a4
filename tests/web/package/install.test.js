// The package as a user gets it: packed, installed in a new project, and used from Node, TypeScript and a bundler.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {cpSync, mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {fileURLToPath} from 'node:url';

import {launchBrowser, Player} from '../e2e/browser.js';
import {PACKAGE, SITE, startFileHost} from '../e2e/file-host.js';

const project = mkdtempSync(join(tmpdir(), 'quadrille-app-'));
after(() => rmSync(project, {recursive: true}));

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
/** @type {(program: string, ...words: string[]) => string} */
const run = (program, ...words) => execFileSync(program, words, {cwd: project, encoding: 'utf8'}).trim();
/** @type {(tool: string, ...words: string[]) => string} */
const runTool = (tool, ...words) => run(here(`../../../node_modules/.bin/${tool}`), ...words);

cpSync(here('../fixtures/app'), project, {recursive: true});
run('npm', 'install', '--offline', '--silent', '--no-audit', `./${run('npm', 'pack', '--silent', PACKAGE)}`);

test('runs under Node, which then ends by itself', () => {
  assert.equal(run(process.execPath, 'main.js'), '1234341221434321 1234341221434321');
});

test('has types that take a right call and refuse a wrong one', () => {
  assert.equal(
    runTool('tsc', '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'typed-use.ts', 'names.ts'),
    '',
  );
});

test('runs in a browser once it is bundled', async () => {
  runTool('vite', 'build', '--base', './', '--logLevel', 'warn');
  const [host, browser] = await Promise.all([startFileHost(join(project, 'dist')), launchBrowser()]);
  try {
    const {page, errors} = await Player.arrive(browser, {});
    const [message] = await Promise.all([page.waitForEvent('console'), page.goto(host.address)]);
    assert.equal(message.text(), '1234341221434321 1234341221434321');
    assert.deepEqual(errors, []);
  } finally {
    await Promise.all([browser.close(), host.stop()]);
  }
});

test('carries the notices of what is built in, as the site does', () => {
  for (const folder of [join(project, 'node_modules/quadrille'), SITE]) {
    const notices = readFileSync(join(folder, 'NOTICES.txt'), 'utf8');
    for (const owner of [
      'Biere',
      'Expat maintainers',
      'Zverovich',
      'Lohmann',
      'Emscripten authors',
      'Felker',
      'LLVM',
    ]) {
      assert(notices.includes(owner), owner);
    }
  }
});
