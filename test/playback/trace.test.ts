import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generate, generationSteps, generators, solve, solverSteps, solvers } from '../../src/index.ts';
import { GROUND, MARK, Mark, OPEN, plainLooks, TINT } from '../../src/playback/look.ts';
import { JobQueue } from '../../src/playback/recorder/job-queue.ts';
import { regionOf } from '../../src/playback/spotlight.ts';
import { anyBlocks, anyRecipe, blocks, recipesFor } from '../support/mazes.ts';
import { generateJob, listed, recordGenerator, recordSolver } from '../support/record.ts';

function fingerprint({ board }) {
  const hash = createHash('md5').update(board.sizes.subarray(3));
  for (const layer of board.layers) hash.update(layer);
  return hash.digest('hex');
}

/** Walks forward a step at a time, then comes at the same steps from behind and by leaps. */
function expectSameFromEitherSide({ track, length }, stops = 12) {
  const steps = Array.from({ length: stops + 1 }, (_, i) => Math.round((i * length) / stops));
  const forward = steps.map((step) => {
    while (track.step < step) track.seek(track.step + 1);
    return fingerprint(track);
  });
  const visit = (i) => {
    track.seek(steps[i]);
    expect(fingerprint(track)).toBe(forward[i]);
  };
  for (let i = stops; i >= 0; i--) visit(i);
  for (let i = 0; i <= stops; i++) visit((i * 5) % (stops + 1));
}

const gist = (event) => [event.type, event.line, event.cell ?? event.to, event.count ?? 0];
const records = ({ track, length }) => Array.from({ length }, (_, i) => track.trace.record(i + 1));

describe.each(generators)('the trace of $id', ({ id }) => {
  test('rewinds, holds the library’s events, and ends on the library’s maze', () => {
    fc.assert(
      fc.property(recipesFor(id), fc.constantFrom(0, 0.5), (plain, loops) => {
        const recipe = { ...plain, loops };
        const recording = recordGenerator(recipe);
        expectSameFromEitherSide(recording);
        expect(records(recording).map(gist)).toEqual([...generationSteps(recipe)].map(gist));
        recording.track.seek(recording.length);
        const structure = (looks) => looks.map((look) => look & (OPEN.mask | GROUND.mask)).join();
        expect(structure(recording.track.board.looks)).toBe(structure(plainLooks(generate(recipe))));
      }),
      { numRuns: 12 },
    );
  });
});

describe.each(solvers)('the trace of $id', ({ id }) => {
  test('rewinds, and ends on the library’s route and figures', () => {
    const mazes = fc.oneof(anyRecipe.map(generate), anyBlocks.map(blocks));
    fc.assert(
      fc.property(mazes, (maze) => {
        const recording = recordSolver(maze, id);
        fc.pre(!recording.failure || recording.failure.key === 'unexpected');
        const { outcome, path, cost, examined } = solve(maze, { algorithm: id });
        expectSameFromEitherSide(recording);
        expect(records(recording).map(gist)).toEqual([...solverSteps(maze, { algorithm: id })].map(gist));
        recording.track.seek(recording.length);
        const bestCost = solve(maze, { algorithm: 'dijkstra' }).cost;
        expect(recording.verdict).toMatchObject({ outcome, cost, examined, bestCost });
        expect(recording.track.totals.lookedAt).toBe(examined);
        if (outcome === 'solved') expect(listed(recording.track.board, 'route')).toEqual(path);
      }),
      { numRuns: 25 },
    );
  });
});

test('a long run, over many chunks and with very large steps, rewinds too', () => {
  const recording = recordGenerator({ width: 150, height: 150, seed: 'long' });
  expectSameFromEitherSide(recording);
  expectSameFromEitherSide(recordSolver(recording.maze, 'crossroads'));
  const { trace } = recording.track;
  expect(trace.totals(30_001).count('region-pick')).toBe(10_001);
  const step = trace.stepWithin(40_000);
  expect(trace.totals(step).lookedAt).toBeLessThanOrEqual(40_000);
  expect(trace.totals(step + 1).lookedAt).toBeGreaterThan(40_000);
});

test('shortcuts lead to the same steps as the changes that they sum up', () => {
  const generation = recordGenerator({ algorithm: 'prim', width: 420, height: 420, seed: 'short' });
  for (const recording of [generation, recordSolver(generation.maze, 'dead-end-filling')]) {
    expect(recording.track.trace.landings.length).toBeGreaterThan(2);
    expectSameFromEitherSide(recording, 6);
  }
});

test('a lone cell has no color, a region has one, and the larger keeps its own', () => {
  const { track, length } = recordGenerator({ width: 12, height: 9, seed: 'colors' });
  const tint = (cell) => track.board.get(cell, TINT);
  for (let step = 3; step <= length; step += 3) {
    const { from, cell } = track.trace.record(step);
    track.seek(step - 1);
    const [smaller, larger] = [regionOf(track, from), regionOf(track, cell)].sort(
      (a, b) => a.length - b.length,
    );
    const kept = tint(larger[0]);
    expect(kept === 0).toBe(larger.length === 1);
    track.seek(step);
    expect(new Set([...smaller, ...larger].map(tint)).size).toBe(1);
    if (larger.length > smaller.length) expect(tint(cell)).toBe(kept);
  }
});

test('the stack holds exactly the crossroads that have a way left, and the rest is visited in order', () => {
  fc.assert(
    fc.property(anyBlocks.map(blocks), (maze) => {
      const { track, length } = recordSolver(maze, 'crossroads');
      const [visited, marked] = [[], []];
      for (let step = 1; step <= length; step++) {
        track.seek(step);
        const { type, cell } = track.record;
        if (type === 'mark-crossroad') marked.push(cell);
        else if (type !== 'backtrack') visited.push(cell);
        const hasWayLeft = (crossroad) => maze.passages(crossroad).some((next) => !visited.includes(next));
        expect(listed(track.board, 'crossroads')).toEqual(marked.filter(hasWayLeft));
        expect(listed(track.board, 'visited')).toEqual(visited);
        const abandoned = visited.filter((each) => track.board.get(each, MARK) === Mark.abandoned);
        expect(abandoned).toEqual(visited.filter((each) => !listed(track.board, 'route').includes(each)));
      }
    }),
  );
});

test('the queue of a breadth-first search keeps its order while it is compacted', () => {
  const { track, length } = recordSolver(generate({ seed: 'queue', loops: 1 }), 'bfs');
  for (let step = 1; step < length; step++) {
    track.seek(step);
    const next = track.trace.record(step + 1);
    if (next.type === 'visit') expect(listed(track.board, 'frontier')[0]).toBe(next.cell);
  }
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
    queue.accept({ id: 1, job: generateJob({ width: 300, height: 300 }) });
    queue.work(() => false);
    queue.accept({ id: 1 });
    queue.accept({ id: 2, job: generateJob({}) });
    expect(finish(queue).map(({ id, kind }) => `${id} ${kind}`)).toEqual([
      '2 opened',
      '2 steps',
      '2 steps',
      '2 generated',
    ]);
  });

  test('stops a run that outgrows the budget, and gets the memory back when it is dropped', () => {
    const queue = new JobQueue(1);
    queue.accept({ id: 1, job: generateJob({ algorithm: 'aldous-broder', width: 300, height: 300 }) });
    expect(finish(queue).at(-1)).toMatchObject({ kind: 'failed', reason: { key: 'traceTooLarge' } });
    queue.accept({ id: 1 });
    queue.accept({ id: 2, job: generateJob({ width: 90, height: 90 }) });
    expect(finish(queue).at(-1).kind).toBe('generated');
  });
});
