import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { describe, expect, test } from 'vitest';
import { rulesOf, Solving } from '../../src/algorithms/solving.ts';
import { readAnswer } from '../../src/cli/grading/answers.ts';
import { assignmentOf } from '../../src/cli/grading/assignment.ts';
import { inputOf, readInput } from '../../src/cli/grading/input.ts';
import { judgeAnswer } from '../../src/cli/grading/judge.ts';
import { suiteOf } from '../../src/cli/grading/suite.ts';
import { readAnyMaze } from '../../src/formats/read.ts';
import { readRoute, writeRoute } from '../../src/programs/protocol/route-text.ts';
import { Referee } from '../../src/programs/verdict/referee.ts';
import { useFolder } from '../support/command.ts';

const { home, run, start, write } = useFolder();
/** Its shortest routes are RRDD and DDRR. */
const RING = '######\n#S...#\n#.#..#\n#..G.#\n######\n';
write({ 'ring.txt': RING, 'shut.txt': '#####\n#S#G#\n#####\n' });
const node = (code) => ['--', process.execPath, '-e', code];
const linesOf = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('an answer', () => {
  const { maze } = readAnyMaze(RING, {});
  const verdictOn = (output, flags = {}) => {
    const assignment = assignmentOf(flags);
    return judgeAnswer(readAnswer(output, maze, assignment), new Referee(maze), assignment);
  };
  const marked = (...rows) => ['######', ...rows, '######'].join('\n');
  const [CELLS, MARKED, LENGTH] = ['row-column', 'marked', 'length'].map((answer) => ({ answer }));

  test.each([
    ['Searching…\r\nRRDD\r\n\r\n', {}, 'right', 'of 4 moves'],
    ['d, d, r, r', {}, 'right', 'of 4 moves'],
    ['EESS', { letters: 'NSWE' }, 'right', 'of 4 moves'],
    ['RRRDDL', {}, 'legal', 'that has 4'],
    ['RDDR', {}, 'wrong', 'wall, from (row 1, column 2) to (row 2, column 2)'],
    ['RRD', {}, 'wrong', 'ends at (row 2, column 3)'],
    ['None', {}, 'wrong', 'there is one of 4 moves'],
    ['No path', { none: 'no path' }, 'wrong', 'there is one of 4 moves'],
    ['Path: RRDD', {}, 'unreadable', 'letters of UDLR'],
    ['', {}, 'unreadable', 'nothing'],
    ['[(1, 1), (1, 2), (1, 3), (2, 3), (3, 3)]', CELLS, 'right', ''],
    ['3,3-2,3-1,3-1,2-1,1', CELLS, 'right', ''],
    ['size 5 6\n2 2\n2 3\n2 4\n3 4\n4 4', { ...CELLS, 'count-from': '1' }, 'right', ''],
    ['1 1 1 2 1 3 1 4', CELLS, 'wrong', 'ends at (row 1, column 4)'],
    ['1 1 1 2 1 3 1 4', { answer: 'xy' }, 'wrong', 'wall, from (1, 3) to (1, 4)'],
    ['1 1 3 3', CELLS, 'wrong', 'jumps'],
    ['1 1 -1 1', CELLS, 'wrong', 'outer wall'],
    ['4 moves: 1 1 1 2', CELLS, 'unreadable', 'pairs of row and column'],
    [marked('#S**.#', '#.#*.#', '#..G.#'), MARKED, 'right', 'of 4 moves'],
    [`Solved:\n${marked('#*...#', '#*#..#', '#***.#')}`, MARKED, 'right', 'of 4 moves'],
    [marked('#S***#', '#.#**#', '#..G.#'), MARKED, 'legal', 'of 6 moves'],
    [marked('#S*..#', '#.*..#', '#.*G.#'), MARKED, 'wrong', 'wall, from (row 1, column 2)'],
    [marked('#S**.#', '#*#*.#', '#..G.#'), MARKED, 'wrong', '(row 2, column 1), which is off'],
    [marked('#S**.#', '#.**.#', '#..G.#'), MARKED, 'wrong', 'marks the wall at (row 2, column 2)'],
    [marked('#S**.#', '#.#..#', '#..G.#'), MARKED, 'wrong', 'no further than (row 1, column 3)'],
    [marked('#S**.#', '#*#*.#', '#**G.#'), MARKED, 'wrong', 'no single route'],
    [`${marked('#S**.#', '#.#*.#', '#..G.#')}\nDone..`, MARKED, 'unreadable', 'got "Done.."'],
    [RING, MARKED, 'wrong', 'gives no route'],
    ['RRDD', MARKED, 'unreadable', '5 rows'],
    ['4', LENGTH, 'right', ''],
    ['5', LENGTH, 'wrong', 'has 4 moves'],
    ['5', { ...LENGTH, 'count-from': '1' }, 'right', ''],
    ['-1', { ...LENGTH, none: '-1' }, 'wrong', 'gives no route'],
    ['4 moves', LENGTH, 'unreadable', 'whole number'],
  ])('%j with %j is %s', (output, flags, result, says) => {
    expect(verdictOn(output, flags)).toMatchObject({ result, says: expect.stringContaining(says) });
  });

  test('is to a maze that is written as the teacher says', () => {
    const flags = {
      symbols: '1000',
      separator: ' ',
      'count-from': '1',
      'first-line': 'ROWS COLUMNS\\nGOAL_ROW,START_COLUMN',
    };
    expect(inputOf(maze, assignmentOf(flags))).toMatch(/^5 6\n4,2\n1 1 1 1 1 1\n1 0 0 0 0 1\n/);
    expect(inputOf(maze, assignmentOf({}))).toBe(RING);
  });

  test.each([
    {},
    { symbols: '# SE' },
    {
      symbols: '1000',
      separator: ' ',
      'count-from': '1',
      'first-line': 'ROWS COLUMNS\\nSTART_ROW START_COLUMN GOAL_ROW GOAL_COLUMN',
    },
  ])('is to a maze that can be read back as it was given with %j', (flags) => {
    const assignment = assignmentOf(flags);
    for (const hasCorners of [false, true])
      for (const { maze: given } of suiteOf({ seed: 'a', largest: 15, hasCorners })) {
        const { maze: again, notices } = readInput(
          inputOf(given, assignment).replaceAll('\n', '\r\n'),
          assignment,
          false,
        );
        expect([again.width, again.ground, again.start, again.goals, notices]).toEqual([
          given.width,
          given.ground,
          given.start,
          given.goals,
          [],
        ]);
      }
  });

  test('that marks the route of a depth-first search passes on every maze, and one that marks all the floor only where that is a route', () => {
    const assignment = assignmentOf(MARKED);
    for (const { file, maze: given } of suiteOf({ seed: 'a', largest: 41, hasCorners: false })) {
      const resultOf = (cells) =>
        judgeAnswer({ kind: 'marks', cells }, new Referee(given), assignment).result;
      const { path } = new Solving(given, 'dfs', rulesOf(given)).run();
      if (path.length > 0) expect(resultOf(path)).toMatch(/right|legal/);
      const floor = [...given.cells()].filter((cell) => given.isFloor(cell));
      if (file.startsWith('loops') && given.width > 7)
        expect([file, resultOf(floor)]).toEqual([file, 'wrong']);
    }
  });

  test('keeps its jumps in a link', () => {
    const points = [
      [3, 1],
      [3, 0],
      [3, -1],
      [7, 7],
      [12, 7],
      [11, 7],
    ].map(([x, y]) => ({ x, y }));
    expect(writeRoute(points)).toBe('3.1UU_7.7_12.7L');
    expect([
      readRoute('3.1UU_7.7_12.7L', points[0]),
      readRoute('UU', points[0]),
      readRoute('3.1Ux', points[0]),
    ]).toEqual([points, points.slice(0, 3), undefined]);
  });
});

