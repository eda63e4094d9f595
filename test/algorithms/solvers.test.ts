import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SOLVER_DIALS } from '../../src/algorithms/catalogue.ts';
import { settingOf, solverRefusal } from '../../src/algorithms/solving.ts';
import { generate, solve, solverSteps, solvers } from '../../src/index.ts';
import { setEnds } from '../../src/maze/ends.ts';
import { SHAPES } from '../../src/maze/grids/grid.ts';
import { blankMaze } from '../../src/maze/reshape.ts';
import { anyDialsOf } from '../support/dials.ts';
import { samples } from '../support/long-form.ts';
import { anyBlocks, anyRecipe, blocks } from '../support/mazes.ts';
import { cheapest, legalMoves } from '../support/oracle.ts';

/** An open room takes all-routes to its limit every time, where a higher one only repeats the same steps for longer. */
const anyOptions = anyDialsOf(SOLVER_DIALS).map((options) => ({
  ...options,
  limit: Math.min(options.limit, SOLVER_DIALS.limit.fallback),
}));

function check({ id, guarantee }, maze, options) {
  const { diagonal = false, heuristic } = options;
  const run = () => solve(maze, { algorithm: id, ...options });
  if (solverRefusal(id, settingOf(maze, diagonal), heuristic)) return expect(run).toThrow(/\.$/);

  const before = structuredClone(maze.toData());
  const solution = run();
  const { solved, outcome, path, cost } = solution;
  expect(maze.toData()).toEqual(before);
  expect(run()).toEqual(solution);

  const best = cheapest(maze, { diagonal });
  if (best === Number.POSITIVE_INFINITY)
    return expect([solved, outcome, path]).toEqual([false, 'no-route', []]);
  if (guarantee === 'none' && !solved) return expect([outcome, path]).toEqual(['gave-up', []]);

  expect([solved, outcome, path[0]]).toEqual([true, 'solved', maze.start]);
  expect(maze.goals).toContain(path.at(-1));
  expect(new Set(path).size).toBe(path.length);
  const moveCosts = path
    .slice(1)
    .map((cell, i) => new Map(legalMoves(maze, path[i], diagonal)).get(cell) * (maze.costs?.[cell] ?? 1));
  expect(moveCosts.reduce((sum, each) => sum + each, 0)).toBeCloseTo(cost, 6);
  const slack = id === 'astar' ? Math.max(1, options.weight) : 1;
  if (guarantee === 'cheapest') expect(cost).toBeLessThan(slack * best + 1e-6);
  if (guarantee === 'fewest-moves')
    expect(path.length - 1).toBe(cheapest(maze, { diagonal, countMoves: true }));
}

describe.each(solvers)('$id', (solver) => {
  test('keeps its promise on generated mazes of every shape', () => {
    fc.assert(
      fc.property(anyRecipe, anyOptions, (recipe, options) => void check(solver, generate(recipe), options)),
      { numRuns: samples(80) },
    );
  });

  test('keeps its promise among scattered blocks', () => {
    fc.assert(
      fc.property(anyBlocks, anyOptions, fc.boolean(), (drawing, options, diagonal) => {
        check(solver, blocks(drawing), { ...options, diagonal });
      }),
      { numRuns: samples(200) },
    );
  });

  test('keeps its promise from anywhere in an open room of any shape', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...SHAPES),
        fc.nat(),
        fc.nat(),
        anyOptions,
        (shape, start, goal, options) => {
          const room = blankMaze('blocks', shape, 7, 5);
          setEnds(room, start % room.cellCount, [goal % room.cellCount]);
          check(solver, room, options);
        },
      ),
    );
  });

  test('refuses a start inside a wall', () => {
    expect(() => solve(blocks('S#G'), { algorithm: solver.id, start: 1 })).toThrow('(1, 0) is inside a wall');
  });

  test('is done at once when it starts on a goal', () => {
    expect(solve(blocks('S.G'), { algorithm: solver.id, start: 2 })).toMatchObject({ path: [2], cost: 0 });
  });

  test('gives the same solution step by step, in events that are the caller’s to keep', () => {
    const maze = blocks('S..#. .#... .#.#G');
    const steps = solverSteps(maze, { algorithm: solver.id });
    const [events, copies] = [[], []];
    let next = steps.next();
    for (; !next.done; next = steps.next()) {
      events.push(next.value);
      copies.push(structuredClone(next.value));
    }
    expect(events).toEqual(copies);
    expect(next.value).toEqual(solve(maze, { algorithm: solver.id }));
  });
});

describe('the wall follower', () => {
  const island = blocks('S.... ..... ..G.. ..... .....');

  test('solves every perfect maze with either hand', () => {
    fc.assert(
      fc.property(anyRecipe, anyOptions, (recipe, { hand }) => {
        fc.pre(!['caves', 'dungeon'].includes(recipe.algorithm));
        expect(solve(generate({ ...recipe, loops: 0 }), { algorithm: 'wall-follower', hand }).solved).toBe(
          true,
        );
      }),
    );
  });

  test('gives up on a goal away from its wall, which is not the same as no route', () => {
    expect(solve(island, { algorithm: 'wall-follower' }).outcome).toBe('gave-up');
    expect(solve(blocks('S.#G ..#.'), { algorithm: 'wall-follower' }).outcome).toBe('no-route');
  });

  test('keeps the wall on the chosen hand', () => {
    const room = blocks('S.. ... ..G');
    expect(solve(room, { algorithm: 'wall-follower', hand: 'left' }).path).toEqual([0, 1, 2, 5, 8]);
    expect(solve(room, { algorithm: 'wall-follower', hand: 'right' }).path).toEqual([0, 3, 6, 7, 8]);
  });

  test('walks to a wall first when it starts in the open', () => {
    expect(solve(island, { algorithm: 'wall-follower', start: 12, goals: [24] }).solved).toBe(true);
  });
});

test('bidirectional search does not stop at first contact', () => {
  const maze = blocks('S9G ...');
  expect(solve(maze, { algorithm: 'bidirectional' })).toMatchObject({ path: [0, 3, 4, 5, 2], cost: 4 });
});

test('A* stays exact with more goals than it measures one by one', () => {
  const maze = generate({ algorithm: 'caves', seed: 'many' });
  maze.goals = [...maze.cells().filter((cell) => maze.isFloor(cell) && cell > 900)];
  expect(maze.goals.length).toBeGreaterThan(32);
  expect(solve(maze, { algorithm: 'astar' }).cost).toBe(cheapest(maze));
});

test('a better heuristic looks at fewer cells', () => {
  const maze = generate({ algorithm: 'caves', seed: 'lantern' });
  const [best, fair, none] = ['manhattan', 'euclidean', 'zero'].map(
    (heuristic) => solve(maze, { algorithm: 'astar', heuristic }).examined,
  );
  expect(best).toBeLessThan(fair);
  expect(fair).toBeLessThan(none);
});

test('A* counts the same cells whether or not its steps are watched', () => {
  const maze = generate({ width: 300, height: 300, seed: 'lantern' });
  const visits = [...solverSteps(maze, { algorithm: 'astar' })].filter(({ type }) => type === 'visit');
  expect(visits.length).toBeGreaterThan(40_000);
  expect(solve(maze, { algorithm: 'astar' }).examined).toBe(visits.length);
});
