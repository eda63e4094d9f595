import { GENERATORS } from '../../algorithms/catalogue.ts';
import type { GeneratorEntry } from '../../algorithms/common/algorithm.ts';
import type { Recipe } from '../../algorithms/recipe.ts';
import { gridOf } from '../../maze/grids/create-grid.ts';
import { SHORTEST_LOOP } from '../../maze/grids/floors.ts';
import type { Size } from '../../maze/grids/grid.ts';
import { descriptorOf } from '../../maze/grids/shapes.ts';
import { fitMask, unpackMask } from '../../maze/mask.ts';
import { gridFor } from '../../maze/mask-grid.ts';
import { ABSENT, Maze } from '../../maze/maze.ts';

// A book's sizes are given in squares, whatever the shape of its cells.

/** A puzzle needs this many cells. Blocks need more, since they are the walls too. */
const FEWEST_CELLS = { walls: 18, blocks: 600 };
/** The share of an outline's cells that must lie off its edge. Its strokes are then about three cells wide. */
const LEAST_INNER_SHARE = 0.36;
/** An outline of hairlines never gets thick, so the search for room ends at this many extra squares. */
const MOST_EXTRA = 10_000;

/** A grid whose drawing is about as large as `size` and `extra` more squares. */
export function gridOfSize(size: Size, extra: number, recipe: Recipe): Size {
  const area = size.width * size.height + extra;
  // A grid that has to grow also takes its outline's proportions, so that the outline fills it.
  const mask = extra > 0 && unpackMask(recipe.mask);
  if (mask)
    return { width: 1, height: 1, ...gridFor(mask, Math.sqrt((area * mask.height) / mask.width), recipe) };
  const scale = Math.sqrt(area / recipe.floors / (size.width * size.height));
  const [width, height] = [size.width * scale, size.height * scale];
  const { outline, columnsPerRowHeight, isSpace } = descriptorOf(recipe);
  if (outline === 'disc') return { width: 1, height: Math.max(2, Math.round(Math.min(width, height) / 2)) };
  if (outline === 'net') return { width: 1, height: Math.max(2, Math.round(Math.sqrt(area / 6))) };
  const least = isSpace ? SHORTEST_LOOP : 1;
  const whole = (cells: number): number => Math.max(least, Math.round(cells));
  return { width: whole(width * columnsPerRowHeight), height: whole(height) };
}

/** How many squares must be added to these sizes, for each to have room for a puzzle and to show its outline. */
export function extraFor(sizes: readonly Size[], recipe: Recipe): number {
  let extra = 0;
  while (extra < MOST_EXTRA && !sizes.every((size) => hasRoom(gridOfSize(size, extra, recipe), recipe)))
    extra = 1.1 * extra + 4;
  return extra;
}

function hasRoom({ width, height }: Size, recipe: Recipe): boolean {
  const { kind = 'walls' }: GeneratorEntry = GENERATORS[recipe.algorithm];
  const grid = gridOf({ ...recipe, width, height, floors: recipe.mask ? 1 : recipe.floors });
  const mask = unpackMask(recipe.mask);
  if (!mask) return grid.cellCount >= FEWEST_CELLS[kind];
  const maze = new Maze(grid);
  const isInside = fitMask(mask, grid);
  for (const cell of maze.cells()) if (!isInside(cell)) maze.ground[cell] = ABSENT;
  const cells = maze.cells();
  const isEnclosed = (cell: number): boolean => maze.neighbors(cell).length === grid.sides(cell).length;
  // A triangle has only three neighbors, so one that is off the edge must have enclosed neighbors too.
  const hasThreeSides = grid.sides(0).length === 3;
  const inner = cells.filter(
    (cell) => isEnclosed(cell) && (!hasThreeSides || maze.neighbors(cell).every(isEnclosed)),
  );
  return cells.length >= FEWEST_CELLS[kind] && inner.length >= LEAST_INNER_SHARE * cells.length;
}