test.each([7, 8, 20, 301])(
  'a suite of at most %i is within that size, and only its no-route mazes have no route',
  (largest) => {
    for (const [seed, hasCorners] of [
      ['a', false],
      ['b', false],
      ['c', true],
    ])
      for (const { file, maze } of suiteOf({ seed, largest, hasCorners })) {
        expect(Math.max(maze.width, maze.height)).toBeLessThanOrEqual(largest);
        expect([file, new Referee(maze).best.length > 1]).toEqual([file, !file.startsWith('no-route')]);
        expect([maze.isFloor(0), maze.start === 0, maze.goals[0] === maze.cellCount - 1]).toEqual(
          Array(3).fill(hasCorners),
        );
      }
  },
);

test('the examples in Java and in C pass the whole suite, with the shortest routes', async () => {
  execFileSync('javac', ['-d', home, resolve('examples/solver/Solver.java')]);
  execFileSync('cc', ['-o', join(home, 'solver'), resolve('examples/solver/solver.c')]);
  for (const command of [['java', 'Solver'], ['./solver']]) {
    const { status, stdout } = await run([
      'test',
      '--require',
      'shortest',
      '--timeout',
      '100',
      '--',
      ...command,
    ]);
    expect([status, stdout.trim().split('\n').at(-1)]).toEqual([
      0,
      expect.stringMatching(/^Total +23 of 23$/),
    ]);
  }
});

