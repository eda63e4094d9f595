import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportMaze, generate, readMaze, writeMaze } from '../../src/index.ts';
import { setEnds } from '../../src/maze/ends.ts';
import { SOLID } from '../../src/maze/maze.ts';
import { Random } from '../../src/maze/random.ts';
import { asBlocks, blankMaze } from '../../src/maze/reshape.ts';
import { samples } from '../support/long-form.ts';
import { anyRecipe, blocks } from '../support/mazes.ts';
import { passagesOf, sampleWalls } from '../support/spellings.ts';

/** What someone might draw: from no walls to all of them, with the ends anywhere. */
const anyDrawing = fc
  .record({
    kind: fc.constantFrom('walls', 'blocks'),
    width: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constant(16)),
    height: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constant(16)),
    percent: fc.constantFrom(0, 5, 30, 50, 70, 95, 100),
    goalCount: fc.constantFrom(1, 1, 1, 2, 5),
    seed: fc.nat(),
  })
  .filter(({ width, height, goalCount }) => width * height > goalCount)
  .map(({ kind, width, height, percent, goalCount, seed }) => {
    const random = new Random(String(seed));
    const maze = blankMaze(kind, 'square', width, height);
    const ends = new Set(random.below(2) ? [0, maze.cellCount - 1] : []);
    while (ends.size <= goalCount) ends.add(random.below(maze.cellCount));
    for (const cell of maze.cells()) {
      if (kind === 'blocks' && !ends.has(cell) && random.below(100) < percent) maze.ground[cell] = SOLID;
      for (const next of kind === 'walls' ? maze.neighbors(cell) : [])
        if (next > cell && random.below(100) < percent) maze.addWall(cell, next);
    }
    const [start, ...goals] = ends;
    setEnds(
      maze,
      start,
      goals.sort((a, b) => a - b),
    );
    return maze;
  });

/** The drawing that every guess gets wrong. */
const anyNegative = fc.nat(99).map((seed) => {
  const maze = asBlocks(sampleWalls(seed));
  maze.ground.set(maze.ground.map((ground) => 1 - ground));
  setEnds(maze, 0, [maze.cellCount - 1]);
  return maze;
});

const anySquareRecipe = anyRecipe.filter(({ shape }) => shape === 'square').map(generate);
const anyMaze = fc
  .oneof(anyDrawing, anyDrawing, anyDrawing, anyNegative, anySquareRecipe)
  .filter((maze) => !maze.goals.includes(maze.start));
const inBlocks = (maze) => (maze.kind === 'blocks' ? maze : asBlocks(maze));
const wallsOf = (maze) => [
  maze.kind,
  maze.width,
  passagesOf(maze),
  Array.from(maze.ground, (_, cell) => maze.isFloor(cell) || maze.kind === 'walls'),
];
const wholeOf = (maze) => [wallsOf(maze), maze.start, maze.goals.toSorted((a, b) => a - b)];
const asItIs = (maze) => maze;

describe('what we write comes back the same', () => {
  test.each([
    ['json', {}, asItIs, wholeOf],
    ['text', {}, asItIs, wholeOf],
    ['svg', {}, asItIs, wholeOf],
    ['csv', {}, inBlocks, wallsOf],
    ['csv', { marks: true }, inBlocks, wholeOf],
    ['array', {}, inBlocks, wallsOf],
    ['array', { marks: true }, inBlocks, wholeOf],
    ['tiled', {}, inBlocks, wholeOf],
    ['tmx', {}, inBlocks, wholeOf],
    ['micromouse', {}, asItIs, wholeOf],
    ['num', {}, asItIs, wallsOf],
  ])('as %s with %j', (format, options, meant, gist) => {
    const isForMice = format === 'micromouse' || format === 'num';
    fc.assert(
      fc.property(
        anyMaze.filter(({ kind }) => kind === 'walls' || !isForMice),
        (maze) => {
          const file = writeMaze(maze, format, options);
          expect(gist(readMaze(Buffer.from(file)).maze), file).toEqual(gist(meant(maze)));
        },
      ),
      { numRuns: samples(120) },
    );
  });

  test('as png', () =>
    fc.assert(
      fc.asyncProperty(anyMaze, async (maze) => {
        expect(wholeOf(readMaze(await exportMaze(maze, 'png', { size: 100 })).maze)).toEqual(wholeOf(maze));
      }),
    ));
});

const NEGATIVE = blocks('S.#.... .####.. .#..#.. .#..##. .....#G .....#.');
const LINE_ENDS = [
  (text) => text,
  (text) => text.trimEnd(),
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.replaceAll('\n', '\r'),
  (text) => `${text.slice(0, -1)}\r\n`,
];

test('an array has a space before its first 0 only if it would be taken for its negative', () => {
  expect(writeMaze(blocks('S#. ..G'), 'csv')).toBe('0,1,0\n0,0,0\n');
  expect(writeMaze(NEGATIVE, 'csv')).toMatch(/^ 0[01,\n]+$/);
  expect(JSON.parse(writeMaze(NEGATIVE, 'array'))[1]).toEqual([0, 1, 1, 1, 1, 0, 0]);
});

