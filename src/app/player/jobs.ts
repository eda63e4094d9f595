import { SOLVER_DIALS, type SolverId } from '../../algorithms/catalogue.ts';
import { pickOptions } from '../../algorithms/common/options.ts';
import type { Recipe } from '../../algorithms/recipe.ts';
import { rulesOf } from '../../algorithms/solving.ts';
import { readOverrules } from '../../algorithms/tweaks.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Phase, PhaseName } from '../../timeline/clock/phases.ts';
import type { Job } from '../../timeline/recorder/job.ts';
import type { Recording } from '../../timeline/recording.ts';
import { words } from '../text/words.ts';

export const generateJob = (recipe: Recipe, picks?: string): Job => ({
  kind: 'generate',
  recipe,
  overrules: readOverrules(picks),
});

export function solveJob(
  maze: Maze,
  solver: SolverId,
  settings: Readonly<Record<string, unknown>>,
  turns?: string,
): Job {
  return {
    kind: 'solve',
    maze: maze.toData(),
    solver,
    rules: rulesOf(maze, pickOptions(SOLVER_DIALS, settings)),
    overrules: readOverrules(turns),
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
