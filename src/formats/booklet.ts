import { type Option, range, toggle, type ValuesOf } from '../algorithms/common/options.ts';
import { Generation } from '../algorithms/generation.ts';
import { LEVELS, type Recipe } from '../algorithms/recipe.ts';
import type { Size } from '../maze/grids/grid.ts';
import { message } from '../messages/message.ts';
import type { Puzzle } from './print/pages.ts';

const SIDE = range(10, 2, 500, 'whole');

/** Kept as text, such as 12x16. One number is a square. */
function mazeSize(fallback: string): Option<string> {
  return {
    fallback,
    parse(given) {
      const sides = String(given).split(/[x×*]/i).map(SIDE.parse);
      return sides.length > 2 || sides.includes(undefined) ? undefined : `${sides[0]}x${sides.at(-1)}`;
    },
    complaint: (name, got) => message('notAMazeSize', name, got, SIDE.min, SIDE.max),
  };
}

/** Which mazes there are. `first` and `last` are for a book, whose mazes grow. */
export const BOOKLET_OPTIONS = {
  count: range(1, 1, 500, 'whole'),
  seeds: toggle(false),
  first: mazeSize('10x7'),
  last: mazeSize('26x18'),
};

export type Booklet = ValuesOf<typeof BOOKLET_OPTIONS> & { readonly isBook: boolean };

export const BOOK_PRESETS = {
  child: { count: 12, first: '4x5', last: '10x13', perPage: 1, answersPerPage: 6, walls: 0.14, gutter: 0 },
  class: { count: 20, first: '10x7', last: '26x18', perPage: 2, answersPerPage: 6, walls: 0.1, gutter: 0 },
  adult: { count: 50, first: '18x26', last: '42x60', perPage: 1, answersPerPage: 4, walls: 0.12, gutter: 10 },
} as const;

/** The recipe of one maze. The first has the seed itself. */
export function recipeAt(index: number, recipe: Recipe, { count, first, last, isBook }: Booklet): Recipe {
  const seed = index === 0 ? recipe.seed : `${[...recipe.seed].slice(0, 90).join('')}-${index + 1}`;
  if (!isBook) return { ...recipe, seed };
  const share = count === 1 ? 0 : index / (count - 1);
  const [from, to] = [first, last].map((size) => size.split('x').map(Number));
  const [width, height] = from.map((side, i) => side + (to[i] - side) * share);
  // Each level has as many mazes, and even the shortest book spans them all.
  const level =
    count < LEVELS.max ? Math.round(share * (LEVELS.max - 1)) : Math.floor((index * LEVELS.max) / count);
  return { ...recipe, seed, difficulty: LEVELS.min + level, ...gridFilling({ width, height }, recipe) };
}

/** One whose drawing is about as large as that of so many squares. */
function gridFilling({ width, height }: Size, { shape }: Recipe): Size {
  if (shape === 'polar') return { width: 1, height: Math.max(2, Math.round(Math.min(width, height) / 2)) };
  return { width: Math.round(width * (shape === 'triangle' ? Math.sqrt(3) : 1)), height: Math.round(height) };
}

export function puzzleAt(index: number, recipe: Recipe, booklet: Booklet, onStep?: () => void): Puzzle {
  const own = recipeAt(index, recipe, booklet);
  return {
    maze: new Generation(own).run(onStep),
    seed: booklet.seeds ? own.seed : undefined,
    stars: own.difficulty === 'any' ? undefined : own.difficulty,
  };
}

/** Blank, and so made at once. It throws if the generator cannot make such a maze. */
export function largestIn(recipe: Recipe, booklet: Booklet): Puzzle {
  const [a, b] = [0, booklet.count - 1].map(
    (index) => new Generation({ ...recipeAt(index, recipe, booklet), difficulty: 'any' }).maze,
  );
  return {
    maze: b.cellCount > a.cellCount ? b : a,
    stars: booklet.isBook || recipe.difficulty !== 'any' ? LEVELS.max : undefined,
  };
}
