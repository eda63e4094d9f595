import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformWithOxc } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { generate, readMaze, solve, writeMaze } from '../../src/index.ts';
import { asJpeg, asPng, BLACK, paint, paintMaze, WHITE } from '../support/painter.ts';
import { pagesOf } from '../support/pdf.ts';
import { movingAiMap, sampleWalls } from '../support/spellings.ts';

const home = mkdtempSync(join(tmpdir(), 'mazescope-cli-'));
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
afterAll(() => rmSync(home, { recursive: true }));

const run = (line, input) =>
  spawnSync(process.execPath, [resolve(manifest.bin.mazescope), ...line.split(' ')], {
    cwd: home,
    input,
    encoding: 'utf8',
  });
const put = (name, content) => writeFileSync(join(home, name), content);

test('generate prints the library’s maze, and solve reads it from standard input', () => {
  const maze = generate({ algorithm: 'wilson', width: 9, height: 5, seed: '-x', loops: 0.5 });
  const { stdout } = run('generate --algorithm wilson --width 9 --height 5 --seed -x --loops 0.5');
  expect(stdout).toBe(writeMaze(maze, 'text'));
  const { cost } = solve(maze, { algorithm: 'bfs' });
  const solved = run('solve - --json', stdout);
  expect([solved.status, solved.stderr, JSON.parse(solved.stdout)]).toEqual([
    0,
    'Thin walls, 9 × 5.\n',
    { width: 9, height: 5, start: [0, 0], goals: [[8, 4]], solved: true, moves: cost, cost },
  ]);
});

test('a maze that text cannot hold goes through a pipe as JSON', () => {
  const { stdout, stderr } = run('generate --shape hex --seed a');
  expect([stdout, stderr]).toEqual([
    writeMaze(generate({ shape: 'hex', seed: 'a' }), 'json'),
    expect.stringContaining('so this is JSON'),
  ]);
});

test('a maze without a seed gets one, which makes it again', () => {
  const { stdout, stderr } = run('generate --width 6 --height 6');
  expect(run(`generate --width 6 --height 6 --seed ${stderr.match(/The seed is (\w+)\./)[1]}`).stdout).toBe(
    stdout,
  );
});

test.each([
  ['solve -', 'S.\n.G', 0, '2 moves from (0, 0) to (1, 1).'],
  ['solve - --diagonal', 'S.\n.G', 0, '1 move from (0, 0) to (1, 1), at a cost of 1.4142.'],
  ['solve - --start 2,0 --goal 0,1 --goal 2,1', 'S..\n.G.', 0, '1 move from (2, 0) to (2, 1).'],
  ['solve -', 'S#G', 1, 'No route leads from (0, 0) to a goal.'],
  ['solve - --algorithm wall-follower', 'S..\n.G.\n...', 3, 'The solver gave up, although there is a route.'],
  ['solve - --wall # --wall ~', '#####\n#S~G#\n#...#\n#####', 0, '4 moves from (1, 1) to (3, 1).'],
  ['solve - --start G', 'S.\n.G', 0, '2 moves from (1, 1) to (0, 0).'],
  ['solve - --goal ~ --floor G', '#####\n#S~G#\n#####', 0, '1 move from (1, 1) to (2, 1).'],
  ['convert - --start 1,0', 'S.\n.G', 0, '.S\n.G'],
  ['--version', '', 0, manifest.version],
])('%s on %j exits with %d', (line, input, status, said) => {
  expect(run(line, input)).toMatchObject({ status, stdout: `${said}\n` });
});

