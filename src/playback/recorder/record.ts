import type { Steps } from '../../algorithms/algorithm.ts';
import { GENERATORS, SOLVERS } from '../../algorithms/catalogue.ts';
import type { Display } from '../../algorithms/display.ts';
import { Generation } from '../../algorithms/generation.ts';
import type { Rules } from '../../algorithms/problem.ts';
import { Solving } from '../../algorithms/solving.ts';
import { Maze } from '../../maze/maze.ts';
import { reasonOf } from '../../messages/message.ts';
import { LOOKED_AT } from '../chunk.ts';
import type { Job, Report } from '../job.ts';
import { plainLooks } from '../look.ts';
import { Effects } from './effects.ts';
import { Tape } from './tape.ts';

type Reports<Result = void> = Generator<Report | undefined, Result, undefined>;

/** Runs a job, pausing after each report, and now and then without one, so that the caller can share out its time or drop it. */
export function* record(job: Job): Reports {
  try {
    if (job.kind === 'generate') {
      const generation = new Generation(job.recipe);
      const { display } = GENERATORS[job.recipe.algorithm];
      const { result } = yield* recordSteps(generation.maze, display, generation.steps());
      yield { kind: 'generated', maze: result.toData() };
      return;
    }
    const maze = Maze.from(job.maze);
    const solving = new Solving(maze, job.solver, job.rules);
    const { display, guarantee } = SOLVERS[job.solver];
    const { result, lookedAt } = yield* recordSteps(maze, display, solving.steps());
    const { solved, outcome, path, cost, examined } = solving.conclude(result, lookedAt);
    const isBest = outcome === 'no-route' || (solved && guarantee === 'cheapest');
    const bestCost = isBest ? cost : yield* cheapestCost(maze, job.rules);
    yield {
      kind: 'solved',
      verdict: { outcome, moves: Math.max(0, path.length - 1), cost, examined, bestCost },
    };
  } catch (error) {
    yield { kind: 'failed', reason: reasonOf(error) };
  }
}

/** 0 if there is no route. */
function* cheapestCost(maze: Maze, rules: Rules): Reports<number> {
  const solving = new Solving(maze, 'astar', { ...rules, heuristic: 'auto' });
  solving.problem.isWatched = false;
  const steps = solving.steps();
  for (;;) {
    const next = steps.next();
    if (next.done) return solving.conclude(next.value, 0).cost;
    yield;
  }
}

function* recordSteps<Result>(
  maze: Maze,
  display: Display,
  steps: Steps<Result>,
): Reports<{ result: Result; lookedAt: number }> {
  const looks = plainLooks(maze);
  yield { kind: 'opened', maze: maze.clone().toData(), cells: maze.countCells(), looks: looks.slice() };

  const tape = new Tape(looks, maze.cellCount);
  const effects = new Effects(tape, maze, display);
  const { writer } = tape;
  let lookedAt = 0;
  for (;;) {
    const next = fillChunk(steps, effects, tape);
    if (!writer.isEmpty) {
      const chunk = tape.seal();
      lookedAt += chunk.tally[LOOKED_AT];
      yield { kind: 'steps', chunk };
    }
    if (next) return { result: next.value, lookedAt };
  }
}

/** Returns the algorithm's result if it finishes first. */
function fillChunk<Result>(
  steps: Steps<Result>,
  effects: Effects,
  { writer }: Tape,
): { value: Result } | undefined {
  while (!writer.isFull) {
    const next = steps.next();
    if (next.done) return next;
    effects.apply(next.value);
    writer.endStep(next.value);
  }
  return undefined;
}
