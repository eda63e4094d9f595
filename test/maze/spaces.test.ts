import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SOLVER_DIALS } from '../../src/algorithms/catalogue.ts';
import { createEstimate } from '../../src/algorithms/common/heuristics.ts';
import { compass } from '../../src/app/text/words.ts';
import { generate, generators, geometry, solve, solvers } from '../../src/index.ts';
import { gridOf } from '../../src/maze/grids/create-grid.ts';
import { foldOf } from '../../src/maze/grids/folding.ts';
import { resized } from '../../src/maze/reshape.ts';
import { samples } from '../support/long-form.ts';
import { anySeed, anySpace, passageCount, reachable, TWO_LETTERS } from '../support/mazes.ts';

const anyMaze = fc.tuple(anySpace, anySeed).map(([space, seed]) => generate({ ...space, seed }));
const cellsOf = ({ cellCount }) => [...Array(cellCount).keys()];
const placeOf = ({ width, height }, cell) => [
  cell % width,
  Math.floor(cell / width) % height,
  Math.floor(cell / (width * height)),
];
const distance = (a, b) => Math.hypot(...a.map((each, axis) => each - b[axis]));

/** Which cells of one floor touch, said without sides or seams. */
function touchOnFloor({ width, height, wrap }, [ax, ay], [bx, by]) {
  const isRound = wrap !== 'none' && Math.abs(ax - bx) === width - 1;
  if (isRound && by === (wrap === 'mobius' ? height - 1 - ay : ay)) return true;
  if (wrap === 'torus' && ax === bx && Math.abs(ay - by) === height - 1) return true;
  return Math.abs(ax - bx) + Math.abs(ay - by) === 1;
}

/** Rolls a die over the net, and returns the corners of a cell on the die. Two cells touch if they share two. */
function cornersOnDie({ grid, height }, cell) {
  const { x, y } = grid.center(cell);
  const [column, row] = [Math.floor(x / height), Math.floor(y / height)];
  return [0, 1, 2, 3].map((corner) => {
    let [a, b, c] = [
      2 * ((x % height) + (corner & 1) - 0.5) - height,
      2 * ((y % height) + (corner >> 1) - 0.5) - height,
      height,
    ];
    if (row !== 1) [b, c] = row === 0 ? [-c, b] : [c, -b];
    for (let turns = 0; turns < (column + 3) % 4; turns++) [a, c] = [c, -a];
    return `${a + 0} ${b + 0} ${c + 0}`;
  });
}

test('cells touch by the rule of their space, and stairs only join a cell to the one above it', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const touch = (a, b) => {
        if (maze.shape !== 'square')
          return (
            cornersOnDie(maze, a).filter((corner) => cornersOnDie(maze, b).includes(corner)).length === 2
          );
        return (
          placeOf(maze, a)[2] === placeOf(maze, b)[2] &&
          touchOnFloor(maze, placeOf(maze, a), placeOf(maze, b))
        );
      };
      for (const cell of cellsOf(maze)) {
        const isStair = (next) =>
          maze.floors > 1 &&
          Math.abs(next - cell) === maze.width * maze.height &&
          placeOf(maze, next)[2] !== placeOf(maze, cell)[2];
        const neighbors = maze.neighbors(cell);
        expect(neighbors.filter((next) => !isStair(next)).sort((a, b) => a - b)).toEqual(
          cellsOf(maze).filter((other) => touch(cell, other)),
        );
        for (const next of neighbors)
          expect(maze.grid.neighbor(next, maze.grid.sideFacing(next, cell))).toBe(cell);
      }
    }),
  );
});

