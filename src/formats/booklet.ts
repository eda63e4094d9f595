import { Generation } from '../algorithms/generation.ts';
import type { Recipe } from '../algorithms/recipe.ts';
import type { Maze } from '../maze/maze.ts';
import type { Puzzle } from './print/pages.ts';

/** The first maze of a booklet is that of the seed itself. */
const bookletSeed = (seed: string, index: number): string =>
  index === 0 ? seed : `${[...seed].slice(0, 90).join('')}-${index + 1}`;

export const bookletRecipes = (recipe: Recipe, count: number): Recipe[] =>
  Array.from({ length: count }, (_, i) => ({ ...recipe, seed: bookletSeed(recipe.seed, i) }));

/** So many mazes of one recipe, beginning with the one that it has made already. */
export function bookletOf(first: Maze, recipe: Recipe | undefined, count: number): Puzzle[] {
  if (!recipe) return [{ maze: first }];
  return bookletRecipes(recipe, count).map((each, i) => ({
    maze: i === 0 ? first : new Generation(each).run(),
    seed: each.seed,
  }));
}
