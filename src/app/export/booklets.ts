import { puzzlesOf } from '../../formats/booklet.ts';
import { Pages, type Puzzle } from '../../formats/print/pages.ts';
import type { Maze } from '../../maze/maze.ts';
import type { ExportRequest } from './request.ts';

type Order = Pick<ExportRequest, 'recipe' | 'booklet' | 'options'>;

/** The largest puzzle of an export: a book's largest, or else the page's own maze. */
export const largestFor = (maze: Maze, { recipe, booklet }: Order): Puzzle =>
  recipe && booklet.isBook
    ? puzzlesOf(recipe, booklet).largest()
    : { maze, stars: recipe?.difficulty === 'any' ? undefined : recipe?.difficulty };

export const pagesFor = (maze: Maze, order: Order): Pages =>
  new Pages(largestFor(maze, order), order.booklet.count, order.options);

/** A booklet begins with the maze that has been made already. */
export function puzzlesFor(maze: Maze, order: Order): (index: number) => Puzzle {
  const { recipe, booklet } = order;
  const puzzles = recipe && puzzlesOf(recipe, booklet);
  return (index) =>
    puzzles && (booklet.isBook || index > 0)
      ? puzzles.at(index)
      : { ...largestFor(maze, order), seed: booklet.seeds ? recipe?.seed : undefined };
}

/** Groups page indices into the pairs that lie open together. In a bound book the first page lies alone. */
export function spreadsOf(pageCount: number, { options }: Order): number[][] {
  const offset = Number(options.gutter > 0);
  return Array.from({ length: Math.ceil((pageCount + offset) / 2) }, (_, spread) =>
    [2 * spread - offset, 2 * spread - offset + 1].filter((page) => page >= 0 && page < pageCount),
  );
}
