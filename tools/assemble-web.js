// Puts the npm package and the static site together, once tools/build-web has compiled the engine.
// Usage: node tools/assemble-web.js FOLDER EMSCRIPTEN CADICAL EXPAT

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {gzipSync} from 'node:zlib';

/** @import {Engine, Operation} from '../src/wasm/engine/index.js' */

const root = fileURLToPath(new URL('..', import.meta.url));
const [folder, emscripten, cadical, expat] = process.argv.slice(2);
const [packaged, site] = [join(folder, 'package'), join(folder, 'site')];

/** @type {Record<string, string>} By the kinds that the operation `operations` names. */
const FIELD_TYPES = {
  flag: 'boolean',
  whole_number: 'number | bigint | string',
  seconds: 'number',
  word: 'string | number',
  text: 'string',
  list: 'string | readonly (string | number)[] | Record<string, number>',
  puzzles: 'string | object',
};

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), 'utf8');

/**
 * @param {string} path
 * @param {string} mark
 * @param {string} text Takes the mark's place.
 */
function fillIn(path, mark, text) {
  assert(read(path).includes(mark), `${path} has no ${mark}`);
  writeFileSync(
    path,
    read(path).replace(mark, () => text),
  );
}

function notices() {
  const libraries = join(emscripten, 'system/lib');
  const paths = {
    Quadrille: join(root, 'LICENSE'),
    CaDiCaL: join(cadical, 'LICENSE'),
    Expat: ['expat/COPYING', 'COPYING'].map((name) => join(expat, name)).find(existsSync) ?? expat,
    '{fmt}, JSON for Modern C++, Highway and Boost': join(root, 'src/wasm/header-notices.txt'),
    Emscripten: join(emscripten, 'LICENSE'),
    musl: join(libraries, 'libc/musl/COPYRIGHT'),
    'LLVM: libc++, libc++abi, libunwind and compiler-rt': join(libraries, 'libcxx/LICENSE.TXT'),
  };
  const sections = Object.entries(paths).map(([name, path]) => `${name}\n${'#'.repeat(name.length)}\n\n${read(path)}`);
  return [
    'These are the licences of everything that is built into quadrille.wasm and its scripts.\n',
    ...sections,
  ].join('\n\n');
}

/**
 * @param {string} operation
 * @param {Operation['fields'][number]} field
 */
function declareField(operation, {name, type, help, choices, default: usual}) {
  const words = `${help}${usual ? ` (default: ${usual})` : ''}`.replaceAll('*/', '* /');
  const literals = choices?.map((choice) => (/^(true|false|\d+)$/.test(choice) ? choice : `'${choice}'`));
  const wanted = (type !== 'list' && literals?.join(' | ')) || FIELD_TYPES[type];
  // A pack's `to` is `format` too, as the route has always had it.
  const names = operation === 'pack' && name === 'to' ? [name, 'format'] : [name];
  return names.map((each) => `    /** ${words} */\n    ${each}?: ${wanted};\n`).join('');
}

/** @returns {Promise<Engine>} */
async function loadEngine() {
  return (await import(pathToFileURL(join(packaged, 'node.js')).href)).load();
}

async function declareFields() {
  const {results} = await (await loadEngine()).operations();
  const members = results.map(
    ({operation, fields}) =>
      `  ${operation}: {\n${fields.map((field) => declareField(operation, field)).join('')}  };\n`,
  );
  return `// The fields of each operation, from the engine's table of options.\n\nexport interface Fields {\n${members.join('')}}\n`;
}

async function writePackage() {
  const source = join(root, 'src/wasm/engine');
  cpSync(source, packaged, {recursive: true, filter: (path) => basename(path) !== 'quadrille.d.ts'});
  for (const name of ['quadrille.js', 'quadrille.wasm']) cpSync(join(folder, 'wasm', name), join(packaged, name));
  const [, version] = read(folder, 'wasm/CMakeCache.txt').match(/^CMAKE_PROJECT_VERSION:\w+=(.+)$/m) ?? [];
  fillIn(join(packaged, 'package.json'), '"description"', `"version": "${version}",\n  "description"`);
  cpSync(join(root, 'LICENSE'), join(packaged, 'LICENSE'));
  writeFileSync(join(packaged, 'NOTICES.txt'), notices());
  writeFileSync(join(packaged, 'fields.d.ts'), await declareFields());
}

function drawIcons() {
  const icon = read(site, 'icon.svg');
  // A launcher cuts its own shape from this one, so the colour goes to the edges and the figure keeps clear of them.
  const filled = icon.replace('viewBox="0 0 32 32"', 'viewBox="-4 -4 40 40"');
  const {theme_color: colour} = JSON.parse(read(site, 'manifest.json'));
  /** @type {(name: string, input: string, ...flags: string[]) => unknown} */
  const draw = (name, input, ...flags) => execFileSync('rsvg-convert', ['-o', join(site, name), ...flags], {input});
  draw('icon-192.png', icon, '--width=192');
  draw('icon-512.png', icon, '--width=512');
  draw('icon-filled.png', filled, '--width=512', `--background-color=${colour}`);
}

function siteFiles() {
  const names = readdirSync(site, {recursive: true, encoding: 'utf8'});
  return names.filter((name) => statSync(join(site, name)).isFile()).sort();
}

async function writeSite() {
  /** @type {(from: string, to: string, leftOut: RegExp) => void} */
  const copy = (from, to, leftOut) =>
    cpSync(from, join(site, to), {recursive: true, filter: (path) => !leftOut.test(basename(path))});
  copy(join(root, 'src/web/page'), '', /\.d\.ts$/);
  copy(join(root, 'src/wasm/site'), '', /^(head\.html|tsconfig\.json)$/);
  copy(packaged, 'engine', /^node|^LICENSE$|\.(ts|json|md|txt)$/);
  cpSync(join(packaged, 'NOTICES.txt'), join(site, 'NOTICES.txt'));
  const head = read(root, 'src/wasm/site/head.html').replaceAll('\n', '\n    ');
  fillIn(join(site, 'index.html'), '<title>', `${head}<title>`);
  const choices = await (await loadEngine()).choices();
  fillIn(join(site, 'backend.js'), 'CHOICES = {}', `CHOICES = ${JSON.stringify(choices)}`);
  drawIcons();

  const digest = createHash('sha256');
  for (const name of siteFiles()) digest.update(name).update(readFileSync(join(site, name)));
  const files = siteFiles().filter((name) => name !== 'service-worker.js');
  const contents = JSON.stringify({version: digest.digest('hex').slice(0, 16), files});
  fillIn(join(site, 'service-worker.js'), "{version: '', files: []}", contents);
}

for (const old of [packaged, site]) rmSync(old, {recursive: true, force: true});
await writePackage();
await writeSite();
const bytes = siteFiles().reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
console.error(`The site is in ${site} (${Math.ceil(bytes / 1000)} kB gzipped), and the npm package in ${packaged}.`);
