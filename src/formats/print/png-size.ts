import type { Size } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { refuse } from '../../messages/message.ts';
import { MAX_PIXELS } from '../pictures/header.ts';
import { sizeOf } from './drawing.ts';
import { checkSvg } from './svg.ts';

const USUAL_SIZE = 1600;

/**
 * The picture's size in pixels, and the pixels per cell. Throws an InputError for a size that is too large or
 * too coarse.
 */
export function pngSize(maze: Maze, wanted: number): Size & { readonly scale: number } {
  const { isSquareLattice, hasSquareCells: isSquare } = maze.grid.descriptor;
  if (!isSquareLattice) checkSvg(maze);
  const extent = sizeOf(maze);
  const longer = Math.max(extent.width, extent.height);
  const fewest = !isSquareLattice ? 5 : maze.kind === 'walls' ? 2 : 1;
  const size = wanted || Math.max(USUAL_SIZE, Math.ceil(longer * (fewest + 1)));
  if (size < longer * fewest) refuse('pictureTooCoarse', Math.ceil(longer * fewest));
  // Square cells of a whole number of pixels are sharp; the margin takes up the rest.
  const scale = isSquare ? Math.floor(size / longer) : size / longer;
  const [width, height] = [extent.width, extent.height].map((side) =>
    Math.round(size - (longer - side) * scale),
  );
  if (width * height > MAX_PIXELS) refuse('exportTooLarge', width, height, MAX_PIXELS / 1e6);
  return { width, height, scale };
}
