import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS, hasDial } from '../../src/algorithms/catalogue.ts';
import { textOf } from '../../src/app/text/algorithm-text.ts';
import { sentenceFor } from '../../src/app/text/step-sentence.ts';
import { generate, generationSteps, generators, geometry, solve, solverSteps } from '../../src/index.ts';
import { structureOf } from '../../src/maze/structure.ts';
import { Presenter } from '../../src/views/scene/presenter.ts';
import { anyDialsOf } from '../support/dials.ts';
import { blocks, recipesFor } from '../support/mazes.ts';
import { recordGenerator, recordSolver } from '../support/record.ts';

const SIZE = { width: 30, height: 20, seed: 'dials' };
const share = (items, holds) => items.filter(holds).length / items.length;
const passagesOf = (maze) =>
  [...maze.cells()].flatMap((cell) => maze.passages(cell).map((next) => [cell, next]));
const withDial = (name) =>
  generators
    .filter(({ id }) => hasDial(id, name))
    .flatMap(({ id, shapes }) => shapes.map((shape) => [id, shape]));

function sentencesOf(recording) {
  const presenter = new Presenter(recording, recording.replay);
  return Array.from(
    { length: recording.length },
    (_, i) => recording.replay.seek(i + 1) ?? sentenceFor(presenter).join(' '),
  );
}

test.each(generators.filter(({ perfect }) => perfect))(
  '$id stays perfect however its dials are set',
  ({ id }) => {
    fc.assert(
      fc.property(recipesFor(id), anyDialsOf(ALGORITHMS[id].dials), (recipe, dials) => {
        expect(structureOf(generate({ ...recipe, ...dials, room: 1 }))).toBe('perfect');
      }),
    );
  },
);

test.each(['caves', 'dungeon', 'division'])('%s has a route however its dials are set', (id) => {
  fc.assert(
    fc.property(recipesFor(id), anyDialsOf(ALGORITHMS[id].dials), (recipe, dials) => {
      expect(solve(generate({ ...recipe, ...dials }), { algorithm: 'bfs' }).solved).toBe(true);
    }),
  );
});

test.each(withDial('grain'))('the grain turns the passages of %s on a %s grid', (algorithm, shape) => {
  const [across, even, along] = [-1, 0, 1].map((grain) => {
    const maze = generate({ ...SIZE, algorithm, shape, grain, rooms: 0, trim: 0 });
    return share(passagesOf(maze), ([cell, next]) => maze.grid.row(cell) === maze.grid.row(next));
  });
  // A triangle has only one side across the rows, so there is less to gain that way.
  expect(even - across).toBeGreaterThan(shape === 'triangle' ? 0.06 : 0.12);
  expect(along - even).toBeGreaterThan(0.12);
});

test.each(withDial('straightness'))(
  'straightness lengthens the straight walls of %s on a %s grid',
  (algorithm, shape) => {
    const [turning, even, straight] = [-1, 0, 1].map((straightness) => {
      const maze = generate({ ...SIZE, algorithm, shape, straightness, rooms: 0, trim: 0, randomness: 0 });
      const { centers } = geometry(maze);
      const away = (a, b) => Math.hypot(centers[a][0] - centers[b][0], centers[a][1] - centers[b][1]);
      // How far apart the ends of three moves in a row lie.
      const reaches = passagesOf(maze).flatMap(([b, c]) =>
        maze
          .passages(b)
          .flatMap((a) =>
            maze
              .passages(c)
              .flatMap((d) =>
                a !== c && d !== b ? away(a, d) / (away(a, b) + away(b, c) + away(c, d)) : [],
              ),
          ),
      );
      return share(reaches, (reach) => reach > 0.87);
    });
    expect(turning).toBeLessThan(0.85 * even);
    expect(straight).toBeGreaterThan(even + 0.15);
  },
);

