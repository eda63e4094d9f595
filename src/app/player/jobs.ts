import { SOLVER_DIALS, type SolverId } from '../../algorithms/catalogue.ts';
import { pickOptions } from '../../algorithms/common/options.ts';
import { rulesOf } from '../../algorithms/solving.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Phase, PhaseName } from '../../timeline/clock/phases.ts';
import type { Job } from '../../timeline/recorder/job.ts';
import type { Recording } from '../../timeline/recording.ts';
import { words } from '../text/words.ts';

export function solveJob(maze: Maze, solver: SolverId, settings: Readonly<Record<string, unknown>>): Job {
  return {
    kind: 'solve',
    maze: maze.toData(),
    solver,
    rules: rulesOf(maze, pickOptions(SOLVER_DIALS, settings)),
  };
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
