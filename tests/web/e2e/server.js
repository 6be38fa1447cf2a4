// Starts the built program on a free loopback port.

import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';
import {fileURLToPath} from 'node:url';

export const PROGRAM = process.env.QUADRILLE ?? fileURLToPath(new URL('../../../build/quadrille', import.meta.url));

/**
 * @param {number} [port]
 * @param {string[]} [flags]
 */
export async function startServer(port = 0, flags = ['--timeout', '60']) {
  const child = spawn(PROGRAM, ['serve', '--port', String(port), ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  const failure = exit.then(([status]) => Promise.reject(new Error(`the server ended with status ${status}`)));
  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), failure]);
  return {
    address: String(address),
    pid: child.pid,
    async stop() {
      child.kill('SIGINT');
      await exit;
    },
  };
}
