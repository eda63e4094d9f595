import { effortOf } from '../maze/effort.ts';
import { gridOf } from '../maze/grids/create-grid.ts';
import type { Maze } from '../maze/maze.ts';
import { refuse } from '../messages/message.ts';
import { LEVELS, type Recipe } from './recipe.ts';

// Changing any of these limits changes the maze that a seed gives at a difficulty.
const MOST_CANDIDATES = 49;
/** The most cells in all candidate mazes together. There must be at least one candidate for each level. */
const MOST_CELLS = 1_250_000;

/** The recipes of mazes from many seeds, from the least effort to the most. */
export function candidatesOf(recipe: Recipe, make: (recipe: Recipe) => Maze): Recipe[] {
  const { cellCount } = gridOf(recipe);
  const count = Math.min(MOST_CANDIDATES, Math.floor(MOST_CELLS / cellCount));
  if (count < LEVELS.max) refuse('tooLargeToGrade', MOST_CELLS / LEVELS.max);
  return Array.from(
    { length: count },
    (_, i): Recipe => ({ ...recipe, difficulty: 'any', seed: `${recipe.seed}/${i}` }),
  )
    .map((candidate) => ({ candidate, effort: effortOf(make({ ...candidate, costs: 0 })) }))
    .sort((a, b) => a.effort - b.effort)
    .map(({ candidate }) => candidate);
}

/** The first of the ranked candidates for level 1, and so on up to the last for the highest level. */
export const atLevel = <Candidate>(level: number, ranked: readonly Candidate[]): Candidate =>
  ranked[Math.round(((ranked.length - 1) * (level - LEVELS.min)) / (LEVELS.max - LEVELS.min))];
