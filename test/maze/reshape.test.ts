import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, readMaze, solve, writeMaze } from '../../src/index.ts';
import { asBlocks, cleared, filled, resized } from '../../src/maze/reshape.ts';
import { anyRecipe, blocks, passageCount } from '../support/mazes.ts';

test('growing keeps the drawing, and shrinking back gives it again', () => {
  fc.assert(
    fc.property(anyRecipe.map(generate), (maze) => {
      fc.pre(maze.cellCount > 1);
      const again = resized(resized(maze, maze.width + 3, maze.height + 2), maze.width, maze.height);
      expect([again.open, again.ground, again.start, again.goals]).toEqual([
        maze.open,
        maze.ground,
        maze.start,
        maze.goals,
      ]);
    }),
  );
});

test('any resized maze is a valid one, with its ends on floor', () => {
  fc.assert(
    fc.property(
      anyRecipe.map(generate),
      fc.integer({ min: 2, max: 14 }),
      fc.integer({ min: 1, max: 9 }),
      (maze, width, height) => {
        const wrapped = { none: [], torus: [width, height] }[maze.wrap] ?? [width];
        if (wrapped.some((side) => side < 3))
          return void expect(() => resized(maze, width, height)).toThrow('To wrap around');
        expect(readMaze(writeMaze(resized(maze, width, height), 'json')).maze.height).toBe(height);
      },
    ),
  );
});

test('an end that falls off moves to the nearest floor', () => {
  expect(writeMaze(resized(blocks('S.#. ..#G'), 3, 2), 'text')).toBe('S.#\n.G#\n');
  expect(writeMaze(resized(blocks('..S.G'), 3, 1), 'text')).toBe('.GS\n');
});

test('thin walls become blocks with the same way through', () => {
  const walls = readMaze('+--+--+\n S    |\n+--+  +\n|  |G  \n+--+--+').maze;
  expect(writeMaze(asBlocks(walls), 'text')).toBe('#####\nS...#\n###.#\n#.#.G\n#####\n');
  const maze = generate({ loops: 0.5 });
  expect(solve(asBlocks(maze), { algorithm: 'bfs' }).cost).toBe(
    2 * solve(maze, { algorithm: 'bfs' }).cost + 2,
  );
});

test('a conversion past the limit names the limit', () => {
  expect(() => asBlocks(generate({ algorithm: 'binary-tree', width: 2100, height: 2 }))).toThrow(
    'the limit is 4,096',
  );
});

test('filling and clearing keep the ends', () => {
  const maze = blocks('S#. .5G');
  expect([filled(maze), cleared(maze)].map((each) => writeMaze(each, 'text'))).toEqual([
    'S##\n##G\n',
    'S..\n..G\n',
  ]);
  expect([filled, cleared].map((change) => passageCount(change(generate({ width: 3, height: 3 }))))).toEqual([
    0, 12,
  ]);
});

test('an opening stays where it was', () => {
  const { maze } = readMaze('+  +--+\n|S |G |\n+--+--+');
  expect(resized(maze, 4, 3).openings).toContainEqual({ cell: 0, side: 0 });
});

test('on open floor, a corner exit follows the corner', () => {
  expect(writeMaze(resized(blocks('S# .G'), 3, 3), 'text')).toBe('S#.\n...\n..G\n');
});
