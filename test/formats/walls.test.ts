import { describe, expect, test } from 'vitest';
import { readScenarios, withScenario } from '../../src/formats/moving-ai/scenarios.ts';
import { readMaze, solve, writeMaze } from '../../src/index.ts';
import {
  boxPost,
  joined,
  lineArt,
  mazBytes,
  mouseCells,
  movingAiMap,
  passagesOf,
  pyamazeCsv,
  sampleWalls,
  underscoreArt,
} from '../support/spellings.ts';

const plus = (style) => (maze) => lineArt(maze, { post: () => '+', ...style });
const boxes = (style) => (maze) => lineArt(maze, { post: boxPost, level: '─', upright: '│', ...style });
const closed = (maze) => Object.assign(maze, { openings: [] });

const DRAWINGS = {
  'one character to a cell': plus({ across: 1 }),
  'two characters': plus({ across: 2 }),
  'three characters': plus({ across: 3 }),
  'tall cells': plus({ across: 5, tall: 2 }),
  'posts only where walls meet': plus({ post: (arms) => ({ 0: ' ', 5: '|', 10: '-' })[arms] ?? '+' }),
  'round posts': plus({ post: () => 'o' }),
  'dots for posts': plus({ post: () => '.', across: 2 }),
  'no posts': plus({ post: () => ' ', across: 2 }),
  'long dashes and exclamation marks': plus({ level: '—', upright: '!' }),
  'underscores between posts': plus({ level: '_' }),
  'box drawing': boxes({ across: 1 }),
  'wide box drawing': boxes({ across: 3 }),
  'compact box drawing': boxes({ across: 1, tall: 0 }),
  'box drawing of corners alone': boxes({ across: 0, tall: 0 }),
  underscores: underscoreArt,
  'wide underscores': (maze) => underscoreArt(maze, 2),
  'an indent, a title and a legend': (maze) =>
    `Puzzle 12\n\n${plus({})(maze).replace(/^(?=.)/gm, '   ')}\nFind the way out\n`,
  'strings in a program': (maze) => `maze = [\n${plus({})(maze).replace(/.+/g, '  "$&",')}]`,
};

test.each(Object.keys(DRAWINGS))('thin walls are read from %s', (name) => {
  for (let seed = 0; seed < 24; seed++) {
    const maze = sampleWalls(seed);
    const opened = readMaze(DRAWINGS[name](maze)).maze;
    expect([opened.width, passagesOf(opened), opened.start, opened.goals]).toEqual([
      maze.width,
      passagesOf(maze),
      maze.start,
      maze.goals,
    ]);
  }
});

const ART = '+--+--+--+\n|S    |  |\n+--+  +  +\n|       G|\n+--+--+--+\n';

test('in compact box drawing, a line that ends in a whole character stops short of the next post', () => {
  const { maze } = readMaze('┌─┬─┐\n│ │ │\n│ ──┤\n└───┘');
  expect(maze.passages(2)).toEqual([0, 3, 4]);
});

test('a route or numbers between the walls change nothing', () => {
  const solved = '+--+--+--+\n|S . .|12|\n+--+ .+  +\n|    . .G|\n+--+--+--+\n';
  expect(writeMaze(readMaze(solved).maze, 'text')).toBe(writeMaze(readMaze(ART).maze, 'text'));
});

test.each([
  [ART.replace('|S    |  |', '|S   |   |'), 'Line 2, column 6: "|" is out of line with the other walls.'],
  [ART.replace('+--+  +  +', ' +--+  +  +'), /^Line 3, column 2: "\+" is out of line/],
  [ART.replace('|S    |  |\n', ''), /^Line 2: .* a line is missing/],
  [ART.slice(0, -11), /^Line 4: the drawing ends without its bottom wall/],
  [ART.slice(0, -7), /^Line 5: the drawing ends without its bottom wall/],
  [' _ _ _\n|_  | |\n|  |_ |\n|_ _ _|', /^Line 3, column 4: "\|" is out of line/],
])('a faulty drawing, %#: the line is named', (text, cause) => {
  expect(() => readMaze(text)).toThrow(cause);
});