describe('region merge', () => {
  const sizesPicked = (region, recipe) =>
    [...generationSteps({ ...SIZE, ...recipe, region })].flatMap(({ type, size }) =>
      type === 'region-pick' ? size : [],
    );

  test('picks ever larger regions with `smallest`, and grows one with `largest`', () => {
    const smallest = sizesPicked('smallest');
    expect(smallest).toEqual(smallest.toSorted((a, b) => a - b));
    expect(sizesPicked('largest')).toEqual(Array.from({ length: 599 }, (_, i) => i + 1));
    expect(sizesPicked('largest', { weave: 1 })[0]).toBe(3);
  });
});

test.each(['nw', 'ne', 'sw', 'se'])('a binary tree has its two corridors at the corner %s', (corner) => {
  const maze = generate({ algorithm: 'binary-tree', ...SIZE, corner });
  const isCorridor = (length, cellAt) =>
    Array.from({ length: length - 1 }).every((_, i) => maze.passages(cellAt(i)).includes(cellAt(i + 1)));
  const edges = {
    n: isCorridor(30, (x) => x),
    s: isCorridor(30, (x) => 570 + x),
    w: isCorridor(20, (y) => 30 * y),
    e: isCorridor(20, (y) => 30 * y + 29),
  };
  expect(
    Object.keys(edges)
      .filter((edge) => edges[edge])
      .join(''),
  ).toBe(corner);
});

test('a growing tree that grows from the oldest cell reaches every cell by a shortest way', () => {
  const recipe = { algorithm: 'growing-tree', ...SIZE, grow: 'oldest', randomness: 0 };
  const [{ cell: start }] = generationSteps(recipe);
  const maze = generate(recipe);
  for (const goal of [0, 29, 570, 599])
    expect(solve(maze, { start, goals: [goal] }).cost).toBe(maze.grid.fewestMoves(start, goal));
});

test('`room`, `fill` and `rooms` each give more of what they name', () => {
  const rising = (values) => values.every((value, i) => i === 0 || value > 1.1 * values[i - 1]);
  const mazes = (algorithm, dial, values) =>
    values.map((value) => generate({ ...SIZE, algorithm, [dial]: value }));
  expect(rising(mazes('division', 'room', [1, 4, 12]).map((maze) => passagesOf(maze).length))).toBe(true);
  expect(
    rising(mazes('caves', 'fill', [0.3, 0.475, 0.65]).map((maze) => maze.ground.filter(Boolean).length)),
  ).toBe(true);
  expect(rising(mazes('dungeon', 'rooms', [0, 2, 10, 40]).map((maze) => maze.rooms.length))).toBe(true);
});

test.each(['crossroads', 'dfs', 'tremaux'])(
  '%s with `order` at `goal` crosses an open room by a shortest route',
  (algorithm) => {
    const room = blocks('G..... ...... ...... ...S.. ......');
    const [fixed, goal, random] = ['fixed', 'goal', 'random'].map(
      (order) => solve(room, { algorithm, order }).path,
    );
    expect(goal).toHaveLength(7);
    expect(new Set([fixed, goal, random].map(String)).size).toBe(3);
  },
);

describe('A*', () => {
  const hills = generate({ algorithm: 'caves', width: 60, height: 40, seed: 'dials', costs: 0.4 });

  test('is Dijkstra at weight 0, and looks at ever fewer cells as its weight rises', () => {
    const runs = [0, 1, 2, 5].map((weight) => solve(hills, { algorithm: 'astar', weight }));
    const dijkstra = solve(hills, { algorithm: 'dijkstra' });
    expect([runs[0].cost, runs[1].cost]).toEqual([dijkstra.cost, dijkstra.cost]);
    expect(Math.abs(runs[0].examined / dijkstra.examined - 1)).toBeLessThan(0.02);
    expect(runs.map(({ examined }) => examined)).toEqual(
      runs.map(({ examined }) => examined).sort((a, b) => b - a),
    );
    expect(runs[3].examined).toBeLessThan(runs[1].examined / 3);
  });

  test('says how much dearer its route came out, and promises no more than it keeps', () => {
    const recording = recordSolver(blocks('S999G .....'), 'astar', { weight: 5 });
    const recordingOnHills = recordSolver(hills, 'astar', { weight: 5 });
    const { cost, bestCost } = recordingOnHills.verdict;
    expect(bestCost).toBe(solve(hills, { algorithm: 'dijkstra' }).cost);
    expect(sentencesOf(recordingOnHills).at(-1)).toContain(
      `${Math.round((100 * (cost - bestCost)) / bestCost)}% dearer than the cheapest`,
    );
    expect(sentencesOf(recording)[1]).toContain('f = g + 5 × h = 0 + 5 × 4 = 20.');
    expect(textOf(recording.job).about).toContain('up to 5 times the least');
  });

  test('looks at a whole open room when ties go to the farther cell', () => {
    const room = blocks('S.... ..... ..... ....G');
    expect(['near', 'far'].map((ties) => solve(room, { algorithm: 'astar', ties }).examined)).toEqual([
      8, 20,
    ]);
  });
});

