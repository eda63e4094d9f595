import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS as CATALOGUE } from '../../src/algorithms/catalogue.ts';
import { listsOf } from '../../src/algorithms/common/display.ts';
import { AFTERWARD } from '../../src/algorithms/common/events.ts';
import { entriesOf } from '../../src/app/explainer/list-entries.ts';
import { codeOf, labelsOf } from '../../src/app/text/algorithm-text.ts';
import { sentenceFor } from '../../src/app/text/step-sentence.ts';
import { generate, generators, solvers } from '../../src/index.ts';
import { crossingOn } from '../../src/maze/crossings.ts';
import { NONE } from '../../src/maze/grids/grid.ts';
import {
  fieldOf,
  GROUND,
  MARK,
  Mark,
  OPEN,
  plainLooks,
  SOLID_GROUND,
} from '../../src/timeline/board/look.ts';
import { Presenter } from '../../src/views/scene/presenter.ts';
import { anyDialsOf } from '../support/dials.ts';
import { samples } from '../support/long-form.ts';
import { anyBlocks, anyRecipe, blocks, recipesFor } from '../support/mazes.ts';
import { ownRun, shownContents } from '../support/own-run.ts';
import { recordGenerator, recordSolver } from '../support/record.ts';
import { truthOf } from '../support/truths.ts';

const small = (recipe) => ({
  ...recipe,
  width: Math.min(recipe.width, 6),
  height: Math.min(recipe.height, 5),
});
const anyMaze = fc.oneof(anyRecipe.map(small).map(generate), anyBlocks.map(blocks));
const ROOMS = ['....... ..S.#.. ....#.# .####.G .......', '.#G S#. ... .#.', '..#.S.. ##.##.# ...#G..'].map(
  blocks,
);

/** These solvers walk a maze many times over, and a test looks at every step. So they get the smallest mazes. */
const REPEATERS = ['all-routes', 'ida-star', 'q-learning'];
const isTiny = (maze) => maze.cells().filter((cell) => maze.isFloor(cell)).length <= 12;
const TINY_ROOMS = ['S... .##. .#.. ...G', '.#G S#. ... .#.', '.S#G ....'].map(blocks);

const ALGORITHMS = [
  ...generators.map(({ id }) => ({
    id,
    anyRun: fc
      .tuple(recipesFor(id).map(small), fc.constantFrom(0, 0.5), anyDialsOf(CATALOGUE[id].dials))
      .map(([recipe, loops, dials]) => recordGenerator({ ...recipe, loops, ...dials })),
    someRuns: () => [...'abc'].map((seed) => recordGenerator({ algorithm: id, width: 14, height: 8, seed })),
  })),
  ...solvers.map(({ id }) => ({
    id,
    anyRun: fc
      .tuple(REPEATERS.includes(id) ? anyMaze.filter(isTiny) : anyMaze, anyDialsOf(CATALOGUE[id].dials))
      .map(([maze, dials]) =>
        recordSolver(maze, id, { ...dials, heuristic: 'auto', rate: Math.max(0.5, dials.rate ?? 0) }),
      ),
    someRuns: () =>
      (REPEATERS.includes(id)
        ? TINY_ROOMS
        : [...ROOMS, generate({ algorithm: 'caves', width: 20, height: 14 })]
      ).map((maze) => recordSolver(maze, id)),
  })),
];

/** Apart from what is only drawn: a bridge's open sides, and rock where a cell has been taken away. */
const structure = (looks, { grid, cellCount }) =>
  Array.from(looks.subarray(0, cellCount), (look, cell) => [
    look & OPEN.mask & ~grid.tunnelSides(cell),
    Math.min(fieldOf(look, GROUND), SOLID_GROUND),
  ]).join(' ');

