import type { SolverId } from '../../algorithms/catalogue.ts';
import { allowsDiagonals, rulesOf } from '../../algorithms/solving.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Message } from '../../messages/message.ts';
import type { Phase, PhaseName } from '../../timeline/clock/phases.ts';
import type { Job } from '../../timeline/recorder/job.ts';
import type { Recording } from '../../timeline/recording.ts';
import { DEFAULTS, type Settings } from '../document/settings.ts';
import type { Context } from '../modes/mode.ts';
import { say, words } from '../text/words.ts';
import type { Action } from '../ui/toasts.ts';
import type { Source } from './current-maze.ts';

export function solveJob(maze: Maze, solver: SolverId, { diagonal, heuristic, hand }: Settings): Job {
  const rules = rulesOf(maze, { diagonal: diagonal && allowsDiagonals(maze), heuristic, hand });
  return { kind: 'solve', maze: maze.toData(), solver, rules };
}

/** Mazes are told apart by their arrays, which nothing changes once a maze is shared. */
export function isSameJob(a: Job | undefined, b: Job | undefined): boolean {
  const gist = (job: Job | undefined): string => JSON.stringify({ ...job, maze: undefined });
  const cellsOf = (job: Job | undefined): unknown => job?.kind === 'solve' && job.maze.open;
  return gist(a) === gist(b) && cellsOf(a) === cellsOf(b);
}

export function phaseOf(name: PhaseName, { length, expectedLength, isComplete }: Recording): Phase {
  return { name, length, expectedLength, isComplete };
}

/** How far the first unfinished phase has been computed, in words. */
export function progressOf(phases: readonly Phase[]): string | undefined {
  const phase = phases.find(({ isComplete }) => !isComplete);
  return (
    phase && words.computing(phase.name, Math.floor((100 * phase.length) / Math.max(1, phase.expectedLength)))
  );
}

/** Why there is no finished maze, while there is none. */
export function waitingText({ generation }: Source): string | undefined {
  if (generation?.failure) return say(generation.failure);
  return generation && progressOf([phaseOf('generate', generation)]);
}

/** A way out when the generator has failed: the default one, which works everywhere. */
export function rescueOf(context: Context): Action | undefined {
  const { generator } = DEFAULTS;
  if (!context.source.generation?.failure || context.store.settings.generator === generator) return undefined;
  return {
    label: words.switchTo(words.generators[generator].name),
    run: () => context.generate({ generator }),
  };
}

/** A way out when the solver has failed: the default heuristic if that is the cause, else the default solver. */
export function solverRescueOf({ store }: Context, failure: Message | undefined): Action | undefined {
  const { solver, heuristic } = DEFAULTS;
  if (failure?.key === 'heuristicNeedsSquares' || failure?.key === 'manhattanOverestimates')
    return { label: words.useBestHeuristic, run: () => store.update({ heuristic }) };
  if (!failure || store.settings.solver === solver) return undefined;
  return { label: words.switchTo(words.solvers[solver].name), run: () => store.update({ solver }) };
}
