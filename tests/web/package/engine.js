// The built package, and the program that it must agree with.

import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';

import {PACKAGE} from '../e2e/file-host.js';
import {PROGRAM} from '../e2e/server.js';

/** @type {typeof import('../../../src/wasm/engine/index.js')} */
export const {load, QuadrilleError} = await import(pathToFileURL(join(PACKAGE, 'node.js')).href);

/**
 * What the program prints for the same request.
 * @param {string} command
 * @param {Record<string, unknown>} fields
 * @param {string[]} [lines] Its standard input.
 */
export function printed(command, fields, lines = []) {
  const flags = Object.entries(fields).flatMap(([name, value]) => {
    const flag = `--${name.replaceAll('_', '-')}`;
    return value === true ? [flag] : [flag, String(value)];
  });
  const options = {input: lines.join('\n'), maxBuffer: 2 ** 28};
  const {stdout, stderr, status} = spawnSync(PROGRAM, [command, ...flags], options);
  if (status !== 0 && status !== 1) throw new Error(`quadrille ${command} ${flags.join(' ')}: ${stderr}`);
  return String(stdout);
}

/** @type {(command: string, fields: Record<string, unknown>, lines?: string[]) => any[]} */
export function printedResults(command, fields, lines) {
  const text = printed(command, {...fields, format: 'jsonl'}, lines);
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