describe.each(ALGORITHMS)('$id', ({ id, anyRun, someRuns }) => {
  /** A solver may object to a maze; nothing else may go wrong. */
  function forAnyRun(check, numRuns = 12) {
    fc.assert(
      fc.property(anyRun, (recording) => {
        fc.pre(recording.replay !== undefined || recording.failure.key === 'unexpected');
        expect(recording.failure).toBeUndefined();
        check(recording, recording.replay);
      }),
      { numRuns: samples(numRuns) },
    );
  }

  test('shows its own containers and its own maze at every step, from either side and by leaps', () => {
    forAnyRun(({ job, length }, replay) => {
      const own = ownRun(job);
      expect(length).toBe(own.length);
      const pictures = [];
      const forward = [...own.keys()];
      for (const index of [
        ...forward,
        ...forward.toReversed(),
        ...forward.map((i) => (i * 7919) % length).slice(0, 20),
      ]) {
        replay.seek(index + 1);
        const { event, maze, containers } = own[index];
        const shown = replay.containers
          .filter(({ kind }) => kind !== 'walls')
          .map((view) => [view.name, shownContents(replay, view)]);
        expect(JSON.stringify(shown)).toBe(JSON.stringify(containers));
        expect(structure(replay.board.looks, maze)).toBe(structure(plainLooks(maze), maze));
        const cell = event.cell ?? event.to;
        expect(replay.record).toMatchObject({
          type: event.type,
          line: event.line,
          cell,
          from: event.from ?? cell,
        });
        const picture = `${replay.board.looks.subarray(0, maze.cellCount)} ${replay.board.route}`;
        pictures[index] ??= picture;
        expect(picture).toBe(pictures[index]);
      }
    }, 8);
  });

  test('has only true numbers in its counters and sentences', () => {
    function check({ job }, replay) {
      const own = ownRun(job);
      const events = [];
      for (const { event, maze } of own) {
        replay.seek(events.push(event));
        const mazeBefore = own[events.length - 2]?.maze ?? replay.maze;
        const { dials } = replay.moment;
        const keptBefore = Object.fromEntries(own[events.length - 2]?.containers ?? []);
        const run = { id, dials, events, event, maze, mazeBefore, keptBefore, cell: event.cell ?? event.to };
        const statistic = (name) => {
          const value = replay.statistic(name);
          expect(value, `${name} at step ${replay.step}`).toBeCloseTo(truthOf(name, run));
          return value;
        };
        for (const name of replay.display.counters) statistic(name);
        // These steps have a sentence that all generators share.
        const weaves = event.type === 'wall-removal' && crossingOn(maze.grid, event.from, event.to) !== NONE;
        if (event.line === AFTERWARD || weaves) continue;
        const places = {
          type: event.type,
          at: 'here',
          from: 'there',
          way: 'up',
          rival: 'other',
          untried: 'some',
          ranking: 'some',
          dials,
        };
        codeOf(job)[event.line][1](new Proxy(places, { get: (_, name) => places[name] ?? statistic(name) }));
      }
    }
    forAnyRun(check);
    const [recording] = someRuns().filter(({ length }) => length < 400);
    if (recording) check(recording, recording.replay);
  });

  test('lights each line that stands for a step, and has a proper sentence for every step', () => {
    const recordings = someRuns();
    const lit = new Set();
    for (const recording of recordings) {
      const presenter = new Presenter(recording, recording.replay);
      for (let step = 0; step <= recording.length; step++) {
        recording.replay.seek(step);
        if (step > 0) lit.add(recording.replay.record.line);
        expect(sentenceFor(presenter).filter(Boolean).join(' ')).toMatch(/^(?!.*(undefined|NaN))[A-Z(].*\.$/);
      }
    }
    const withSentences = codeOf(recordings[0].job).flatMap((line, index) =>
      typeof line === 'string' ? [] : [index],
    );
    expect([...lit].sort()).toEqual(withSentences);
  });

  test('counts the runs of every line: never fewer than its steps, and never going down', () => {
    const counts = someRuns().map(({ replay, length, job }) => {
      const steps = codeOf(job).map(() => 0);
      let runs = [...steps];
      for (let step = 1; step <= length; step++) {
        replay.seek(step);
        steps[replay.record.line]++;
        const earlier = runs;
        runs = steps.map((_, line) => replay.runs(line));
        expect(steps.map((_, line) => replay.stepsOn(line))).toEqual(steps);
        expect(runs.filter((count, line) => count < Math.max(steps[line], earlier[line]))).toEqual([]);
      }
      return runs;
    });
    expect(counts[0].map((_, line) => Math.max(...counts.map((runs) => runs[line])))).not.toContain(0);
  });

  test('gives choices in which the candidate taken is the step, and is first where there is an order', () => {
    forAnyRun(({ length }, replay) => {
      for (let step = 1; step <= length; step++) {
        replay.seek(step);
        const { choice, record } = replay;
        if (!choice) continue;
        expect([record.cell, record.from]).toContain(choice.candidates[choice.taken].cell);
        if (choice.rule === 'random') continue;
        expect(choice.taken).toBe(0);
        const [first, ...others] = choice.candidates.map(
          ({ numbers = {} }) => Object.values(numbers)[0] ?? 0,
        );
        expect(others.filter((other) => other < first)).toEqual([]);
      }
    });
  });

  test('finds each line’s next and previous run, and the steps that touch a cell', () => {
    forAnyRun(({ job, length }, replay) => {
      const steps = Array.from({ length: length + 1 }, (_, step) => step);
      const cell = replay.maze.cells().at(-2) ?? 0;
      const seen = steps.map((step) => {
        replay.seek(step);
        const held = replay.containers.filter(
          (view) => view.declaration.layers.members !== undefined && view.kind !== 'walls' && view.has(cell),
        );
        return {
          runs: codeOf(job).map((_, line) => replay.runs(line)),
          record: replay.record,
          held: held.map(({ name }) => name).join(),
        };
      });
      for (const [line] of codeOf(job).entries()) {
        const runsAt = steps.slice(1).filter((step) => seen[step].runs[line] > seen[step - 1].runs[line]);
        for (const from of [0, 1, length >> 1, length])
          expect([1, -1].map((direction) => replay.findRun(line, from, direction))).toEqual([
            runsAt.find((step) => step > from),
            runsAt.findLast((step) => step < from),
          ]);
      }
      const touching = steps
        .slice(1)
        .filter(
          (step) =>
            [seen[step].record.cell, seen[step].record.from].includes(cell) ||
            seen[step].held !== seen[step - 1].held,
        );
      expect([...replay.stepsTouching(cell)]).toEqual(expect.arrayContaining(touching));
    }, 4);
  });

  test('plots the true size of its containers', () => {
    forAnyRun(({ samples }, replay) => {
      const [, ...names] = replay.display.curve ?? [];
      const sizeOf = (view) =>
        view.kind === 'disjoint-sets'
          ? view
              .words('links')
              .subarray(0, replay.maze.cellCount)
              .filter((link) => link >= 0).length
          : view.size;
      // The last sample is taken before the algorithm clears up.
      for (const [step, size] of samples.filter(([step]) => step < replay.trace.length)) {
        replay.seek(step);
        expect(size).toBe(names.reduce((sum, name) => sum + sizeOf(replay.container(name)), 0));
      }
    }, 3);
  });

  test('has a label for all that it shows, and each color that it paints in its legend', () => {
    for (const { replay, length, job } of someRuns()) {
      const { counters, legend, curve = [], notable } = replay.display;
      const labels = labelsOf(job);
      expect(Object.keys(labels.counters)).toEqual(expect.arrayContaining(counters));
      expect(Object.keys(labels.legend)).toEqual(expect.arrayContaining(Object.keys(legend)));
      expect(Object.keys(labels.lists)).toEqual(expect.arrayContaining(listsOf(replay.display)));
      expect(Object.keys(labels.timeline)).toEqual(
        expect.arrayContaining([notable[0], ...curve.slice(0, 1)]),
      );
      // The trail lies under the route, and is explained with it.
      const explained = Object.values(legend).map((swatch) =>
        swatch === 'route' ? Mark.trail : Mark[swatch],
      );
      const painted = new Set();
      for (let step = 0; step <= length; step += 3) {
        replay.seek(step);
        for (const cell of replay.maze.cells()) painted.add(replay.board.get(cell, MARK));
      }
      expect([Mark.none, ...explained]).toEqual(expect.arrayContaining([...painted]));
    }
  });
});

test.each(['dfs', 'bfs', 'dijkstra', 'astar', 'greedy', 'bidirectional'])(
  'a list of %s has on top the cell that it takes next, on ties too',
  (id) => {
    for (const costs of [0, 0.5]) {
      const { replay, length } = recordSolver(generate({ width: 16, height: 12, loops: 1, costs }), id);
      const lists = listsOf(replay.display).filter((name) => name !== 'visited');
      for (let step = 1; step < length; step++) {
        replay.seek(step);
        const next = replay.trace.record(step + 1);
        if (next.type === 'visit')
          expect(lists.map((name) => entriesOf(replay, name).at(0).cells[0])).toContain(next.cell);
      }
    }
  },
);

test('Kruskal lists all its walls before it has looked at any', () => {
  const { replay } = recordGenerator({ algorithm: 'kruskal', width: 3, height: 3 });
  const walls = entriesOf(replay, 'nextWalls');
  expect(new Set(Array.from({ length: walls.length }, (_, i) => walls.at(i).place)).size).toBe(12);
});

test('A* on a row of three: the runs of each line, and a choice that the estimate decides', () => {
  const row = recordSolver(blocks('S.G'), 'astar');
  row.replay.seek(row.length);
  expect(codeOf(row.job).map((_, line) => row.replay.runs(line))).toEqual([1, 3, 3, 3, 2, 2]);

  const { replay } = recordSolver(blocks('S.. ..G'), 'astar');
  replay.seek(8);
  expect(replay.choice).toEqual({
    rule: 'lowest',
    taken: 0,
    candidates: [
      { cell: 2, numbers: { f: 3, h: 1 }, chance: 1, answers: [2] },
      { cell: 4, numbers: { f: 3, h: 1 }, chance: 0, answers: [4] },
      { cell: 3, numbers: { f: 3, h: 2 }, chance: 0, answers: [3] },
    ],
  });
});