test.each([
  ['dance', '', 'must be one of serve, generate, solve, convert, test, trace, run, check; got "dance"'],
  ['generate --algorithm best', '', 'must be one of region-merge, backtracker,'],
  ['generate --wdith 3', '', 'There is no flag "--wdith" here. The flags are --algorithm, --shape, --width'],
  ['generate --seed --width 3', '', '--seed needs a value'],
  ['generate --width 3000 --height 3000', '', 'the limit is 4,194,304'],
  ['generate -o maze.docx', '', 'must be one of .json, .txt, .svg'],
  [
    'generate -o nowhere/maze.txt',
    '',
    'nowhere/maze.txt could not be written. There is no such file or folder.',
  ],
  ['generate --answers -o maze.svg', '', '--answers does nothing for svg; it is for pdf.'],
  ['generate --count 3', '', '--count needs -o FILE'],
  ['generate --shape hex -o maze.txt', '', 'holds only square mazes'],
  // Aldous-Broder would take minutes over these, so they must be refused first.
  [
    'generate --algorithm aldous-broder --width 4096 --height 1000 -o big.svg',
    '',
    'the limit for this export',
  ],
  [
    'generate --algorithm aldous-broder --width 4096 --height 1000 -o nowhere/big.txt',
    '',
    'could not be written',
  ],
  [
    'generate --algorithm aldous-broder --width 900 --height 1 --count 500 --title 迷 -o a.pdf',
    '',
    'lacks "迷"',
  ],
  ['generate --mask -', '\x00\x01\x02', 'It is not text'],
  ['solve - --start Q', 'S.G', 'or one of "S", ".", "G"; got "Q"'],
  ['solve', '', 'solve takes one file, or - for standard input; got none.'],
  ['solve missing.txt', '', 'missing.txt: There is no such file or folder.'],
  ['solve .', '', 'It is a folder'],
  ['solve - --start 1', 'S.G', '--start must be X,Y'],
  ['solve - --goal 1,0', 'S#G', 'The goal (1, 0) is inside a wall.'],
  ['solve -', '#####\n#S~G#\n#...#\n#####', `Say which with --wall '#', or --wall '#' --wall '~'.`],
  ['convert -', 'Dear all,\nno maze today.', 'standard input: Line 1: "Dear all," is not a row of a maze.'],
])('%s is refused in one line', (line, input, cause) => {
  const { status, stdout, stderr } = run(line, input);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n').at(-1)).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  ['--wall x', '+--+--+\n S    G\n+--+--+', 'S.x\nx.G'],
  ['--floor x', 'S.\n.G', 'S.x\nx.G'],
  ['--axes xy', 'S.\n.G', 'start: 0, 0\ngoal: 2, 1\n..#.\n#...\n####'],
])('%s says when it has no effect', (flag, other, fitting) => {
  const complaint = `${flag.split(' ')[0]} was ignored`;
  expect(run(`solve - ${flag}`, other).stderr).toContain(complaint);
  expect(run(`solve - ${flag}`, fitting)).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining(complaint),
  });
});

test('every command explains its flags', () => {
  expect(run('--help').stdout).toMatch(/serve[\s\S]*generate[\s\S]*solve FILE[\s\S]*convert FILE/);
  expect(run('solve --help').stdout).toMatch(/--algorithm ID +crossroads, all-routes, dfs/);
});

test('convert takes a JPEG through every format that can be read back', () => {
  const maze = sampleWalls(4);
  put('first.jpg', asJpeg(paintMaze(maze, { pitch: 12, margin: 6 })));
  const names = ['first.jpg', 'a.png', 'b.maze', 'c.JSON', 'd.txt'];
  for (let i = 1; i < names.length; i++) expect(run(`convert ${names[i - 1]} -o ${names[i]}`).status).toBe(0);
  maze.openings = [];
  expect(readFileSync(join(home, 'd.txt'), 'utf8')).toBe(writeMaze(maze, 'text'));
});

test('a Tiled map gets its tiles, but never in place of the user’s own', () => {
  run('generate -o level.tmj');
  const { image } = JSON.parse(readFileSync(join(home, 'level.tmj'), 'utf8')).tilesets[0];
  expect(existsSync(join(home, image))).toBe(true);
  put(image, 'mine');
  run('generate -o level.tmj');
  expect(readFileSync(join(home, image), 'utf8')).toBe('mine');
});