test.each(['csv', 'array'])(
  'such a %s file opens with any line ends, and as version 2 signed it',
  (format) => {
    const file = writeMaze(NEGATIVE, format);
    const released = `${file.replace(/ (?=0)/, '').trimEnd()}\r\n`;
    for (const text of [released, ...LINE_ENDS.map((save) => save(file))])
      expect(wallsOf(readMaze(text).maze)).toEqual(wallsOf(NEGATIVE));
  },
);

describe.each([
  { algorithm: 'dungeon', width: 14, height: 10 },
  { algorithm: 'dungeon', width: 12, height: 9, costs: 0.5 },
  { algorithm: 'caves', width: 20, height: 14, costs: 0.3 },
  { algorithm: 'wilson', width: 4, height: 3, costs: 1 },
])('details of %j', (recipe) => {
  const costsOf = (maze) => Array.from(maze.ground, (_, cell) => maze.isFloor(cell) && maze.costOf(cell));

  test.each(['csv', 'array'])('are read from %s however it is saved again', (format) => {
    const maze = generate(recipe);
    const file = writeMaze(maze, format, { details: true });
    expect(file).toBe(file.replace(/\r| (?=\d)/g, ''));
    const respelled =
      format === 'csv' ? file.replaceAll(',', '; ') : JSON.stringify(JSON.parse(file), null, 1);
    for (const text of [respelled, ...LINE_ENDS.map((save) => save(file))]) {
      const opened = readMaze(text).maze;
      expect([wholeOf(opened), costsOf(opened)]).toEqual([wholeOf(inBlocks(maze)), costsOf(inBlocks(maze))]);
    }
  });
});

test('details may have a title, and a slip among them is named', () => {
  const file = writeMaze(generate({ width: 6, height: 5, costs: 1 }), 'csv', { details: true });
  expect(readMaze(`Level 2,,\n${file}`).maze.costs).toEqual(readMaze(file).maze.costs);
  expect(() => readMaze(file.replace(/\n1,/, '\n1,n/a,'))).toThrow('"n/a" is none of the numbers');
});

test('a 4 and a 5 on open floor are no room and no door', () => {
  expect(() => readMaze('1,1,1,1,1,1\n2,0,4,0,0,1\n1,0,1,1,5,1\n1,0,0,1,0,3\n1,1,1,1,1,1\n')).toThrow(
    'could be wall or floor',
  );
});

test.each(['json', 'text', 'tiled', 'tmx', 'num', 'svg'])('%s opens with any line ends', (format) => {
  const file = writeMaze(generate({ width: 5, height: 4 }), format);
  for (const save of LINE_ENDS)
    expect(wholeOf(readMaze(save(file)).maze)).toEqual(wholeOf(readMaze(file).maze));
});

test.each(['tiled', 'tmx'])('a dungeon keeps its rooms and doors through %s', (format) => {
  const file = writeMaze(generate({ algorithm: 'dungeon', width: 14, height: 10, costs: 0.4 }), format);
  const objectsIn = (text) => text.replace(/\s/g, '').match(/type\W+(?:room|door)[^>}]*/g);
  expect(objectsIn(file).length).toBeGreaterThan(4);
  expect(objectsIn(writeMaze(readMaze(file).maze, format))).toEqual(expect.arrayContaining(objectsIn(file)));
});

test.each([1, 2])('a room at the exit gains no door on reopening, with corridors of %d', (corridor) => {
  const maze = generate({ width: 6, height: 5, seed: 'a' });
  maze.rooms = [[maze.start], [maze.goals[0]]];
  const doorsIn = (text) => text.replace(/\s/g, '').match(/type\W+door/g).length;
  const file = writeMaze(maze, 'tiled', { corridor });
  expect(doorsIn(writeMaze(readMaze(file).maze, 'tiled'))).toBe(corridor * doorsIn(file));
});

test('a .num file that is cut at the end of a column is refused', () => {
  const lines = writeMaze(generate({ width: 8, height: 8, seed: 'a' }), 'num').split('\n');
  for (let columns = 1; columns < 8; columns++)
    expect(() => readMaze(lines.slice(0, 8 * columns).join('\n'))).toThrow('cut short');
});

test('an SVG that was changed is not taken at its word, but one with other line ends is', () => {
  const maze = generate({ shape: 'hex', width: 5, height: 4 });
  const svg = writeMaze(maze, 'svg');
  expect(writeMaze(readMaze(svg.replaceAll('\n', '\r\n')).maze, 'json')).toBe(writeMaze(maze, 'json'));
  expect(() => readMaze(svg.replace(/d="M\d/, 'd="M9'))).toThrow('It is a picture');
  expect(() => readMaze(svg.replace('</svg>', '<path d="M0 0L3 3"/></svg>'))).toThrow('It is a picture');
});
