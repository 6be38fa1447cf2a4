// The commands and samples of docs/browser.md, run from the page's own text in a project beside a checkout.

import assert from 'node:assert/strict';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {fileURLToPath} from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'quadrille-manual-'));
after(() => rmSync(scratch, {recursive: true}));

/** @param {string} address */
const manual = (address) => execFileSync(join(root, 'tests/scripts/doc_blocks.py'), [address], {encoding: 'utf8'});

test('the package installs, and each sample prints what its comments say', () => {
  const cwd = join(scratch, 'app');
  mkdirSync(cwd);
  symlinkSync(root, join(scratch, 'quadrille'));
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  const env = {...process.env, npm_config_offline: 'true', npm_config_audit: 'false'};
  execFileSync('bash', ['-e', '-c', manual('docs/browser.md#the-package:sh')], {cwd, env, stdio: 'pipe'});

  for (const address of [
    'docs/browser.md#the-package:js',
    'docs/browser.md#workers-limits-and-cancelling:js',
    'src/wasm/engine/README.md#quadrille:js',
  ]) {
    const sample = manual(address);
    writeFileSync(join(cwd, 'sample.js'), sample);
    const shown = [...sample.matchAll(/^console\.log.* \/\/ (.*\n)/gm)].map((match) => match[1]).join('');
    assert.equal(execFileSync(process.execPath, ['sample.js'], {cwd, encoding: 'utf8', stdio: 'pipe'}), shown);
  }
});

test("Python's file server gives the site", {timeout: 60_000}, async () => {
  // A free port, since the page's own may be in use.
  const command = manual('docs/browser.md#the-site:sh').replace(' 8000 ', ' 0 ');
  const server = spawn('bash', ['-c', `exec ${command}`], {cwd: root, env: {...process.env, PYTHONUNBUFFERED: '1'}});
  try {
    const [greeting] = await once(server.stdout, 'data');
    const port = /port (\d+)/.exec(String(greeting))?.[1];
    assert(port, String(greeting));
    assert.match(await (await fetch(`http://127.0.0.1:${port}/`)).text(), /<title>Quadrille/);
  } finally {
    server.kill();
  }
});
