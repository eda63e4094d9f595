import { readOptions } from '../../src/algorithms/common/options.ts';
import { RECIPE_OPTIONS } from '../../src/algorithms/recipe.ts';
import { rulesOf } from '../../src/algorithms/solving.ts';
import { orderOf } from '../../src/app/explainer/list-entries.ts';
import { record } from '../../src/timeline/recorder/record.ts';
import { Recording } from '../../src/timeline/recording.ts';

/** What the worker would deliver, without a worker. */
function recordNow(job) {
  const recording = new Recording(job);
  for (const report of record(job)) if (report) recording.receive(report);
  return recording;
}

export const generateJob = (recipe) => ({ kind: 'generate', recipe: readOptions(RECIPE_OPTIONS, recipe) });

export const recordGenerator = (recipe, overrules) => recordNow({ ...generateJob(recipe), overrules });

export const recordSolver = (maze, solver, rules = {}, overrules = undefined) =>
  recordNow({ kind: 'solve', maze: maze.toData(), solver, rules: rulesOf(maze, rules), overrules });

/** A container's cells at the replay's step. */
export const listed = (replay, name) => [...orderOf(replay, name)];
