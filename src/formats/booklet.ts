import { type Option, range, toggle, type ValuesOf } from '../algorithms/common/options.ts';
import { Generation } from '../algorithms/generation.ts';
import { LEVELS, type Recipe } from '../algorithms/recipe.ts';
import type { Size } from '../maze/grids/grid.ts';
import { message } from '../messages/message.ts';
import { Book } from './book/book.ts';
import type { Puzzle } from './print/pages.ts';

const SIDE = range(10, 2, 500, 'whole');

/** An option for a size, kept as text such as 12x16. A single number means a square. */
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

/** The options that say which mazes a booklet has. `first` and `last` are for a book, whose mazes grow. */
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

/** The mazes of a booklet or a book, each made when it is asked for. */
export interface Puzzles {
  at(index: number, onStep?: () => void): Puzzle;
  /**
   * The largest planned maze, still blank and so made at once. Throws an InputError if the generator cannot
   * make such a maze.
   */
  largest(): Puzzle;
}

export function puzzlesOf(recipe: Recipe, { count, first, last, seeds, isBook }: Booklet): Puzzles {
  const recipeAt = (index: number): Recipe =>
    index === 0 ? recipe : { ...recipe, seed: `${[...recipe.seed].slice(0, 90).join('')}-${index + 1}` };
  const book = isBook ? new Book(recipeAt, count, [sizeIn(first), sizeIn(last)]) : undefined;
  const stars = recipe.difficulty === 'any' ? undefined : recipe.difficulty;
  return {
    at(index, onStep) {
      const own = recipeAt(index);
      const puzzle = book?.puzzleAt(index) ?? {
        maze: new Generation(own).run(onStep),
        seed: own.seed,
        stars,
      };
      return seeds ? puzzle : { ...puzzle, seed: undefined };
    },
    largest() {
      const [a, b] = [0, count - 1].map(
        (index) => new Generation({ ...(book?.planAt(index) ?? recipe), difficulty: 'any' }).maze,
      );
      return { maze: b.cellCount > a.cellCount ? b : a, stars: book || stars ? LEVELS.max : undefined };
    },
  };
}

function sizeIn(text: string): Size {
  const [width, height] = text.split('x').map(Number);
  return { width, height };
}