test('no estimate falls by more than a move costs, so none overestimates across a seam or a stair', () => {
  fc.assert(
    fc.property(
      anyMaze,
      fc.nat(),
      fc.constantFrom(...SOLVER_DIALS.heuristic.choices),
      (maze, number, heuristic) => {
        const goal = number % maze.cellCount;
        const estimate = createEstimate(heuristic, maze.grid, [goal], false);
        const falls = cellsOf(maze).flatMap((cell) =>
          maze.neighbors(cell).map((next) => estimate(cell) - estimate(next)),
        );
        expect(estimate(goal)).toBe(0);
        expect(Math.max(...falls)).toBeLessThan(1 + 1e-9);
        if (heuristic !== 'zero') expect(Math.max(...falls)).toBeGreaterThan(0.4);
      },
    ),
    { numRuns: samples(300) },
  );
});

test('a move is named after the side that it leaves by, wherever it comes out', () => {
  const torus = gridOf({ shape: 'square', width: 5, height: 4, wrap: 'torus' });
  expect(compass(torus, 0, [4, 15, 1, 5])).toBe('west, north, east, south');
  const { grid } = generate({ floors: 2, width: 1, height: 1 });
  expect([compass(grid, 0, [1]), compass(grid, 1, [0])]).toEqual(['upstairs', 'downstairs']);
});

test('stairs are rare, and every floor has some', () => {
  const maze = generate({ floors: 4, width: 30, height: 20 });
  const stairs = geometry(maze).links;
  expect(new Set(stairs.map(({ from }) => placeOf(maze, from)[2]))).toEqual(new Set([0, 1, 2]));
  expect(stairs.length).toBeLessThan(0.015 * maze.cellCount);
});

test.each([
  [{ wrap: 'torus', width: 10, height: 6 }, [5, 3, 0], 0],
  [{ wrap: 'cylinder', width: 10, height: 6 }, [5, 5, 0], 2],
  [{ floors: 3, width: 10, height: 6 }, [9, 5, 2], 2],
])('the ends of %j lie as far apart as can be, with openings only in a border', (recipe, goal, openings) => {
  const maze = generate(recipe);
  expect([maze.start, placeOf(maze, maze.goals[0]), maze.openings.length]).toEqual([0, goal, openings]);
});

test('the ends of a sphere lie on opposite sides', () => {
  const maze = generate({ shape: 'sphere', height: 12 });
  const [start, goal] = [maze.start, maze.goals[0]].map((cell) => geometry(maze).positions[cell]);
  expect(distance(start, goal) / (2 * Math.hypot(...start))).toBeGreaterThan(0.99);
});

test.each([{ floors: 3 }, { wrap: 'mobius' }, { shape: 'cube', height: 6 }])(
  'an outline on %j is one maze',
  (space) => {
    const maze = generate({ width: 18, height: 8, mask: TWO_LETTERS, ...space });
    expect(maze.countCells()).toBeLessThan(maze.cellCount);
    expect([reachable(maze).size, passageCount(maze) + 1]).toEqual([maze.countCells(), maze.countCells()]);
  },
);

test('floors that grow keep their walls, stairs and ends', () => {
  const maze = generate({ floors: 2, width: 6, height: 5 });
  const grown = resized(maze, 8, 7);
  const moved = (cell) => grown.grid.cellOf(placeOf(maze, cell));
  expect([grown.start, ...grown.goals]).toEqual([maze.start, ...maze.goals].map(moved));
  expect(solve(grown, { algorithm: 'bfs' }).path).toEqual(solve(maze, { algorithm: 'bfs' }).path.map(moved));
});

