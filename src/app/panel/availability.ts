import type { GeneratorEntry, Setting, SolverEntry } from '../../algorithms/algorithm.ts';
import { GENERATORS, SOLVERS } from '../../algorithms/catalogue.ts';
import { generatorRefusal } from '../../algorithms/recipe.ts';
import { allowsDiagonals, solverRefusal } from '../../algorithms/solving.ts';
import { isGenerator, type RunnerId } from '../../analysis/survey.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import { nameOf, racesGenerators, runnersOf } from '../modes/compare/runners.ts';
import type { Context } from '../modes/mode.ts';
import { say, words } from '../text/words.ts';

// Which algorithms and options apply just now. It is known before the maze is finished.

export function expectedSetting({ store, source: { own } }: Context): Setting {
  const { generator, shape, width, height, costs, diagonal } = store.settings;
  const { kind = 'walls' }: GeneratorEntry = GENERATORS[generator];
  const maze = own ?? { shape, kind, cellCount: createGrid(shape, width, height).cellCount };
  return {
    shape: maze.shape,
    kind: maze.kind,
    cellCount: maze.cellCount,
    hasCosts: own ? own.costs !== undefined : costs > 0,
    diagonal: diagonal && allowsDiagonals(maze),
  };
}

/** Why an algorithm cannot run, if it cannot. */
export function refusalOf(context: Context, id: RunnerId): string | undefined {
  const { shape, mask, heuristic } = context.store.settings;
  const refusal = isGenerator(id)
    ? generatorRefusal(id, shape, mask !== '')
    : solverRefusal(id, expectedSetting(context), heuristic);
  return refusal && say(refusal);
}

/** An algorithm's name in a list. */
export function labelOf(context: Context, id: RunnerId): string {
  return refusalOf(context, id) ? words.panel.unavailable(nameOf(id)) : nameOf(id);
}

export function isGeneratorRace({ store: { settings } }: Context): boolean {
  return settings.mode === 'compare' && racesGenerators(settings);
}

/** Whether any algorithm in use reads this option. */
export function isRead(context: Context, option: 'randomness' | 'heuristic' | 'hand'): boolean {
  const { settings } = context.store;
  const runners = settings.mode === 'compare' ? runnersOf(settings) : [settings.solver];
  return [...runners, ...(isGeneratorRace(context) ? [] : [settings.generator])].some((id) => {
    const { options = {} }: GeneratorEntry | SolverEntry = isGenerator(id) ? GENERATORS[id] : SOLVERS[id];
    return option in options;
  });
}