test('a recursive depth-first search is legal but not the shortest, and the corridor overflows it', async () => {
  const search =
    node(`const rows = require('fs').readFileSync(0, 'utf8'), maze = [...rows], width = rows.indexOf('\\n') + 1;
    function walk(at) {
      if (maze[at] === 'G') return '';
      if (maze[at] === '#') return null;
      maze[at] = '#';
      for (const [letter, step] of Object.entries({ U: -width, D: width, L: -1, R: 1 })) {
        const rest = walk(at + step);
        if (rest !== null) return letter + rest;
      }
      return null;
    }
    console.log(walk(rows.indexOf('S')) ?? 'none');`);
  const { status, stdout } = await run(['test', '--json', ...search]);
  const results = linesOf(stdout);
  expect([status, results.at(-1)]).toMatchObject([
    3,
    { maze: 'corridor-301x301', result: 'crash', shortest: 44_700 },
  ]);
  expect(results.filter(({ width, passed }) => width < 100 && !passed)).toEqual([]);
  const strict = await run(['test', '--largest', '13', '--require', 'shortest', ...search]);
  expect([strict.status, strict.stdout]).toEqual([3, expect.stringContaining('but not the shortest')]);
});

test('a failure is shown with its maze, its answer, its fault and a link, and goes into JUnit as text', async () => {
  write({ 'a&b/<1>.txt': RING });
  const answer = node('console.log("</failure>\\x1b[2J\\nRDDR")');
  const { status, stdout } = await run(['test', 'a&b', '--junit', 'out.xml', '--save', 'failed', ...answer]);
  expect(status).toBe(3);
  for (const part of [
    'goes through a wall',
    '  #.#..#\n',
    '  RDDR\n',
    'http://127.0.0.1:5173/#mode=route&route=1.1RDDR&maze=',
  ])
    expect(stdout).toContain(part);
  expect(stdout).not.toContain('\x1b');
  const [suite] = parseXml(readFileSync(join(home, 'out.xml'), 'utf8')).root.children;
  const [only] = suite.children.filter(({ name }) => name === 'testcase');
  expect([suite.attributes.failures, only.attributes.name, only.text]).toEqual([
    '1',
    'a&b/<1>.txt',
    expect.stringContaining('</failure>'),
  ]);
  expect(readFileSync(join(home, 'failed/<1>.txt.failed.txt'), 'utf8')).toBe(RING);
});

