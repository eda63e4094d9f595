import { refuse } from '../../messages/message.ts';
import { FloorsGrid } from './floors.ts';
import type { Grid, GridPlan, Shape } from './grid.ts';
import { canHaveFloorsOrWrap, descriptorOf, hasFloorsOrWrap } from './shapes.ts';
import { WovenGrid } from './woven.ts';

export const MAX_SIDE = 4096;
export const MAX_CELLS = 2048 * 2048;
export const MAX_FLOORS = 8;

/** Makes every grid, so that the size limits hold everywhere. Nothing large is allocated. */
export function gridOf(plan: GridPlan): Grid {
  const longest = Math.max(...descriptorOf(plan).sizeFields.map((field) => plan[field]));
  if (longest > MAX_SIDE) refuse('sideTooLong', longest, MAX_SIDE);
  // A whole number may arrive stored as a float, and would make a float of every cell worked out from it.
  const grid = uncheckedGrid(plan, plan.width | 0, plan.height | 0);
  if (grid.cellCount > MAX_CELLS) refuse('tooManyCells', grid.cellCount, MAX_CELLS);
  return grid;
}

export const createGrid = (shape: Shape, width: number, height: number): Grid =>
  gridOf({ shape, width, height });

/** Tells whether two plans give the same cells in the same places. */
export const isSameLayout = (a: GridPlan, b: GridPlan): boolean =>
  (['shape', 'width', 'height', 'floors', 'wrap'] as const).every((name) => a[name] === b[name]);

function uncheckedGrid(plan: GridPlan, width: number, height: number): Grid {
  const { shape, floors = 1, wrap = 'none', stairs, bridges } = plan;
  if (bridges) return new WovenGrid(width, height, bridges);
  if (!hasFloorsOrWrap(plan)) return descriptorOf(plan).makeGrid(width, height);
  if (!canHaveFloorsOrWrap(shape)) refuse('spaceNeedsSquares', floors > 1 ? 'floors' : 'wrap', shape);
  return new FloorsGrid(width, height, floors | 0, wrap, stairs);
}
