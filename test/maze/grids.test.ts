import { describe, expect, test } from 'vitest';
import { distancesFrom } from '../../src/maze/distances.ts';
import { createGrid } from '../../src/maze/grids/create-grid.ts';
import { NONE } from '../../src/maze/grids/grid.ts';
import { FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';
import { Maze } from '../../src/maze/maze.ts';

describe.each(FLAT_SHAPES)('the %s grid', (shape) => {
  const grid = createGrid(shape, 9, 13);
  const cells = Array.from({ length: grid.cellCount }, (_, cell) => cell);
  const edges = cells.flatMap((cell) =>
    grid.sides(cell).map((side) => [cell, side, grid.neighbor(cell, side)]),
  );

  test('neighbors share a side, seen from either cell', () => {
    for (const [cell, side, next] of edges.filter((edge) => edge[2] !== NONE)) {
      const back = grid.sideMiddle(next, grid.sideToward(next, cell));
      expect(back.x).toBeCloseTo(grid.sideMiddle(cell, side).x);
      expect(back.y).toBeCloseTo(grid.sideMiddle(cell, side).y);
    }
  });

  test('sides run clockwise, end to end, inside the extent', () => {
    for (const cell of cells) {
      const lines = grid.sides(cell).map((side) => grid.sideLine(cell, side));
      lines.forEach((line, i) => {
        const next = lines[(i + 1) % lines.length][0];
        expect(Math.hypot(line.at(-1).x - next.x, line.at(-1).y - next.y)).toBeLessThan(1e-9);
      });
      const points = grid.polygon(cell);
      const twiceArea = points.reduce(
        (sum, a, i) => sum + points.at(i - 1).x * a.y - a.x * points.at(i - 1).y,
        0,
      );
      expect(twiceArea / 2).toBeGreaterThan(0.7);
      expect(twiceArea / 2).toBeLessThan(1.5);
      const { width, height } = grid.extent;
      expect(points.every(({ x, y }) => Math.min(x, y, width - x, height - y) > -1e-9)).toBe(true);
    }
  });

  test('a point just inside a side is in the cell, and just outside it in the neighbor', () => {
    for (const [cell, side, next] of edges) {
      const center = grid.center(cell);
      const middle = grid.sideMiddle(cell, side);
      const along = (t) =>
        grid.locate(center.x + t * (middle.x - center.x), center.y + t * (middle.y - center.y));
      expect([along(0), along(0.95), along(1.05)]).toEqual([cell, cell, next]);
    }
  });

  test('coordinates name each cell', () => {
    expect(cells.map((cell) => grid.cellAt(grid.column(cell), grid.row(cell)))).toEqual(cells);
  });

  test('its estimates never exceed the real number of moves', () => {
    const room = new Maze(grid, 'blocks');
    for (const from of cells.filter((cell) => cell % 7 === 0)) {
      const { moves } = distancesFrom(room, from);
      expect(cells.filter((to) => grid.fewestMoves(from, to) > moves[to])).toEqual([]);
      expect(cells.filter((to) => grid.straightMoves(from, to) > moves[to] + 1e-9)).toEqual([]);
      if (shape !== 'polar') expect(cells.map((to) => grid.fewestMoves(from, to))).toEqual([...moves]);
    }
  });
});

test('the limits are named', () => {
  expect(createGrid('square', 2048, 2048).cellCount).toBe(4_194_304);
  expect(() => createGrid('square', 2049, 2048)).toThrow(/limit is 4,194,304/);
  expect(() => createGrid('hex', 4097, 2)).toThrow(/limit is 4,096/);
  expect(() => createGrid('polar', 2, 4096)).toThrow(/limit is 4,194,304/);
});
