import { createGrid, MAX_SIDE } from './grids/create-grid.ts';
import type { Shape, Size } from './grids/grid.ts';
import { descriptorOf } from './grids/shapes.ts';
import { type Mask, maskScale } from './mask.ts';

/** The size in cells of a maze made from a picture. With fewer, the picture's limbs would be too thin for a maze. */
const PICTURE_SIDE = 40;

/** A grid with the mask's proportions, of which the mask is at least `tall` cells high. */
export function gridFor(mask: Mask, tall: number, { shape }: { shape: Shape }): Partial<Size> {
  const wide = (tall * mask.width) / mask.height;
  const whole = (cells: number): number => Math.min(MAX_SIDE, Math.max(2, Math.round(cells)));
  const { outline } = descriptorOf({ shape });
  if (outline === 'net') return { height: whole(Math.max(tall, wide / 4)) };
  if (outline === 'disc')
    return { height: whole((maskScale(mask, createGrid(shape, 1, 1)) * tall) / mask.height / 2 + 0.5) };
  const { extent } = createGrid(shape, 100, 100);
  return { width: whole((100 * wide) / extent.width), height: whole((100 * tall) / extent.height) };
}

export const gridForPicture = (mask: Mask, grid: { shape: Shape; height: number }): Partial<Size> =>
  gridFor(mask, Math.max(PICTURE_SIDE, grid.height) * Math.sqrt(mask.height / mask.width), grid);
