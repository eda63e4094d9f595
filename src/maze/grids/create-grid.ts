import { refuse } from '../../messages/message.ts';
import type { Grid, Shape } from './grid.ts';
import { DESCRIPTORS } from './shapes.ts';

export const MAX_SIDE = 4096;
export const MAX_CELLS = 2048 * 2048;

/** Makes every grid, so that the size limits hold everywhere. Nothing large is allocated. */
export function createGrid(shape: Shape, width: number, height: number): Grid {
  const { sizeFields, makeGrid } = DESCRIPTORS[shape];
  const longest = Math.max(...sizeFields.map((field) => ({ width, height })[field]));
  if (longest > MAX_SIDE) refuse('sideTooLong', longest, MAX_SIDE);
  // A whole number may arrive stored as a float, and would make a float of every cell worked out from it.
  const grid = makeGrid(width | 0, height | 0);
  if (grid.cellCount > MAX_CELLS) refuse('tooManyCells', grid.cellCount, MAX_CELLS);
  return grid;
}
