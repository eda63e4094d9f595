import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generate, solve, solverSteps, solvers } from '../../src/index.ts';
import { MARK, Mark, TINT } from '../../src/timeline/board/look.ts';
import { JobQueue } from '../../src/timeline/recorder/job-queue.ts';
import { record } from '../../src/timeline/recorder/record.ts';
import { samples } from '../support/long-form.ts';
import { anyBlocks, anyRecipe, blocks } from '../support/mazes.ts';
import { generateJob, listed, recordGenerator, recordSolver } from '../support/record.ts';

const fingerprint = ({ board }) =>
  createHash('md5').update(board.looks).update(board.route.join()).digest('hex');

/** Walks forward a step at a time, then comes at the same steps from behind and by leaps. */
function expectSameFromEitherSide({ replay, length }, stops = 12) {
  const steps = Array.from({ length: stops + 1 }, (_, i) => Math.round((i * length) / stops));
  const forward = steps.map((step) => {
    while (replay.step < step) replay.seek(replay.step + 1);
    return fingerprint(replay);
  });
  const visit = (i) => {
    replay.seek(steps[i]);
    expect(fingerprint(replay)).toBe(forward[i]);
  };
  for (let i = stops; i >= 0; i--) visit(i);
  for (let i = 0; i <= stops; i++) visit((i * 5) % (stops + 1));
}

describe.each(solvers)('the trace of $id', ({ id }) => {
  test('ends on the library’s route and statistics', () => {
    const mazes = fc.oneof(anyRecipe.map(generate), anyBlocks.map(blocks));
    fc.assert(
      fc.property(mazes, (maze) => {
        const recording = recordSolver(maze, id);
        fc.pre(!recording.failure || recording.failure.key === 'unexpected');
        const { outcome, path, cost, examined } = solve(maze, { algorithm: id });
        recording.replay.seek(recording.length);
        const bestCost = solve(maze, { algorithm: 'dijkstra' }).cost;
        expect(recording.verdict).toMatchObject({ outcome, cost, examined, bestCost });
        expect(recording.replay.lookedAt).toBe(examined);
        if (outcome === 'solved') expect([...recording.replay.board.route]).toEqual(path);
      }),
      { numRuns: samples(25) },
    );
  });
});

test('a long run, over many chunks, rewinds too', () => {
  const recording = recordGenerator({ width: 150, height: 150, seed: 'long' });
  expectSameFromEitherSide(recording);
  expectSameFromEitherSide(recordSolver(recording.maze, 'crossroads'));
  const { trace } = recording.replay;
  expect(trace.totals(30_001).steps.get(trace.record(1).line)).toBe(10_001);
  const step = trace.stepWithin(40_000);
  expect(trace.totals(step).lookedAt).toBeLessThanOrEqual(40_000);
  expect(trace.totals(step + 1).lookedAt).toBeGreaterThan(40_000);
});

test('colors that are spread over several seeks end as those painted at once', () => {
  const [hurried, whole] = [0, 1].map(() => recordGenerator({ width: 60, height: 50, seed: 'bands' }).replay);
  for (const steps of [[4000], [8000, 500, 6000], [6003], [8990, 8997]]) {
    for (const step of steps) hurried.seek(step, 700);
    expect(hurried.isPainted).toBe(steps[0] === 6003);
    while (!hurried.isPainted) hurried.seek(hurried.step, 700);
    whole.seek(hurried.step);
    expect(fingerprint(hurried)).toBe(fingerprint(whole));
  }
});

test('a lone cell has no color, a region has one, and the larger keeps its own', () => {
  const { replay, length } = recordGenerator({ width: 12, height: 9, seed: 'colors' });
  const tint = (cell) => replay.board.get(cell, TINT);
  for (let step = 3; step <= length; step += 3) {
    const { from, cell } = replay.trace.record(step);
    replay.seek(step - 1);
    const [smaller, larger] = [from, cell]
      .map((each) => replay.container('regions').cellsOfSet(each))
      .sort((a, b) => a.length - b.length);
    const kept = tint(larger[0]);
    expect(kept === 0).toBe(larger.length === 1);
    replay.seek(step);
    expect(new Set([...smaller, ...larger].map(tint)).size).toBe(1);
    if (larger.length > smaller.length) expect(tint(cell)).toBe(kept);
  }
});