test('a booklet has its puzzles and its answers', () => {
  run('generate --count 5 --per-page 2 --answers --paper letter -o book.pdf');
  expect(pagesOf(readFileSync(join(home, 'book.pdf')))).toHaveLength(6);
});

test('flags overrule a book’s preset', () => {
  run('generate --book child --count 5 --paper 6x9in --seeds --seed s -o child.pdf');
  const pages = pagesOf(readFileSync(join(home, 'child.pdf')));
  expect([pages.length, pages[4].size, pages[4].text]).toEqual([6, [432, 648], 'Maze 5 · seed s-5 5']);
});

test('a woven maze is printed as JSON, since text cannot hold it', () => {
  const recipe = { width: 10, height: 13, seed: 's-5', difficulty: 5, weave: 0.5 };
  expect(run('generate --width 10 --height 13 --seed s-5 --difficulty 5 --weave 0.5').stdout).toBe(
    writeMaze(generate(recipe), 'json'),
  );
});

test('a scenario is compared with its published length', () => {
  put('a.map', movingAiMap(['...', '.@.', '...']));
  put('a.scen', 'version 1\n0 a.map 3 3 0 0 2 0 2\n0 a.map 3 3 0 0 2 2 3.41\n');
  expect(run('solve a.map --scen a.scen').stdout).toContain('The published length is 2: the same.');
  expect(run('solve a.map --scen a.scen --scenario 2').stdout).toContain('3.41: they differ.');
  expect(run('solve a.scen').stderr).toContain('solve MAP --scen FILE');
});

test('a scenario file needs no version line, and a length that differs is explained', () => {
  put('old.map', movingAiMap(['.T.', '.W.', '...']).replace('octile', 'octile-corner'));
  put('old.scen', '0\told.map\t3\t3\t0\t0\t2\t0\t2\n');
  put('older.scen', '0 maps/old.map 0 0 0 2 2\n0 maps/old.map 1 1 0 2 1.41\n');
  expect(run('solve old.map --scen old.scen').stderr).toContain('Here trees and water are blocked');
  expect(run('solve old.map --scen older.scen').stdout).toContain('The published length is 2: the same.');
  expect(run('solve old.map --scen older.scen --scenario 2').stderr).toContain(
    '(1, 1), which is blocked. Trees and water',
  );
});

test('what was assumed goes to standard error, with the flag that overrules it', () => {
  const grid = '0 1 0\n0 1 0\n0 0 0';
  const { stderr } = run('convert -', grid);
  expect(stderr).toContain('so "1" was taken for it');
  expect(run(`convert - ${/try (.*)\.$/m.exec(stderr)[1]}`, grid).stdout).toBe('#S#\n#G#\n###\n');
});

test('a picture takes a grid and the roles of its colors', () => {
  put(
    'two.png',
    asPng(
      paint(40, 20, (x, y) =>
        x > 10 && x < 20 && y < 10 ? BLACK : x > 30 && y < 10 ? [0, 0, 255, 255] : WHITE,
      ),
    ),
  );
  expect(run('convert two.png').stderr).toContain('--grid WxH');
  expect(run('convert two.png --grid 4x2 --goal 0000ff').stdout).toBe('S#.G\n....\n');
});

test.skipIf(process.platform === 'win32')(
  'a write that fails leaves the old file whole, and one that works keeps its link and mode',
  () => {
    writeFileSync(join(home, 'keep.svg'), 'mine', { mode: 0o600 });
    symlinkSync('keep.svg', join(home, 'link.svg'));
    const before = readdirSync(home);
    const command = 'ulimit -f 8; exec "$0" "$1" generate --width 90 --height 90 -o keep.svg';
    const failed = spawnSync('sh', ['-c', command, process.execPath, resolve(manifest.bin.mazescope)], {
      cwd: home,
      encoding: 'utf8',
    });
    expect([failed.status, failed.stderr]).toEqual([
      2,
      expect.stringContaining('keep.svg could not be written. It is larger'),
    ]);
    expect([readFileSync(join(home, 'keep.svg'), 'utf8'), readdirSync(home)]).toEqual(['mine', before]);

    run('generate -o link.svg');
    expect([
      lstatSync(join(home, 'link.svg')).isSymbolicLink(),
      statSync(join(home, 'keep.svg')).mode & 0o777,
    ]).toEqual([true, 0o600]);
    expect(readFileSync(join(home, 'keep.svg'), 'utf8')).toMatch(/^<svg/);
  },
);

