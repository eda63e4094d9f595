import { expect, test } from 'vitest';
import { candidateAt, forkAhead } from '../../src/analysis/steering.ts';
import { nameOf, whyForbidden } from '../../src/app/modes/watch/steer/naming.ts';
import { generate, generators, measure, solvers } from '../../src/index.ts';
import { Random } from '../../src/maze/random.ts';
import { recordGenerator, recordSolver } from '../support/record.ts';

const RECIPE = { width: 7, height: 6, seed: 'steer' };
const mazeFor = (id) =>
  generate(
    id === 'jump-point'
      ? { algorithm: 'caves', width: 16, height: 12, seed: 'a' }
      : { ...RECIPE, loops: 0.6 },
  );
/** These follow a fixed list or rule, which leaves the user nothing to choose. */
const UNSTEERED = ['kruskal', 'caves', 'bfs', 'wall-follower', 'pledge', 'dead-end-filling'];

/** Steers a run at each of its first forks, away from what it would do, and checks that the step goes as it was told. */
function steerAtRandom(id, run) {
  const [random, overrules] = [new Random(id), {}];
  let recording = run(overrules);
  for (let step = 0; step < recording.length && Object.keys(overrules).length < 12; step++) {
    recording.replay.seek(step);
    const { replay } = recording;
    const fork = forkAhead(replay);
    if (!fork) continue;
    const { choice, allowed } = fork;
    const names = allowed.map((each) => nameOf(replay, choice, each));
    expect(new Set(names).size, `${names} at step ${step}`).toBe(names.length);
    for (const each of choice.candidates.filter((candidate) => !allowed.includes(candidate)))
      expect(whyForbidden(replay, choice, each)).not.toMatch(/undefined|NaN/);
    const others = allowed.filter((each) => each !== choice.candidates[choice.taken]);
    if (others.length === 0) continue;
    const wanted = others[random.below(others.length)];
    const clicked = [
      candidateAt(replay, fork, wanted.cell, wanted.from),
      candidateAt(replay, fork, wanted.from ?? wanted.cell, wanted.cell),
    ];
    if (!wanted.outcome) expect(clicked).toContain(wanted);

    overrules[fork.step] = wanted.answers;
    recording = run({ ...overrules });
    recording.replay.seek(step + 1);
    const { candidates, taken } = recording.replay.choice;
    expect(candidates[taken], `step ${step}`).toMatchObject({ cell: wanted.cell, answers: wanted.answers });
  }
  expect(recording.steered).toEqual(Object.keys(overrules).map(Number));
  expect(recording.steered.length > 0).toBe(!UNSTEERED.includes(id));
  return recording;
}

test.each(generators.map(({ id }) => id))('%s can be steered, and still makes its kind of maze', (id) => {
  const { maze } = steerAtRandom(id, (overrules) => recordGenerator({ ...RECIPE, algorithm: id }, overrules));
  const { routeLength, loops } = measure(maze);
  expect([routeLength !== null, loops === 0 || ['caves', 'dungeon'].includes(id)]).toEqual([true, true]);
});

test.each(solvers.map(({ id }) => id))('%s can be steered, and still keeps its promise', (id) => {
  const { verdict } = steerAtRandom(id, (overrules) => recordSolver(mazeFor(id), id, {}, overrules));
  expect(verdict.outcome).toBe('solved');
  if (['dijkstra', 'astar', 'bidirectional', 'jump-point'].includes(id))
    expect(verdict.cost).toBe(verdict.bestCost);
});

test('a choice that the run does not allow is reported as not taken', () => {
  expect(recordGenerator({ ...RECIPE, algorithm: 'backtracker' }, { 3: [9999], 9999: [1] }).steered).toEqual(
    [],
  );
});
