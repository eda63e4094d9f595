import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ANY_SURFACE, useBrowser } from './browser/harness.ts';

const home = mkdtempSync(join(tmpdir(), 'mazescope-'));
const installed = join(home, 'node_modules/mazescope');
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const run = (program, words, cwd = home) => execFileSync(program, words, { cwd, encoding: 'utf8' });

// Unpacked beside its declared dependencies and nothing else, as npm would, but without the network.
beforeAll(() => {
  const staging = join(home, 'staging');
  cpSync('dist', join(staging, 'dist'), { recursive: true });
  // Without its scripts: packing would rebuild the site under the browser tests.
  writeFileSync(join(staging, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  // Through a shell, since on Windows npm is a script.
  execSync('npm pack --silent --pack-destination ..', { cwd: staging });
  mkdirSync(installed, { recursive: true });
  run('tar', [
    '-xzf',
    readdirSync(home).find((name) => name.endsWith('.tgz')),
    '-C',
    'node_modules/mazescope',
    '--strip-components=1',
  ]);
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(home, 'node_modules', name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(home, 'node_modules', name), 'junction');
  }
});
afterAll(() => rmSync(home, { recursive: true }));

test('the packed library runs, and its types check', () => {
  const program = `import { generate, solve } from 'mazescope';
    const maze = generate({ algorithm: 'wilson', width: 9, height: 1, seed: 'lantern' });
    console.log(solve(maze, { algorithm: 'astar' }).cost);`;
  writeFileSync(join(home, 'use.mjs'), program);
  expect(run('node', ['use.mjs']).replace(/\p{Cc}\[\d+m/gu, '')).toBe('8\n');
  writeFileSync(join(home, 'use.mts'), `${program}\n// @ts-expect-error\nmaze.open;`);
  expect(
    run('node', [
      resolve('node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      'use.mts',
    ]),
  ).toBe('');
});

const open = useBrowser({ flags: ANY_SURFACE });

test('a Vite project imports the figure with its types, and gives it the library’s mazes and events', async () => {
  writeFileSync(
    join(home, 'main.ts'),
    `import { generate, solve, solverSteps } from 'mazescope';
    import 'mazescope/figure';
    const figure = document.body.appendChild(document.createElement('maze-figure'));
    const maze = generate({ algorithm: 'wilson', width: 9, height: 6, seed: 'packed' });
    figure.maze = maze;
    figure.events = solverSteps(maze, { algorithm: 'bfs' });
    figure.step = 'end';
    // @ts-expect-error
    figure.steps satisfies string;
    const steps = [...solverSteps(maze, { algorithm: 'bfs' })].length;
    document.title = String(figure.step === steps && solve(figure.maze).cost === solve(maze).cost);`,
  );
  writeFileSync(
    join(home, 'index.html'),
    '<link rel="icon" href="data:,"><script type="module" src="main.ts"></script><body>',
  );
  const flags = '--noEmit --strict --module preserve --target es2022 main.ts'.split(' ');
  expect(run('node', [resolve('node_modules/typescript/bin/tsc'), ...flags])).toBe('');
  run('node', [resolve('node_modules/vite/bin/vite.js'), 'build', '--logLevel', 'error']);
  const server = createServer(sirv(join(home, 'dist')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const page = await open('', { otherPage: `http://127.0.0.1:${server.address().port}/` });
    await page.locator('maze-figure canvas').waitFor();
    expect(await page.title()).toBe('true');
  } finally {
    server.close();
  }
});

test('the packed command serves the page on loopback', async () => {
  const server = spawn('node', [join(installed, manifest.bin.mazescope), 'serve', '--port', '0']);
  try {
    const [address] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
    const html = await (await fetch(address)).text();
    const script = await fetch(new URL(html.match(/src="(.+?\.js)"/)[1], address));
    expect(script.headers.get('content-type')).toContain('javascript');
  } finally {
    server.kill();
  }
});

test('the packed command runs a mouse, grades a solver, and traces both languages', () => {
  const main = join(installed, manifest.bin.mazescope);
  const lastLineOf = (...words) =>
    JSON.parse(
      run('node', [main, ...words])
        .trim()
        .split('\n')
        .at(-1),
    );
  run('node', [main, 'generate', '--width', '6', '--height', '6', '--seed', 'a', '-o', 'maze.num']);
  writeFileSync(join(home, 'row.txt'), '#####\n#S.G#\n#####\n');
  expect(
    lastLineOf('run', 'maze.num', '--json', '--', 'node', resolve('examples/mouse/flood-fill.js')).solved,
  ).toBe(true);
  expect(lastLineOf('test', 'row.txt', '--json', '--', 'node', '-p', '"RR"').result).toBe('right');
  for (const extension of ['py', 'js'])
    expect(lastLineOf('trace', '--json', resolve(`examples/breadth-first.${extension}`)).grade).toBe('right');
});
