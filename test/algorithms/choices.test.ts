import { describe, expect, test } from 'vitest';
import { ALGORITHMS } from '../../src/algorithms/catalogue.ts';
import { generate, generators, solvers } from '../../src/index.ts';
import { Random } from '../../src/maze/random.ts';
import { structureOf } from '../../src/maze/structure.ts';
import { valuesOf } from '../support/dials.ts';
import { blocks } from '../support/mazes.ts';
import { runOf } from '../support/own-run.ts';
import { recordGenerator, recordSolver } from '../support/record.ts';

// The candidates that the page shows must be exactly what can happen next, with the chances that it gives them.

const TRIES = 400;
const STATES_PER_RUN = 9;

/** The defaults, then every dial at its lowest, then at its highest. A weighted coin must still fall both ways. */
const dialSettings = (id) => [
  {},
  ...[1, -1].map((end) =>
    Object.fromEntries(
      Object.entries(ALGORITHMS[id].dials).flatMap(([name, dial]) => {
        if (['heuristic', 'room', 'rooms'].includes(name)) return [];
        return [[name, dial.min < 0 ? 0.4 * end : valuesOf(dial).at(end)]];
      }),
    ),
  ),
];

const RUNS = [
  ...generators
    .filter(({ id }) => id !== 'caves')
    .map(({ id, shapes, weaves }) => ({
      id,
      recordings: () =>
        dialSettings(id).flatMap((dials, i) =>
          [
            { shape: 'square', weave: weaves && i === 1 ? 1 : 0 },
            { shape: shapes[(1 + i) % shapes.length] },
          ].map((grid, seed) =>
            recordGenerator({
              algorithm: id,
              width: 4,
              height: grid.shape === 'polar' ? 3 : 4,
              seed,
              ...grid,
              ...dials,
            }),
          ),
        ),
    })),
  ...solvers.map(({ id }) => ({
    id,
    recordings: () =>
      dialSettings(id)
        .flatMap((dials) =>
          [blocks('..... .#S.. ...#. .#..G'), generate({ shape: 'hex', width: 4, height: 4, loops: 1 })].map(
            (maze) => recordSolver(maze, id, dials),
          ),
        )
        .filter(({ replay }) => replay),
  })),
];

const placeOf = (event) => `${event.type} ${event.from} ${event.to ?? event.cell}`;

/** Whether an event is that candidate. A chamber goes by its `from`. */
const isCandidate = (event, { from, cell, outcome }) =>
  (event.type === 'chamber-pick' ? event.from : (event.to ?? event.cell)) === cell &&
  (from === undefined || from === event.from) &&
  (outcome === undefined || (outcome === 'keep') === (event.type === 'wall-keep'));

/** Each step's choice, at the step's own index. */
const choicesOf = ({ replay, length }) =>
  Array.from({ length: length + 1 }, (_, step) => replay.at(step, ({ choice }) => choice));

/** Some steps that have a choice, from each line in turn. */
function statesOf({ replay }, choices) {
  const steps = [...choices.keys()].filter((step) => choices[step]);
  const turnOf = (step) =>
    steps.filter((each) => each < step && replay.trace.record(each).line === replay.trace.record(step).line)
      .length;
  return steps
    .filter((step) => turnOf(step) % 3 === 0)
    .sort((a, b) => turnOf(a) - turnOf(b))
    .slice(0, STATES_PER_RUN);
}

function firstEvents(job, overrules, count, beforeStep = () => {}) {
  const steps = runOf(job, overrules).steps();
  return Array.from({ length: count }, (_, i) => beforeStep(i + 1) ?? steps.next().value);
}

/** The picks that lead to the same state. A pick that shows only later is left to the seed. */
const overrulesBefore = (choices, end) =>
  Object.fromEntries(
    choices.slice(0, end).flatMap((choice, step) => {
      const answers = choice?.candidates[choice.taken].answers;
      return answers ? [[step - (choice.pickedAgo ?? 0), answers]] : [];
    }),
  );

describe.each(RUNS)('$id', ({ recordings }) => {
  test('shows as candidates exactly what many seeds do from the same state', () => {
    const runs = recordings();
    // Every run has the recording's seed until `other` is set, and from then on another.
    const { bits } = Random.prototype;
    const stream = new Random('other seeds');
    let other = null;
    Random.prototype.bits = function () {
      return bits.call(other ?? this);
    };
    try {
      for (const recording of runs) {
        const choices = choicesOf(recording);
        const own = firstEvents(recording.job, undefined, recording.length).map(placeOf);
        for (const step of statesOf(recording, choices)) {
          const { candidates, pickedAgo = 0, rule } = choices[step];
          // True Prim's weights are part of the state, and an overruled pick would leave the seed to draw others.
          const overrules = recording.replay.moment.lightest
            ? {}
            : overrulesBefore(choices, step - pickedAgo);
          const seen = [];
          while (seen.length < (rule === 'random' ? TRIES : 10)) {
            other = null;
            const events = firstEvents(recording.job, overrules, step, (at) => {
              // Kruskal's shuffled list is on show from the start, so it is part of the state.
              if (at === step - pickedAgo && (at > 1 || !recording.replay.moment.nextWalls)) other = stream;
            });
            if (events.slice(0, -1).every((event, i) => placeOf(event) === own[i])) seen.push(events.at(-1));
            else expect(pickedAgo).toBeGreaterThan(0);
          }
          other = null;
          expect(seen.filter((event) => !candidates.some((each) => isCandidate(event, each)))).toEqual([]);
          for (const candidate of candidates) {
            const count = seen.filter((event) => isCandidate(event, candidate)).length;
            const expected = candidate.chance * seen.length;
            const where = `${JSON.stringify(candidate)} at step ${step}`;
            expect(Math.abs(count - expected), where).toBeLessThanOrEqual(
              5 * Math.sqrt(expected * (1 - candidate.chance)) + 1e-6,
            );
            if (expected > 10) expect(count, where).toBeGreaterThan(0);
          }
        }
      }
    } finally {
      Random.prototype.bits = bits;
    }
  });

  test('takes any candidate that it is told to, and still ends well', () => {
    for (const recording of recordings()) {
      const { job, verdict } = recording;
      const choices = choicesOf(recording);
      for (const step of statesOf(recording, choices)) {
        for (const candidate of choices[step].candidates.filter(({ answers }) => answers)) {
          const overrules = { [step - (choices[step].pickedAgo ?? 0)]: candidate.answers };
          expect(isCandidate(firstEvents(job, overrules, step).at(-1), candidate)).toBe(true);
          const run = runOf(job, overrules);
          const result = run.run();
          if (verdict) expect(result.outcome).toBe(verdict.outcome);
          if (run.guarantee === 'cheapest') expect(result.cost).toBe(verdict.bestCost);
          if (!verdict)
            expect(job.recipe.algorithm === 'dungeon' ? ['perfect', 'loops'] : ['perfect']).toContain(
              structureOf(result),
            );
        }
      }
    }
  });
});

test('an answer that is no option leaves the pick to the seed', () => {
  const { job, length } = recordGenerator({ algorithm: 'backtracker', width: 4, height: 4 });
  expect(firstEvents(job, { 2: [99] }, length)).toEqual(firstEvents(job, undefined, length));
});