test.each(['astar', 'jump-point', 'dijkstra', 'bidirectional'])(
  '%s takes sums of √2 that are equal for ties',
  (algorithm) => {
    const maze = generate({ algorithm: 'caves', width: 20, height: 14, seed: 'qa3' });
    const recording = recordSolver(maze, algorithm, { diagonal: true });
    const sentences = sentencesOf(recording);
    expect(sentences.filter((sentence) => sentence.includes('hair'))).toEqual([]);
    expect(sentences.some((sentence) => /ties with|too/.test(sentence))).toBe(true);
    // Among those that tie, the order is the stated one, and not that of their last bits.
    for (let step = 1; step <= recording.length; step++) {
      const { candidates = [], taken = 0 } = recording.replay.at(step, ({ choice }) => choice) ?? {};
      const gaps = candidates
        .slice(1)
        .map(({ numbers }, i) => Object.values(numbers)[0] - Object.values(candidates[i].numbers)[0]);
      expect([taken, gaps.filter((gap) => gap !== 0 && gap < 1e-4)]).toEqual([0, []]);
    }
  },
);

test.each(['wilson', 'aldous-broder'])('%s claims to be unbiased only without a grain', (algorithm) => {
  const [even, grained] = [0, 0.5].map(
    (grain) => textOf(recordGenerator({ algorithm, width: 2, height: 2, grain }).job).about,
  );
  expect([even, grained]).toEqual([
    expect.stringContaining('No bias'),
    expect.stringContaining('no longer equally likely'),
  ]);
});

test('the backtracker ends with an empty stack', () => {
  const { replay, length } = recordGenerator({ algorithm: 'backtracker', width: 4, height: 4 });
  expect([length - 1, length].map((step) => replay.seek(step) ?? replay.container('stack').size)).toEqual([
    2, 0,
  ]);
});

test('Eller’s sets keep their numbers from row to row, and no toss passes without a word', () => {
  const recording = recordGenerator({ algorithm: 'eller', width: 8, height: 6, seed: 'a' });
  const { replay, length } = recording;
  const numberOf = (cell) => replay.display.values.set(replay.moment, cell);
  const told = sentencesOf(recording).flatMap((sentence) => [
    ...(sentence.startsWith('Went down') ? [1] : []),
    Number(/(\d+) cells? [a-z ]+ tossed tails/.exec(sentence)?.[1] ?? 0),
  ]);
  expect(told.reduce((sum, tosses) => sum + tosses)).toBe(8 * 5);
  for (let step = 2; step <= length; step++) {
    if (replay.trace.record(step).type !== 'cell-pick') continue;
    replay.seek(step - 1);
    const above = [...replay.container('row').entries()].map((cell) => [cell, numberOf(cell)]);
    replay.seek(step);
    for (const [cell, number] of above)
      expect(numberOf(cell + 8) === number).toBe(replay.passages(cell).includes(cell + 8));
  }
});

test('events have only their documented fields', () => {
  const documented =
    'type line count added removed cell size from to parents solid cleared value cells values path'.split(
      ' ',
    );
  const maze = blocks('S...# .#... ...#G');
  const events = Object.keys(ALGORITHMS).flatMap((algorithm) => [
    ...(generators.some(({ id }) => id === algorithm)
      ? generationSteps({ algorithm, width: 8, height: 6 })
      : solverSteps(maze, { algorithm })),
  ]);
  expect([...new Set(events.flatMap(Object.keys))].sort()).toEqual(documented.sort());
});
