import { GENERATORS, SOLVERS } from '../../algorithms/catalogue.ts';
import { advance, type Steps } from '../../algorithms/common/algorithm.ts';
import { type Display, listsOf } from '../../algorithms/common/display.ts';
import { Generation } from '../../algorithms/generation.ts';
import { cheapestRoute, type Rules, Solving } from '../../algorithms/solving.ts';
import type { Containers } from '../../containers/containers.ts';
import { Maze } from '../../maze/maze.ts';
import { reasonOf } from '../../messages/message.ts';
import { plainLooks } from '../board/look.ts';
import { CurveSampler } from './curve-sampler.ts';
import type { Job, Report } from './job.ts';
import { TraceWriter } from './trace-writer.ts';

const STEPS_BETWEEN_PAUSES = 2048;

export type Reports<Result = void> = Generator<Report | undefined, Result, undefined>;

/** Runs a job, pausing after each report, and now and then without one, so that the caller can share out its time or drop it. */
export function* record(job: Job): Reports {
  try {
    if (job.kind === 'generate') {
      const generation = new Generation(job.recipe, job.overrules);
      const { display } = GENERATORS[job.recipe.algorithm];
      const { result } = yield* recordSteps(generation.maze, display, (make) => generation.steps(make));
      yield { kind: 'generated', maze: result.toData(), steered: generation.steered };
      return;
    }
    const maze = Maze.from(job.maze);
    const solving = new Solving(maze, job.solver, job.rules, job.overrules);
    const { display } = SOLVERS[job.solver];
    const { result, lookedAt } = yield* recordSteps(maze, display, (make) => solving.steps(make));
    const { solved, outcome, path, cost, examined } = solving.conclude(result, lookedAt);
    const isBest = outcome === 'no-route' || (solved && solving.guarantee === 'cheapest');
    const bestCost = isBest ? cost : yield* cheapestCost(maze, job.rules);
    yield {
      kind: 'solved',
      verdict: { outcome, moves: Math.max(0, path.length - 1), cost, examined, bestCost },
      steered: solving.steered,
    };
  } catch (error) {
    yield { kind: 'failed', reason: reasonOf(error) };
  }
}

/** Finds the cost of a cheapest route, or 0 if there is none. */
function* cheapestCost(maze: Maze, rules: Rules): Reports<number> {
  const solving = cheapestRoute(maze, rules);
  const steps = solving.steps();
  for (;;) {
    const end = advance(steps, STEPS_BETWEEN_PAUSES);
    if (end) return solving.conclude(end.value, 0).cost;
    yield;
  }
}

export const openingOf = (maze: Maze): Report => ({
  kind: 'opened',
  maze: maze.clone().toData(),
  cells: maze.countCells(),
  looks: plainLooks(maze),
});

/** Records any source of steps, and gives that source the containers to work with. */
export function* recordSteps<Result>(
  maze: Maze,
  display: Display,
  source: (make: Containers) => Steps<Result>,
  changesPerSnapshot?: number,
): Reports<{ result: Result; lookedAt: number }> {
  yield openingOf(maze);

  const writer = new TraceWriter(maze, changesPerSnapshot);
  const sampler = new CurveSampler(writer.make, display.curve?.slice(1) ?? []);
  const steps = source(writer.make);
  let lookedAt = 0;
  let end: { value: Result } | undefined;
  while (!end) {
    try {
      for (;;) {
        end = takeSteps(steps, writer, sampler);
        if (end || writer.isFull) break;
        yield;
      }
    } finally {
      // If the source fails, its steps up to there can still be played.
      const chunk = writer.seal(end !== undefined);
      lookedAt += chunk.lookedAt;
      const largestList = Math.max(0, ...listsOf(display).map((name) => writer.make.peakOf(name)));
      yield { kind: 'steps', chunk, samples: sampler.take(), largestList };
    }
  }
  return { result: end.value, lookedAt };
}

/** Takes steps until the next pause, or until the chunk is full. Returns the algorithm's result if it finishes first. */
function takeSteps<Result>(
  steps: Steps<Result>,
  writer: TraceWriter,
  sampler: CurveSampler,
): { value: Result } | undefined {
  for (let taken = 0; taken < STEPS_BETWEEN_PAUSES && !writer.isFull; taken++) {
    const next = steps.next();
    if (next.done) return next;
    writer.endStep(next.value);
    sampler.afterStep();
  }
  return undefined;
}