test('a picture that does not match its reading is asked about, and the flags that are named answer', () => {
  const maze = Object.assign(sampleWalls(1, 7, 5), { openings: [] });
  const over = ({ u, v }) => (Math.hypot(u - 2.5, v - 1.5) < 0.1 ? BLACK : undefined);
  put('dot.png', asPng(paintMaze(maze, { pitch: 24, over })));
  expect(run('solve dot.png')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/a mark at \(2, 1\).*--start X,Y --goal X,Y.*--grid 7x5/),
  });
  expect(run('solve dot.png --start 2,1 --goal 0,0').stdout).toContain('from (2, 1) to (0, 0)');
  expect(run('solve dot.png --grid 7x5').stdout).toContain('from (0, 0) to (6, 4)');
});

const inShell = (script) =>
  spawnSync(
    'sh',
    ['-c', script.replace('mazescope', '"$0" "$1"'), process.execPath, resolve(manifest.bin.mazescope)],
    { cwd: home, encoding: 'utf8' },
  );

test.each(['generate --width 90', 'generate --help'])(
  '%s fails if standard output takes only a part',
  (line) => {
    const { status, stderr } = inShell(`ulimit -f 1; mazescope ${line} > short.txt`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('Standard output could not be written')]);
  },
);

const HILLY = generate({ width: 6, height: 5, costs: 0.5 });