describe('micromouse', () => {
  const maze = closed(sampleWalls(1, 16, 16));
  const num = joined(mouseCells(maze), ' ');

  const hex = [...mazBytes(maze)].map((byte) => `0x0${byte.toString(16).toUpperCase()}`);

  test.each([
    ['binary', mazBytes(maze)],
    ['binary with flags in its upper bits', mazBytes(maze).map((byte, i) => byte | (i % 3 ? 0 : 0x10))],
    [
      'a C array',
      `// Finals, 1991\n#include <stdint.h>\nconst uint8_t maze[256] = {\n${hex.join(',\n')} /* 16 x 16 */\n};\n`,
    ],
    ['a Python list', `# 16 by 16\nmaze16 = [${mazBytes(maze).join(', ')}]`],
    ['numbers', num],
    ['numbers in another order', num.trim().split('\n').reverse().join('\r\n')],
    ['text', plus({})(maze)],
    ['narrow text', plus({ post: () => 'o', across: 1 })(maze)],
  ])('%s runs from the bottom left to the center', (_, content) => {
    const { maze: opened, summary } = readMaze(content);
    expect([passagesOf(opened), opened.start, opened.goals, summary]).toEqual([
      passagesOf(maze),
      240,
      [119, 120, 135, 136],
      'Micromouse, 16 × 16, goal at the center.',
    ]);
  });

  test('marked goals count, and unknown walls stand', () => {
    const {
      maze: opened,
      summary,
      notices,
    } = readMaze('o---o---o\n| G . G |\no   o . o\n| S     |\no---o---o');
    expect([opened.goals, opened.passages(1), summary, notices]).toEqual([
      [0, 1],
      [],
      'Micromouse, 2 × 2, goal of 2 cells as marked.',
      ['Unknown walls (".") were taken to stand.'],
    ]);
  });

  test('a wall that only one cell lists stands', () => {
    const { maze: opened, notices } = readMaze('0 0 1 1 1 1\n1 0 1 1 1 0\n');
    expect([opened.passages(1), notices]).toEqual([
      [],
      [expect.stringMatching(/only one of their two cells/)],
    ]);
  });

  test.each([
    [num.replace(/^9 9 .*\n/m, ''), 'It lacks 1 of its 16 × 16 cells'],
    [num.replace(/^9 9 ./m, '9 9 x'), /^Line 154: expected a cell such as 0 0 0 1 1 1/],
    [`${num}0 0 0 0 0 0\n`, 'Lines 1 and 257 list the same cell'],
    [`${num}99999 0 1 1 1 1\n`, 'the limit is 4,096'],
    [mazBytes(maze).subarray(0, 200), 'It is not text'],
    [Uint8Array.from({ length: 256 }, (_, i) => (i * i * 31) >> 3), 'It is not text'],
  ])('a faulty file, %#: the cause is named', (content, cause) => {
    expect(() => readMaze(content)).toThrow(cause);
  });
});

test.each([
  ['as it is saved', (line) => line],
  ['with a data frame’s index', (line, i) => `${i === 0 ? '' : i - 1},${line}`],
  ['with the cell last', (line) => line.replace(/^(.*?),([E01],.*)$/, '$2,$1')],
])('pyamaze %s runs from the bottom right to the top left', (_, respell) => {
  const maze = closed(sampleWalls(2));
  const opened = readMaze(pyamazeCsv(maze).trimEnd().split('\r\n').map(respell).join('\n')).maze;
  expect([passagesOf(opened), opened.start, opened.goals]).toEqual([
    passagesOf(maze),
    maze.cellCount - 1,
    [0],
  ]);
});

describe('Moving AI', () => {
  const MAP = movingAiMap(['.@G..', 'T@.S.', 'W..O.']);

  test('a map has kinds of ground and no ends', () => {
    const { maze, summary } = readMaze(MAP);
    expect([writeMaze(maze, 'text'), summary]).toEqual(['.#S..\n##...\n#..#G\n', 'Moving AI map, 5 × 3.']);
    expect(() => readMaze(MAP.replace('W..O.\n', ''))).toThrow(
      'Line 6: the map has 2 rows, but its header says 3.',
    );
    expect(() => readMaze(MAP.replace('W', '?'))).toThrow('Line 7, column 1: "?" has no meaning');
    expect(() => readMaze(MAP.replace('width 5', 'width 99999'))).toThrow('the limit is 4,096');
  });

  test('a scenario sets the ends and allows diagonals', () => {
    const text = 'version 1\n0\tmy map.map\t5\t3\t1\t2\t4\t0\t4.41421356\n0 other.map 6 3 0 0 1 1 1\n';
    const [first, second] = readScenarios(text);
    const { maze } = readMaze(MAP);
    expect(solve(withScenario(maze, first), { algorithm: 'astar' }).cost).toBeCloseTo(first.length);
    expect(() => withScenario(maze, second)).toThrow('for the map "other.map", which is 6 × 3');
    expect(() => readScenarios(`${text}oops\n`)).toThrow('Line 4: "oops" is not a scenario.');
    expect(() => readMaze(text)).toThrow('needs its .map file');
  });
});
