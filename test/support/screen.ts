import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll } from 'vitest';

/** Starts a virtual display, and returns the variables that put a program's windows on it. */
export function useScreen() {
  let screen = null;
  const variables = {};
  beforeAll(async () => {
    screen = spawn('Xvfb', [
      '-displayfd',
      '1',
      '-nolisten',
      'tcp',
      '-noreset',
      '-screen',
      '0',
      '1400x1000x24',
    ]);
    variables.DISPLAY = `:${String(await once(screen.stdout, 'data')).trim()}`;
  });
  afterAll(() => screen.kill());
  return variables;
}
