import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sentenceFor } from '../../src/app/text/step-sentence.ts';
import { generate, generationSteps, measure, solve, solverSteps } from '../../src/index.ts';
import { blankMaze } from '../../src/maze/reshape.ts';
import { Presenter } from '../../src/views/scene/presenter.ts';
import { samples } from '../support/long-form.ts';
import { anyRecipe, anySeed, blocks } from '../support/mazes.ts';
import { cheapest } from '../support/oracle.ts';
import { recordSolver } from '../support/record.ts';

// What single algorithms promise beyond their guarantees, each against a check that shares no code with it.

const eventsOf = (maze, options, type) =>
  [...solverSteps(maze, options)].filter((event) => event.type === type);

function lastSentence(maze, id, dials) {
  const recording = recordSolver(maze, id, dials);
  recording.replay.seek(recording.length);
  return sentenceFor(new Presenter(recording, recording.replay)).join(' ');
}

describe('all routes', () => {
  const countRoutes = (maze, route = [maze.start]) =>
    maze.goals.includes(route.at(-1))
      ? 1
      : maze
          .passages(route.at(-1))
          .reduce((sum, next) => sum + (route.includes(next) ? 0 : countRoutes(maze, [...route, next])), 0);

  test('finds each route once, and gives the shortest', () => {
    fc.assert(
      fc.property(anyRecipe.map(generate), fc.constantFrom('fixed', 'goal', 'random'), (maze, order) => {
        fc.pre(measure(maze).loops < 9);
        const routes = eventsOf(maze, { algorithm: 'all-routes', order }, 'route').map(({ path }) => path);
        const shortest = routes.pop();
        expect([routes.length, new Set(routes.map(String)).size]).toEqual([
          countRoutes(maze),
          countRoutes(maze),
        ]);
        expect(shortest.length - 1).toBe(cheapest(maze, { countMoves: true }));
      }),
    );
  });

  test('counts the 12, 184 and 8,512 routes across an open square', () => {
    const count = (side) =>
      eventsOf(blankMaze('blocks', 'square', side, side), { algorithm: 'all-routes', limit: 1e6 }, 'route')
        .length - 1;
    expect([3, 4, 5].map(count)).toEqual([12, 184, 8512]);
  });

  test('stops at its limit, and says so and why', () => {
    const room = blankMaze('blocks', 'square', 9, 9);
    const moves = eventsOf(room, { algorithm: 'all-routes', limit: 1000 }, 'move');
    expect(moves.length - new Set(moves.map(({ to }) => to)).size).toBe(1000);
    expect(lastSentence(room, 'all-routes', { limit: 1000 })).toMatch(
      /at its limit of 1,000 .* Each loop can double/,
    );
    expect(lastSentence(blocks('S.. ... ..G'), 'all-routes')).toMatch(
      /tried everything, and counted 12 routes/,
    );
  });

  test('never meets its limit in a maze without loops', () => {
    expect(
      solve(generate({ width: 200, height: 200 }), { algorithm: 'all-routes', limit: 1000 }).solved,
    ).toBe(true);
  });
});

test('IDA* needs one round where its estimate is exact, and does not explode in a large room', () => {
  expect(eventsOf(blankMaze('blocks', 'square', 30, 30), { algorithm: 'ida-star' }, 'start')).toHaveLength(1);
  const caves = generate({ algorithm: 'caves', width: 60, height: 40, costs: 0.3 });
  const { cost, examined } = solve(caves, { algorithm: 'ida-star' });
  expect([cost, examined < caves.cellCount ** 2]).toEqual([cheapest(caves), true]);
});

describe('Pledge', () => {
  const anyDials = fc.record({
    heading: fc.constantFrom('north', 'east', 'south', 'west'),
    hand: fc.constantFrom('left', 'right'),
  });

  test('reaches a goal on the outer wall from anywhere, among any loops and islands', () => {
    fc.assert(
      fc.property(
        anySeed,
        fc.nat(),
        anyDials,
        fc.constantFrom('caves', 'backtracker', 'dungeon'),
        (seed, number, dials, algorithm) => {
          const maze = generate({ algorithm, seed, width: 16, height: 11, loops: 1 });
          maze.start = number % maze.cellCount;
          fc.pre(maze.isFloor(maze.start) && Number.isFinite(cheapest(maze)));
          expect(solve(maze, { algorithm: 'pledge', ...dials }).outcome).toBe('solved');
        },
      ),
      { numRuns: samples(300) },
    );
  });

  test('gets off an island that traps the wall follower, and gives up on a goal in the open', () => {
    const island = blocks('...... ...... ..S#.. ...... .....G');
    expect(['wall-follower', 'pledge'].map((algorithm) => solve(island, { algorithm }).outcome)).toEqual([
      'gave-up',
      'solved',
    ]);
    expect(solve(blocks('S.... ..... ..G.. ..... .....'), { algorithm: 'pledge' }).outcome).toBe('gave-up');
  });
});

describe('Q-learning', () => {
  const maze = generate({ width: 12, height: 8, loops: 0.5 });
  const movesWith = (dials) => solve(maze, { algorithm: 'q-learning', ...dials }).examined;

  test('walks a shorter episode at the end than at first, and learns slower at a low rate', () => {
    const lengths = [...solverSteps(maze, { algorithm: 'q-learning', explore: 0 })]
      .map(({ type }) => type[0])
      .join('')
      .split('s')
      .slice(1)
      .map(({ length }) => length);
    expect(lengths[0]).toBeGreaterThan(3 * lengths.at(-1));
    expect(movesWith({ rate: 0.2 })).toBeGreaterThan(2 * movesWith({ rate: 1 }));
  });

  test('refuses a maze that would take it too long', () => {
    expect(() => solve(generate({ width: 51, height: 50 }), { algorithm: 'q-learning' })).toThrow(
      '2,500 cells',
    );
  });
});

test('true Prim has the dead ends of Kruskal’s, and not those of the frontier form', () => {
  const [truePrim, kruskal, prim] = ['true-prim', 'kruskal', 'prim'].map(
    (algorithm) => measure(generate({ algorithm, width: 150, height: 150 })).deadEnds / 150 ** 2,
  );
  expect(Math.abs(truePrim - kruskal)).toBeLessThan(0.008);
  expect(prim - truePrim).toBeGreaterThan(0.03);
});

test('blobby division only adds walls, and leaves rooms no larger than its dial says', () => {
  const recipe = { algorithm: 'blobby-division', shape: 'hex', width: 14, height: 10, room: 3 };
  const events = [...generationSteps(recipe)];
  expect(events.filter(({ type }) => type === 'wall-removal')).toEqual([]);
  expect(Math.min(...events.flatMap(({ size }) => size ?? []))).toBeGreaterThan(9);
  expect(measure(generate(recipe)).loops).toBeGreaterThan(20);
});
