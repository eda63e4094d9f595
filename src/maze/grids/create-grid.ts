import { refuse } from '../../messages/message.ts';
import type { Grid, Shape } from './grid.ts';
import { HexGrid } from './hex.ts';
import { PolarGrid } from './polar.ts';
import { SquareGrid } from './square.ts';
import { TriangleGrid } from './triangle.ts';

export const MAX_SIDE = 4096;
export const MAX_CELLS = 2048 * 2048;

const GRIDS: Record<Shape, (width: number, height: number) => Grid> = {
  square: (width, height) => new SquareGrid(width, height),
  hex: (width, height) => new HexGrid(width, height),
  triangle: (width, height) => (width < 2 ? refuse('triangleTooNarrow') : new TriangleGrid(width, height)),
  polar: (_, rings) => new PolarGrid(rings),
};

/** Makes every grid, so that the size limits hold everywhere. Nothing large is allocated. */
export function createGrid(shape: Shape, width: number, height: number): Grid {
  const longest = shape === 'polar' ? height : Math.max(width, height);
  if (longest > MAX_SIDE) refuse('sideTooLong', longest, MAX_SIDE);
  // A whole number may arrive stored as a float, and would make a float of every cell worked out from it.
  const grid = GRIDS[shape](width | 0, height | 0);
  if (grid.cellCount > MAX_CELLS) refuse('tooManyCells', grid.cellCount, MAX_CELLS);
  return grid;
}