test('the stack holds exactly the crossroads that have a way left, and the rest is visited in order', () => {
  fc.assert(
    fc.property(anyBlocks.map(blocks), (maze) => {
      const { replay, length } = recordSolver(maze, 'crossroads');
      const [visited, marked] = [[], []];
      for (let step = 1; step <= length; step++) {
        replay.seek(step);
        const { type, cell } = replay.record;
        if (type === 'mark-crossroad') marked.push(cell);
        else if (type !== 'backtrack') visited.push(cell);
        const hasWayLeft = (crossroad) => maze.passages(crossroad).some((next) => !visited.includes(next));
        expect(listed(replay, 'crossroads')).toEqual(marked.filter(hasWayLeft));
        expect(listed(replay, 'visited')).toEqual(visited);
        const abandoned = visited.filter((each) => replay.board.get(each, MARK) === Mark.abandoned);
        expect(abandoned).toEqual(visited.filter((each) => !listed(replay, 'route').includes(each)));
      }
    }),
  );
});

describe('the queue of jobs', () => {
  function finish(queue) {
    const reports = [];
    while (!queue.isIdle) {
      const reply = queue.work(() => false);
      reports.push(...reply.reports.map((report) => ({ id: reply.id, ...report })));
    }
    return reports;
  }

  test('drops a job that is no longer wanted', () => {
    const queue = new JobQueue();
    queue.add(1, record(generateJob({ width: 300, height: 300 })));
    queue.work(() => false);
    queue.drop(1);
    queue.add(2, record(generateJob({})));
    expect(finish(queue).map(({ id, kind }) => `${id} ${kind}`)).toEqual([
      '2 opened',
      '2 steps',
      '2 steps',
      '2 generated',
    ]);
  });

  test('stops a run that outgrows the budget, and gets the memory back when it is dropped', () => {
    const queue = new JobQueue(1);
    queue.add(1, record(generateJob({ algorithm: 'aldous-broder', width: 300, height: 300 })));
    expect(finish(queue).at(-1)).toMatchObject({ kind: 'failed', reason: { key: 'traceTooLarge' } });
    queue.drop(1);
    queue.add(2, record(generateJob({ width: 90, height: 90 })));
    expect(finish(queue).at(-1).kind).toBe('generated');
  });
});

test.each(['region-merge', 'kruskal', 'eller'])(
  'in %s, regions that touch differ in color, and the larger keeps its own',
  (algorithm) => {
    for (const shape of ['square', 'hex']) {
      const { replay, length } = recordGenerator({ algorithm, shape, seed: 'apart' });
      const { maze, board } = replay;
      const regions = replay.containers.find(({ kind }) => kind === 'disjoint-sets');
      const tints = new Map();
      for (let step = 0; step < length; step += 13) {
        replay.seek(step);
        const faults = maze.cells().filter((cell) => {
          const [name, tint] = [regions.find(cell), board.get(cell, TINT)];
          if (regions.sizeOf(cell) === 1) return tint !== 0;
          if (!tints.has(name)) tints.set(name, tint);
          return (
            tint !== tints.get(name) ||
            maze.neighbors(cell).some((next) => regions.find(next) !== name && board.get(next, TINT) === tint)
          );
        });
        expect([...faults]).toEqual([]);
      }
    }
  },
);

test('the steps that touch a cell are those that name it or renumber it, and no others', () => {
  const maze = generate({ width: 7, height: 6, seed: 'touch' });
  const { replay } = recordSolver(maze, 'flood-fill');
  const events = [...solverSteps(maze, { algorithm: 'flood-fill' })];
  for (const cell of maze.cells()) {
    const touches = ({ cell: at, from, to, cells = [] }) => [at, from, to, ...cells].includes(cell);
    expect([...replay.stepsTouching(cell)]).toEqual(
      events.flatMap((event, i) => (touches(event) ? [i + 1] : [])),
    );
  }
});
