import {
  type GENERATOR_OPTIONS,
  GENERATORS,
  type SOLVER_OPTIONS,
  SOLVERS,
} from '../../algorithms/catalogue.ts';
import type { GeneratorEntry, Setting, SolverEntry } from '../../algorithms/common/algorithm.ts';
import { generatorRefusal } from '../../algorithms/recipe.ts';
import { allowsDiagonals, solverRefusal } from '../../algorithms/solving.ts';
import { isGenerator, type RunnerId } from '../../analysis/race.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import type { MazeDocument } from '../document/document.ts';
import { racesGenerators, runnersOf } from '../document/races.ts';
import { nameOf, say, words } from '../text/words.ts';

// Which algorithms and options apply just now. It is known before the maze is finished.

export function expectedSetting({ settings, own }: MazeDocument): Setting {
  const { generator, shape, width, height, costs, diagonal } = settings;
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
export function refusalOf(doc: MazeDocument, id: RunnerId): string | undefined {
  const refusal = isGenerator(id)
    ? generatorRefusal(id, doc.settings)
    : solverRefusal(id, expectedSetting(doc), doc.settings.heuristic);
  return refusal && say(refusal);
}

/** An algorithm's name in a list. */
export function labelOf(doc: MazeDocument, id: RunnerId): string {
  return refusalOf(doc, id) ? words.panel.unavailable(nameOf(id)) : nameOf(id);
}

export function isGeneratorRace({ settings }: MazeDocument): boolean {
  return settings.mode === 'compare' && racesGenerators(settings);
}

/** Whether any algorithm in use reads this option. */
export function isRead(
  doc: MazeDocument,
  option: keyof typeof GENERATOR_OPTIONS | keyof typeof SOLVER_OPTIONS,
): boolean {
  const { settings } = doc;
  const runners = settings.mode === 'compare' ? runnersOf(settings) : [settings.solver];
  return [...runners, ...(isGeneratorRace(doc) ? [] : [settings.generator])].some((id) => {
    const { options = {} }: GeneratorEntry | SolverEntry = isGenerator(id) ? GENERATORS[id] : SOLVERS[id];
    return option in options;
  });
}
