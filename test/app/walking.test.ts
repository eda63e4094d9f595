import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Walk } from '../../src/app/modes/play/walk.ts';
import { KEY_DIRECTIONS, steer, swipeTo } from '../../src/app/stage/steering.ts';
import { generate, solve } from '../../src/index.ts';
import { shortestWay } from '../../src/maze/distances.ts';
import { FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';
import { cellsAlong } from '../../src/maze/sweep.ts';
import { anyRecipe, blocks } from '../support/mazes.ts';

test('no sweep passes a wall, and each colors every cell that it may', () => {
  fc.assert(
    fc.property(anyRecipe.map(generate), fc.array(fc.nat(), { minLength: 8 }), (maze, stops) => {
      const walk = new Walk(maze);
      const colored = new Set([maze.start]);
      const points = [maze.start, ...stops].map((stop) => maze.grid.center(stop % maze.cellCount));
      for (const cell of points.slice(1).flatMap((point, i) => cellsAlong(maze.grid, points[i], point))) {
        if (!walk.hasWon && maze.passages(cell).some((next) => colored.has(next))) colored.add(cell);
        walk.reach(cell);
        expect(walk.isColored(cell)).toBe(colored.has(cell));
      }
      const route = [...walk.board.route];
      expect([walk.walked, route[0], route.at(-1)]).toEqual([colored.size - 1, maze.start, walk.head]);
      expect(route.slice(1).every((cell, i) => maze.passages(cell).includes(route[i]))).toBe(true);
    }),
  );
});

test('the hint is the shortest way from where the player stands', () => {
  const maze = generate({ loops: 0.7 });
  expect(shortestWay(maze, 500)).toHaveLength(solve(maze, { algorithm: 'bfs', start: 500 }).path.length);
  expect(shortestWay(blocks('S#G'), 0)).toEqual([]);
});

test.each(FLAT_SHAPES)(
  'on a %s grid every passage has a key and a swipe, and no key goes backward',
  (shape) => {
    const maze = generate({ shape, width: 4, height: shape === 'polar' ? 9 : 4 });
    const { grid } = maze;
    for (const cell of maze.cells()) {
      const toward = (next) => ({
        x: grid.center(next).x - grid.center(cell).x,
        y: grid.center(next).y - grid.center(cell).y,
      });
      const neighbors = maze.neighbors(cell);
      for (let open = 1; open < 1 << neighbors.length; open++) {
        const ways = neighbors.filter((_, i) => open & (1 << i));
        const reached = [...KEY_DIRECTIONS.values()].flatMap((key) => {
          const next = steer(grid, cell, ways, key);
          return next === undefined
            ? []
            : [toward(next).x * key.x + toward(next).y * key.y > 0 ? next : 'backward'];
        });
        expect(new Set(reached)).toEqual(new Set(ways));
        expect(ways.map((next) => swipeTo(grid, cell, ways, toward(next)))).toEqual(ways);
      }
    }
  },
);
