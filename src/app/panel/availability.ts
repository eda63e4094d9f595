import { type AlgorithmId, type DialName, GENERATORS, hasDial } from '../../algorithms/catalogue.ts';
import type { GeneratorEntry, Setting } from '../../algorithms/common/algorithm.ts';
import { generatorRefusal } from '../../algorithms/recipe.ts';
import { allowsDiagonals, solverRefusal } from '../../algorithms/solving.ts';
import { isGenerator } from '../../analysis/race.ts';
import type { Runner } from '../../analysis/runners.ts';
import { gridOf } from '../../maze/grids/create-grid.ts';
import type { MazeDocument } from '../document/document.ts';
import { racesGenerators, runnersOf } from '../document/races.ts';
import { nameOf, say, words } from '../text/words.ts';

// Which algorithms and options apply just now. It is known before the maze is finished.

export function expectedSetting({ settings, own }: MazeDocument): Setting {
  const { generator, costs, diagonal } = settings;
  const { kind = 'walls' }: GeneratorEntry = GENERATORS[generator];
  const maze = own ?? { ...settings, kind, cellCount: gridOf(settings).cellCount };
  return {
    shape: maze.shape,
    floors: maze.floors,
    wrap: maze.wrap,
    kind: maze.kind,
    cellCount: maze.cellCount,
    hasCosts: own ? own.costs !== undefined : costs > 0,
    diagonal: diagonal && allowsDiagonals(maze),
  };
}

/** Says why an algorithm cannot run, or returns undefined if it can. */
export function refusalOf(doc: MazeDocument, id: AlgorithmId): string | undefined {
  const refusal = isGenerator(id)
    ? generatorRefusal(id, doc.settings)
    : solverRefusal(id, expectedSetting(doc), doc.settings.heuristic);
  return refusal && say(refusal);
}

/** An algorithm's name in a list. */
export function labelOf(doc: MazeDocument, id: AlgorithmId): string {
  return refusalOf(doc, id) ? words.panel.unavailable(nameOf(id)) : nameOf(id);
}

export function isGeneratorRace({ settings }: MazeDocument): boolean {
  return settings.mode === 'compare' && racesGenerators(settings);
}

/** Whether a runner's dials are set in its own rows: it has a twin in the race, or the link gave it some. */
export const hasOwnDials = (runner: Runner, runners: readonly Runner[]): boolean =>
  Object.keys(runner.dials).length > 0 || runners.filter(({ id }) => id === runner.id).length > 1;

/** Whether any algorithm in use follows this dial of the settings. */
export function isFollowed(doc: MazeDocument, dial: DialName): boolean {
  const { settings, own } = doc;
  const runners = settings.mode === 'compare' ? runnersOf(settings) : [];
  return [
    ...runners.flatMap((runner) => (hasOwnDials(runner, runners) ? [] : runner.id)),
    ...(own || isGeneratorRace(doc) ? [] : [settings.generator]),
    ...(settings.mode === 'watch' ? [settings.solver] : []),
  ].some((id) => hasDial(id, dial));
}