describe('the solid', () => {
  const SPACES = [
    { wrap: 'cylinder', width: 30, height: 8 },
    { wrap: 'torus', width: 40, height: 16 },
    { wrap: 'mobius', width: 50, height: 6 },
    { floors: 3, width: 9, height: 7 },
    { shape: 'cube', height: 5 },
    { shape: 'sphere', height: 7 },
  ];

  test.each(SPACES)('of %j has neighbors side by side, and no two cells in one place', (recipe) => {
    const maze = generate(recipe);
    const { positions } = geometry(maze);
    const apart = cellsOf(maze).flatMap((cell) =>
      maze.neighbors(cell).map((next) => distance(positions[cell], positions[next])),
    );
    expect(Math.max(...apart)).toBeLessThan(1.6);
    expect(
      Math.min(...positions.map((a, i) => Math.min(...positions.slice(0, i).map((b) => distance(a, b))))),
    ).toBeGreaterThan(0.45);
  });

  test.each(SPACES)('of %j unfolds into the flat drawing, without a jump', (recipe) => {
    const { grid } = generate(recipe);
    const cornersAt = (share) =>
      grid.sheets.flatMap((_, sheet) => [
        foldOf(grid, share)(sheet, 0, 0),
        foldOf(grid, share)(sheet, grid.width, grid.height),
      ]);
    const drawn = grid.sheets.flatMap(({ x, y }) =>
      [0, 1].map((far) => [
        x + far * grid.width - grid.extent.width / 2,
        grid.extent.height / 2 - y - far * grid.height,
        0,
      ]),
    );
    expect(Math.max(...cornersAt(0).map((point, i) => distance(point, drawn[i])))).toBeLessThan(1e-3);
    for (let step = 1; step <= 200; step++) {
      const before = cornersAt((step - 1) / 200);
      expect(Math.max(...cornersAt(step / 200).map((point, i) => distance(point, before[i])))).toBeLessThan(
        0.6,
      );
    }
  });
});

test('the geometry has a link for each passage that the flat drawing does not show, and a wall for each shut edge', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const { links, centers, walls } = geometry(maze);
      const hidden = cellsOf(maze).flatMap((cell) =>
        maze
          .passages(cell)
          .flatMap((next) =>
            next > cell && distance(centers[cell], centers[next]) > 1 ? `${cell} ${next}` : [],
          ),
      );
      expect(links.map(({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`).sort()).toEqual(
        hidden.sort(),
      );
      expect(new Set(links.map(({ number }) => number)).size).toBe(links.length);
      for (const cell of cellsOf(maze))
        for (const side of [0, 1, 2, 3]) {
          const { x, y } = maze.grid.sideMiddle(cell, side);
          const isDrawn = walls.some(
            ([x1, y1, x2, y2]) => (x - x1) * (x - x2) <= 0 && (y - y1) * (y - y2) <= 0,
          );
          const isGap = maze.openings.some((gap) => gap.cell === cell && gap.side === side);
          expect(isDrawn).toBe(!maze.isOpen(cell, side) && !isGap);
        }
    }),
  );
});

describe('what cannot be is refused, with the cause', () => {
  test.each([
    [{ shape: 'hex', floors: 2 }, 'floors needs the shape square; got hex.'],
    [{ shape: 'cube', wrap: 'torus' }, 'wrap needs the shape square; got cube.'],
    [{ wrap: 'cylinder', width: 2 }, 'the width must be at least 3'],
    [{ wrap: 'torus', height: 2 }, 'the height must be at least 3'],
    [{ floors: 9 }, 'floors must be a whole number from 1 to 8'],
    [{ floors: 2, weave: 1 }, 'only on a flat square grid'],
    [{ shape: 'sphere', height: 837 }, 'the limit is 4,194,304'],
    [{ floors: 8, width: 1000, height: 1000 }, 'the limit is 4,194,304'],
  ])('%j', (recipe, cause) => {
    expect(() => generate(recipe)).toThrow(cause);
  });

  test('by the algorithms that need more than neighbors, and by no others', () => {
    const recipe = { floors: 2, wrap: 'cylinder', width: 5, height: 4 };
    const refusing = (all, run) =>
      all.filter(({ id, spaces }) => {
        if (spaces) run(id);
        else expect(() => run(id)).toThrow(/flat/);
        return !spaces;
      });
    const ids = [
      ...refusing(generators, (algorithm) => generate({ ...recipe, algorithm })),
      ...refusing(solvers, (algorithm) => solve(generate(recipe), { algorithm })),
    ].map(({ id }) => id);
    expect(ids).toEqual(['eller', 'sidewinder', 'binary-tree', 'division', 'jump-point', 'pledge']);
  });
});
