import { describe, expect, test } from 'vitest';
import { generate, geometry } from '../../src/index.ts';
import { SHAPES } from '../../src/maze/grids/grid.ts';
import { reachable } from '../support/mazes.ts';

describe.each(SHAPES)('a %s dungeon', (shape) => {
  const dungeon = (seed, trim) =>
    generate({ algorithm: 'dungeon', shape, width: 26, height: 14, seed, trim });

  test('is in one piece, and has open rooms that do not touch and have two doors or more until it is trimmed', () => {
    for (const seed of 'abcdef') {
      const maze = dungeon(seed, 0);
      const { rooms } = geometry(maze);
      expect([reachable(maze).size, rooms.length > 1]).toEqual([maze.cellCount, true]);
      const inRooms = rooms.flatMap(({ cells }) => cells);
      for (const { cells, doors } of rooms) {
        expect(doors.length).toBeGreaterThanOrEqual(2);
        for (const cell of cells)
          expect(maze.neighbors(cell).filter((next) => inRooms.includes(next))).toEqual(
            maze.passages(cell).filter((next) => cells.includes(next)),
          );
      }
    }
  });

  test('keeps a door to each room when it is trimmed, and two to most', () => {
    const doors = [...'abcdef'].flatMap((seed) =>
      geometry(dungeon(seed, 1)).rooms.map((room) => room.doors.length),
    );
    expect(Math.min(...doors)).toBeGreaterThanOrEqual(1);
    expect(doors.filter((count) => count >= 2).length).toBeGreaterThan(0.7 * doors.length);
  });

  test('loses that share of its dead-end corridor to trimming', () => {
    const [whole, half, bare] = [0, 0.5, 1].map((trim) => dungeon('a', trim));
    const lost = (maze) => whole.cellCount - reachable(maze).size;
    expect(lost(half)).toBe(Math.round(lost(bare) / 2));
    const ends = [bare.start, ...bare.goals, ...bare.rooms.flat()];
    expect(
      [...reachable(bare)].filter((cell) => bare.passages(cell).length < 2 && !ends.includes(cell)),
    ).toEqual([]);
  });
});
