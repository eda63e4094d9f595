import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect } from 'vitest';

/** A folder of the test's own, in which the built command line runs. */
export function useFolder() {
  const home = mkdtempSync(join(tmpdir(), 'mazescope-command-'));
  const children = [];
  afterAll(() => {
    for (const child of children) child.kill();
    rmSync(home, { recursive: true });
  });
  const start = (words, env = {}) => {
    const child = spawn(process.execPath, [resolve('dist/node/cli/main.js'), ...words], {
      cwd: home,
      env: { ...process.env, ...env },
    });
    children.push(child);
    const heard = { stdout: '', stderr: '' };
    for (const name of Object.keys(heard))
      child[name].setEncoding('utf8').on('data', (text) => (heard[name] += text));
    return {
      child,
      ended: once(child, 'close').then(([status]) => ({ status, ...heard })),
      /** Waits until standard output matches, and returns the match. */
      async says(pattern) {
        await expect.poll(() => heard.stdout).toMatch(pattern);
        return heard.stdout.match(pattern)[0];
      },
    };
  };
  return {
    home,
    start,
    run(words, input = '', env = {}) {
      const { child, ended } = start(words, env);
      child.stdin.on('error', () => {}).end(input);
      return ended;
    },
    write(files) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(home, path)), { recursive: true });
        writeFileSync(join(home, path), text);
      }
    },
  };
}