test('a maze goes in a file if the command has {}, patterns are expanded, and --command stands for --', async () => {
  const code =
    'console.log(require("fs").readFileSync(process.argv[1].slice(3), "utf8").includes("S#G") ? "none" : "RRDD")';
  const { status, stdout } = await run([
    'test',
    '*.txt',
    '--json',
    '--command',
    process.execPath,
    '-e',
    code,
    'in={}',
  ]);
  expect([status, linesOf(stdout)]).toMatchObject([
    0,
    [
      { maze: 'ring.txt', moves: 4 },
      { maze: 'shut.txt', shortest: null },
    ],
  ]);
});

test('a teacher’s maze is read in the symbols of the assignment, and thin walls become blocks', async () => {
  write({
    'own/digits.txt': '2110\n0010\n1113\n',
    'own/lines.txt': '+---+---+\n| S   G |\n+---+---+\n',
    'own/README': 'Mazes for week 3.\n',
  });
  const { stdout, stderr } = await run([
    'test',
    'own',
    '--symbols',
    '0123',
    '--json',
    ...node('console.log("none")'),
  ]);
  expect(linesOf(stdout).map(({ width, height, shortest }) => [width, height, shortest])).toEqual([
    [4, 3, 5],
    [5, 3, 2],
  ]);
  expect(stderr).toContain('Skipped own/README');
});

test.each([
  ['crash', 'console.log("RRDD"); throw new Error("boom")', 'exited with status 1'],
  ['crash', 'process.kill(process.pid, "SIGKILL")', 'killed by SIGKILL'],
  ['timeout', 'for (;;);', 'after 0.5 s', '0.5'],
  ['endless-output', 'for (;;) require("fs").writeSync(1, "R".repeat(1e5))', 'printed characters'],
  ['endless-output', 'for (;;) require("fs").writeSync(2, "R".repeat(1e5))', 'printed characters'],
  ['unreadable', 'console.log(42)', 'got "42"'],
])('%s is named: %s', async (result, code, says, seconds = '100') => {
  const { status, stdout } = await run(['test', 'ring.txt', '--json', '--timeout', seconds, ...node(code)]);
  expect([status, ...linesOf(stdout)]).toMatchObject([
    3,
    { result, passed: false, says: expect.stringContaining(says) },
  ]);
});

test.each([
  ['it ends', 'echo RRDD', 0],
  ['Ctrl-C', 'wait', 130],
])(
  'nothing that a program starts, and no file of its maze, is left once %s',
  async (name, last, expected) => {
    const note = join(home, `${expected}.pid`);
    const { child, ended } = start([
      'test',
      'ring.txt',
      '--timeout',
      '100',
      '--',
      'sh',
      '-c',
      `sleep 999 & echo $! {} > x; mv x ${note}; ${last}`,
    ]);
    await expect.poll(() => existsSync(note)).toBe(true);
    if (name === 'Ctrl-C') child.kill('SIGINT');
    expect((await ended).status).toBe(expected);
    const [pid, mazeFile] = readFileSync(note, 'utf8').trim().split(' ');
    const stateOf = () => spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim();
    await expect.poll(stateOf).toMatch(/^(Z.*)?$/);
    expect(existsSync(mazeFile)).toBe(false);
  },
);

test.each([
  [['--symbols', '#.'], 'four symbols'],
  [['--symbols', '1000'], '--corners'],
  [['--first-line', 'HEIGHT WIDTH'], 'got "HEIGHT"'],
  [['--answer', 'cells'], 'row-column'],
  [['--answer', 'marked', '--mark', '.'], '--mark needs'],
  [['ring.txt', '--seed', 'a'], 'for the suite'],
  [['ring.txt', '--junit', 'ring.txt'], 'would be lost'],
  [['ring.txt', 'missing.txt'], 'missing.txt: There is no such file'],
  [['ring.txt'], '"no-such-solver" could not be started'],
])('test %j is refused, and gives no grade', async (words, message) => {
  const before = readdirSync(home);
  expect(await run(['test', ...words, '--', 'no-such-solver'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect([readdirSync(home), readFileSync(join(home, 'ring.txt'), 'utf8')]).toEqual([before, RING]);
});
