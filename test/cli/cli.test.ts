import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { afterAll, expect, test } from 'vitest';
import { generate, solve, writeMaze } from '../../src/index.ts';
import { asJpeg, paintMaze } from '../support/painter.ts';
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
  ['--version', '', 0, manifest.version],
])('%s on %j exits with %d', (line, input, status, said) => {
  expect(run(line, input)).toMatchObject({ status, stdout: `${said}\n` });
});

test.each([
  ['dance', '', 'must be one of serve, generate, solve, convert; got "dance"'],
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
  ['generate --count 3 -o maze.png', '', 'Only a PDF can hold several mazes.'],
  ['generate --shape hex -o maze.txt', '', 'holds only square mazes'],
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
  expect(run('solve --help').stdout).toMatch(/--algorithm ID +crossroads, dfs/);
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

test('a booklet has its puzzles and its answers', async () => {
  run('generate --count 5 --per-page 2 --answers --paper letter -o book.pdf');
  expect((await PDFDocument.load(readFileSync(join(home, 'book.pdf')))).getPageCount()).toBe(6);
});

test('a scenario is compared with its published length', () => {
  put('a.map', movingAiMap(['...', '.@.', '...']));
  put('a.scen', 'version 1\n0 a.map 3 3 0 0 2 0 2\n0 a.map 3 3 0 0 2 2 3.41\n');
  expect(run('solve a.map --scen a.scen').stdout).toContain('The published length is 2: the same.');
  expect(run('solve a.map --scen a.scen --scenario 2').stdout).toContain('3.41: they differ.');
  expect(run('solve a.scen').stderr).toContain('solve MAP --scen FILE');
});
