// Times each feature through the library, the command line and the page, on sizes that nothing was tuned for.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const SIZES = [
  { width: 37, height: 23 },
  { width: 613, height: 419 },
];
const SEED = 'untuned';

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return ((performance.now() - start) / 1000).toFixed(2);
}

function command(folder, line, program = 'node') {
  const words = [...(program === 'node' ? [resolve('dist/node/cli/main.js')] : []), ...line.split(' ')];
  const { status, stderr } = spawnSync(program, words, { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== 0) throw new Error(`${line}: ${stderr}`);
}

async function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'mazescope-bench-'));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const idle = (page) => page.waitForFunction(() => !probe.isBusy(), undefined, { polling: 20 });

/** Each row has the seconds in the library, on the command line and in the page. */
async function rowsAt({ width, height }, open, folder) {
  const { exportMaze, generate, readPicture, solve } = await import('../../dist/node/index.js');
  const recipe = { width, height, seed: SEED, loops: 0.2 };
  const flags = Object.entries(recipe).flatMap(([name, value]) => [`--${name}`, value]);
  const rows = [];
  const time = async (name, inLibrary, line, inPage) => {
    rows.push([
      name,
      await secondsOf(inLibrary),
      await secondsOf(() => command(folder, line)),
      await secondsOf(inPage),
    ]);
  };
  const page = await open('width=3&height=3&step=0');
  const show = async (keys) => {
    await page.evaluate(
      (hash) => (location.hash = hash),
      String(new URLSearchParams({ ...recipe, step: 'end', ...keys })),
    );
    await page.locator('.sentence').getByText('Solved').first().waitFor();
    await idle(page);
  };
  const maze = generate(recipe);
  await time(
    'Generate and solve',
    () => solve(generate(recipe), { algorithm: 'astar' }),
    `generate ${flags.join(' ')} --route -o solved.svg`,
    () => show({ solver: 'astar' }),
  );

  await press(page, 'File');
  await press(page, 'Export');
  for (const [format, kind] of [
    ['svg', 'SVG'],
    ['png', 'PNG'],
    ['pdf', 'PDF'],
    ['csv', 'CSV'],
    ['tmx', 'Tiled map'],
  ]) {
    if (format === 'pdf' && width > 200) continue;
    command(folder, `generate ${flags.join(' ')} -o maze.json`);
    await time(
      `Export ${kind}`,
      () => exportMaze(maze, format),
      `convert maze.json -o maze.${format}`,
      async () => {
        await press(page, kind);
        await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
      },
    );
  }
  await page.keyboard.press('Escape');

  // Without the maze that it carries, a picture has to be traced.
  const png = readFileSync(join(folder, 'maze.png'));
  const text = png.indexOf('tEXt') - 4;
  writeFileSync(join(folder, 'traced.png'), Buffer.concat([png.subarray(0, text), png.subarray(-12)]));
  command(folder, 'convert maze.json -o maze.txt');
  for (const name of ['maze.json', 'maze.txt', 'maze.csv', 'traced.png'])
    await time(
      `Open and solve ${name}`,
      async () => solve((await readPicture(readFileSync(join(folder, name)))).maze, { algorithm: 'astar' }),
      `solve ${name}`,
      async () => {
        await page.locator('input[type=file][multiple]').setInputFiles(join(folder, name));
        await page.getByText(name).first().waitFor();
        await idle(page);
      },
    );
  return rows;
}

export async function* featuresGroup({ open }) {
  for (const size of SIZES)
    for (const [name, ...seconds] of await inFolder((folder) => rowsAt(size, open, folder)))
      yield [
        `${name}, ${size.width} × ${size.height}`,
        `library ${seconds[0]}, command ${seconds[1]}, page ${seconds[2]} s`,
      ];
}

export async function* gradingGroup() {
  yield* await inFolder(async (folder) => {
    const [java, c] = ['Solver.java', 'solver.c'].map((name) => resolve('examples/solver', name));
    command(folder, `-d . ${java}`, 'javac');
    command(folder, `-O2 -o solver ${c}`, 'cc');
    const rows = [];
    const time = async (name, line) => rows.push([name, `${await secondsOf(() => command(folder, line))} s`]);
    await time('The suite, in C', 'test -- ./solver');
    await time('The suite, in compiled Java', 'test -- java Solver');
    await time('The suite, in Java from its source', `test -- java ${java}`);
    for (const size of ['37 --height 23', '211 --height 149']) {
      command(folder, `generate --seed ${SEED} --width ${size} -o maze.json`);
      for (const extension of ['py', 'js'])
        await time(
          `Tracing breadth-first.${extension} at ${size.replace('--height', '×')}`,
          `trace --json --maze maze.json ${resolve(`examples/breadth-first.${extension}`)}`,
        );
    }
    return rows;
  });
}
