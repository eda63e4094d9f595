import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, geometry, measure, readMaze, solve, writeMaze } from '../../src/index.ts';
import { anyRecipe, blocks, deadEndCount } from '../support/mazes.ts';

const DUNGEON = generate({ algorithm: 'dungeon', width: 16, height: 10, seed: 'a', costs: 0.3 });

/** Whether two segments cross. */
function cross([ax, ay, bx, by], [cx, cy, dx, dy]) {
  const side = (x, y, x1, y1, x2, y2) => (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
  return (
    side(cx, cy, ax, ay, bx, by) * side(dx, dy, ax, ay, bx, by) <= 1e-12 &&
    side(ax, ay, cx, cy, dx, dy) * side(bx, by, cx, cy, dx, dy) < -1e-12
  );
}

test('a wall of the geometry stands between two neighbors’ centers exactly where there is no passage', () => {
  fc.assert(
    fc.property(anyRecipe.map(generate), (maze) => {
      fc.pre(!maze.grid.descriptor.isSpace);
      const { walls, centers } = geometry(maze);
      expect(centers).toHaveLength(maze.cellCount);
      for (const cell of maze.cells().filter((each) => maze.isFloor(each))) {
        const isClear = (next) => !walls.some((wall) => cross([...centers[cell], ...centers[next]], wall));
        expect(maze.neighbors(cell).filter(isClear)).toEqual(maze.passages(cell));
      }
    }),
  );
});

test('the walls of a row are merged, and open at its ends', () => {
  expect(geometry(generate({ width: 3, height: 1 }))).toEqual({
    width: 3,
    height: 1,
    walls: [
      [0, 0, 3, 0],
      [0, 1, 3, 1],
    ],
    centers: [
      [0.5, 0.5],
      [1.5, 0.5],
      [2.5, 0.5],
    ],
    rooms: [],
    crossings: [],
    links: [],
    positions: [-1, 0, 1].map((x) => [x, 0, 0]),
  });
});

test('a room’s box holds its cells, and each way out crosses one of its doors', () => {
  const { rooms, centers } = geometry(readMaze(writeMaze(DUNGEON, 'json')).maze);
  expect(rooms.map(({ cells }) => cells)).toEqual(DUNGEON.rooms);
  for (const { cells, width, height, doors } of rooms) {
    const ways = cells.flatMap((cell) =>
      DUNGEON.passages(cell).flatMap((next) =>
        cells.includes(next) ? [] : [[...centers[cell], ...centers[next]]],
      ),
    );
    expect([width * height, ways.map((way) => doors.filter((door) => cross(way, door)).length)]).toEqual([
      cells.length,
      doors.map(() => 1),
    ]);
  }
});

test('measure agrees with counting and with a solver', () => {
  fc.assert(
    fc.property(anyRecipe.map(generate), (maze) => {
      const { deadEnds, routeLength, difficulty } = measure(maze);
      expect([deadEnds, routeLength]).toEqual([
        deadEndCount(maze),
        solve(maze, { algorithm: 'bfs' }).path.length - 1,
      ]);
      expect(Math.abs(difficulty - 3)).toBeLessThanOrEqual(2);
    }),
  );
});

test('a corridor can be several blocks wide, and a thin wall stays one', () => {
  const { maze } = readMaze('+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+');
  expect(writeMaze(maze, 'csv', { corridor: 2 }).replaceAll(',', '').trim().split(/\s+/)).toEqual([
    '1111111',
    '1001001',
    '1001001',
    '1001001',
    '1000001',
    '1000001',
    '1111111',
  ]);
  expect(writeMaze(blocks('S#G'), 'csv', { corridor: 2 }).trim()).toBe('0,0,1,1,0,0\n0,0,1,1,0,0');
});

test('details mark rooms, doors and costs in an array', () => {
  const rows = JSON.parse(writeMaze(DUNGEON, 'array', { details: true }));
  const { rooms, centers } = geometry(DUNGEON);
  const at = (x, y) => rows[2 * y][2 * x];
  for (const { cells, doors } of rooms) {
    for (const cell of cells.filter((each) => each !== DUNGEON.start && each !== DUNGEON.goals[0]))
      expect(at(...centers[cell])).toBe(4 + (DUNGEON.costOf(cell) > 1 ? 10 * DUNGEON.costOf(cell) : 0));
    expect(doors.map(([x1, y1, x2, y2]) => at((x1 + x2) / 2, (y1 + y2) / 2) % 10)).toEqual(
      doors.map(() => 5),
    );
  }
});

test('a Tiled map has an object for each room and door', () => {
  const { layers } = JSON.parse(writeMaze(DUNGEON, 'tiled', { corridor: 3 }));
  const boxes = (name) =>
    layers
      .find((layer) => layer.name === name)
      .objects.map(({ x, y, width, height }) => [x, y, width, height].map((pixels) => pixels / 16));
  const { rooms } = geometry(DUNGEON);
  expect(boxes('rooms')).toEqual(
    rooms.map(({ x, y, width, height }) => [4 * x + 1, 4 * y + 1, 4 * width - 1, 4 * height - 1]),
  );
  expect(boxes('doors').map(([, , width, height]) => width * height)).toEqual(
    rooms.flatMap(({ doors }) => doors.map(() => 3)),
  );
});

test.each([1, 3])(
  'with corridors of %d, every format for games opens with the same ground and costs',
  (corridor) => {
    const [first, ...others] = ['csv', 'array', 'tiled', 'tmx'].map((format) => {
      const { maze } = readMaze(writeMaze(DUNGEON, format, { corridor, details: !format.startsWith('t') }));
      const costs = Array.from(maze.ground, (_, cell) => (maze.isFloor(cell) ? maze.costOf(cell) : 0));
      return { width: maze.width, start: maze.start, goals: maze.goals, costs };
    });
    expect([first.width, Math.max(...first.costs) > 1]).toEqual([16 * (corridor + 1) + 1, true]);
    expect(others).toEqual([first, first, first]);
  },
);
