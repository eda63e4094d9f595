import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generate, generators, geometry, readMaze, solve, writeMaze } from '../../src/index.ts';
import { resized } from '../../src/maze/reshape.ts';
import { samples } from '../support/long-form.ts';
import { anySeed, passageCount, reachable, TWO_LETTERS } from '../support/mazes.ts';

// The suites over the catalogue take woven mazes too. This holds what is particular to them.

const WEAVERS = generators.filter(({ weaves }) => weaves).map(({ id }) => id);
const WOVEN = generate({ width: 9, height: 7, seed: 'a', weave: 1 });

test('region merge, the backtracker and Kruskal weave, and the others say that they cannot', () => {
  expect(WEAVERS).toEqual(['region-merge', 'backtracker', 'kruskal']);
  for (const { id } of generators.filter(({ weaves }) => !weaves))
    expect(() => generate({ algorithm: id, weave: 0.5 })).toThrow(`${id} cannot weave`);
  expect(() => generate({ shape: 'hex', weave: 0.5 })).toThrow('only on a flat square grid');
});

describe.each(WEAVERS)('%s', (algorithm) => {
  test('makes a spanning tree in which a bridge and its tunnel go straight and never meet', () => {
    fc.assert(
      fc.property(anySeed, fc.constantFrom(undefined, TWO_LETTERS), (seed, mask) => {
        const maze = generate({ algorithm, width: 36, height: 16, seed, mask, weave: 1 });
        expect([reachable(maze).size, passageCount(maze) + 1]).toEqual(Array(2).fill(maze.cells().length));
        const { crossings } = geometry(maze);
        expect(crossings.length).toBeGreaterThan(0);
        for (const { cell, bridge } of crossings) {
          const [over, under] = bridge === 'vertical' ? [36, 1] : [1, 36];
          expect(new Set(maze.passages(cell))).toEqual(new Set([cell - over, cell + over]));
          expect(maze.passages(cell - under)).toContain(cell + under);
        }
      }),
      { numRuns: samples(20) },
    );
  });

  test('has crossings in proportion to the share, and at 0 makes the plain maze', () => {
    const [none, half, all] = [0, 0.5, 1].map((weave) => generate({ algorithm, weave }));
    expect(geometry(half).crossings).toHaveLength(Math.ceil(geometry(all).crossings.length / 2));
    expect(writeMaze(none, 'json')).toBe(writeMaze(generate({ algorithm }), 'json'));
  });
});

describe('a file', () => {
  const json = writeMaze(WOVEN, 'json');

  test('is version 2 only with crossings, and opens whole', () => {
    const others = [generate(), generate({ algorithm: 'dungeon' }), generate({ width: 2, weave: 1 })];
    expect([WOVEN, ...others].map((maze) => JSON.parse(writeMaze(maze, 'json')).version)).toEqual([
      2, 1, 1, 1,
    ]);
    const { maze } = readMaze(json);
    expect([geometry(maze), solve(maze)]).toEqual([geometry(WOVEN), solve(WOVEN)]);
  });

  test.each([[[0, 3, 'vertical']], [[3, 3, 'sideways']], ['here']])(
    'with the crossing %j is refused',
    (entry) => {
      const faulty = JSON.stringify({ ...JSON.parse(json), crossings: [entry] });
      expect(() => readMaze(faulty)).toThrow(/crossing/);
    },
  );

  test.each(['text', 'csv', 'array', 'tiled', 'tmx', 'micromouse', 'num'])('in %s is refused', (format) => {
    expect(() => writeMaze(WOVEN, format)).toThrow('cannot hold crossings');
  });
});

test('resizing keeps the crossings that still fit', () => {
  const places = (maze) => JSON.parse(writeMaze(maze, 'json')).crossings;
  expect(places(resized(WOVEN, 12, 9))).toEqual(places(WOVEN));
  expect(places(resized(WOVEN, 6, 7))).toEqual(places(WOVEN).filter(([x]) => x < 5));
});