test.each([
  ['convert only.json --format array -o only.json', writeMaze(HILLY, 'json')],
  ['convert - --format text -o ./only.json < only.json', writeMaze(HILLY, 'json')],
  ['convert only.json --format pdf -o only.json', writeMaze(HILLY, 'json')],
  ['convert only.json -o only.json', '{"author": "me", "grid": ["S..", "##.", "G.."]}'],
  ['generate --mask only.json -o only.json', '####\n####\n'],
])('%s leaves the only copy as it is', (line, content) => {
  put('only.json', content);
  const { status, stderr } = inShell(`mazescope ${line}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('is also the input')]);
  expect(readFileSync(join(home, 'only.json'), 'utf8')).toBe(content);
});

test.each(['json', 'text'])('a file in %s is converted in place if nothing is lost', (format) => {
  put('moved.json', writeMaze(generate({ width: 6, height: 5 }), format));
  expect(run('convert moved.json --start 2,0 -o moved.json').status).toBe(0);
  expect(JSON.parse(readFileSync(join(home, 'moved.json'), 'utf8')).start).toEqual([2, 0]);
});

test('Ctrl-C during a write lets the file be finished, and then takes effect', async () => {
  const source = 'src/cli/common/interruption.ts';
  put('interruption.mjs', (await transformWithOxc(readFileSync(source, 'utf8'), source)).code);
  put(
    'interrupted.mjs',
    `import { writeFileSync } from 'node:fs';
    import { uninterrupted } from './interruption.mjs';
    await uninterrupted(() => { process.kill(process.pid, 'SIGINT'); writeFileSync('finished', ''); });`,
  );
  const { signal } = spawnSync(process.execPath, ['interrupted.mjs'], { cwd: home });
  expect([signal, existsSync(join(home, 'finished'))]).toEqual(['SIGINT', true]);
});

test('after Ctrl-C, the seed of the finished files is known and no draft is left', async () => {
  const folder = mkdtempSync(join(home, 'many-'));
  const words = 'generate --count 500 --width 200 --height 200 -o m.txt'.split(' ');
  const child = spawn(process.execPath, [resolve(manifest.bin.mazescope), ...words], { cwd: folder });
  const [told, closed] = [child.stderr.toArray(), once(child, 'close')];
  await expect.poll(() => existsSync(join(folder, 'm-001.txt'))).toBe(true);
  child.kill('SIGINT');
  await closed;
  const [, seed] = /The seed is (\w+)/.exec(String(await told));
  expect(readFileSync(join(folder, 'm-001.txt'), 'utf8')).toBe(
    writeMaze(generate({ width: 200, height: 200, seed }), 'text'),
  );
  expect(readdirSync(folder).filter((name) => !name.endsWith('.txt'))).toEqual([]);
});

test.each(['png', 'svg'])('--count writes numbered %s files, with the seeds of a booklet', (extension) => {
  run(`generate --count 10 --width 4 --height 3 --seed s -o sheet.${extension}`);
  for (const [number, seed] of [
    ['01', 's'],
    ['10', 's-10'],
  ]) {
    const { maze } = readMaze(readFileSync(join(home, `sheet-${number}.${extension}`)));
    expect(writeMaze(maze, 'json')).toBe(writeMaze(generate({ width: 4, height: 3, seed }), 'json'));
  }
});

test('--mask takes a picture, and a grid that suits it unless one is given', () => {
  put(
    'ring.png',
    asPng(
      paint(600, 300, (x, y) => (Math.abs(Math.hypot(x / 2 - 150, y - 150) - 110) < 30 ? BLACK : WHITE), 1),
    ),
  );
  const { maze } = readMaze(run('generate --mask ring.png --format json').stdout);
  expect([maze.width, maze.height]).toEqual([57, 28]);
  expect([maze.has(0), maze.has(maze.grid.cellAt(28, 2)), maze.has(maze.grid.cellAt(28, 14))]).toEqual([
    false,
    true,
    false,
  ]);
  expect(readMaze(run('generate --mask ring.png --width 30 --format json').stdout).maze.width).toBe(30);
});

test('long work reports its progress, and short work does not', () => {
  // It works until the report has arrived, so the test does not depend on how fast the machine is.
  put(
    'work.mjs',
    `import { fstatSync } from 'node:fs';
    import { withProgress } from ${JSON.stringify(pathToFileURL(resolve('dist/node/cli/common/progress.js')).href)};
    await withProgress('Resting', '', () => {});
    await withProgress('Toiling', 'steps', (count) => { count(12345); while (fstatSync(2).size === 0); });`,
  );
  const log = openSync(join(home, 'log'), 'w');
  spawnSync(process.execPath, ['work.mjs'], {
    cwd: home,
    stdio: ['ignore', 'ignore', log],
    timeout: 120_000,
  });
  closeSync(log);
  expect(readFileSync(join(home, 'log'), 'utf8')).toMatch(/^Toiling… \d+ s, 12,345 steps\n$/);
});

test('dials are flags, and a weight over 1 says what it cost', () => {
  const maze = generate({ algorithm: 'caves', seed: 'dials', costs: 0.4, fill: 0.45 });
  const { stdout } = run('generate --algorithm caves --seed dials --costs 0.4 --fill 0.45 --format json');
  expect(stdout).toBe(writeMaze(maze, 'json'));
  const [least, found] = [1, 5].map((weight) => solve(maze, { algorithm: 'astar', weight }).cost);
  const percent = Number((100 * (found / least - 1)).toPrecision(2));
  expect(run('solve - --weight 5', stdout).stdout).toContain(
    `${percent}% dearer than the cheapest route, which costs ${least}.`,
  );
  expect(run('solve - --weight 0.5', stdout).stdout).not.toContain('cheape');
  expect(run('generate --seed a --grain -1').stdout).toBe(
    writeMaze(generate({ seed: 'a', grain: -1 }), 'text'),
  );
  expect(run('generate --grain 2').stderr).toContain('grain must be a number from -1 to 1');
});
