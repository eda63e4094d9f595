import { createGrid, MAX_SIDE } from '../../maze/grids/create-grid.ts';
import type { Shape } from '../../maze/grids/grid.ts';
import { type Mask, maskScale, packMask, unpackMask } from '../../maze/mask.ts';
import type { Context } from '../mode.ts';
import { DEFAULTS, type Settings } from '../settings.ts';
import { maskOfPicture, maskOfText } from './silhouette.ts';

// In cells. With fewer, a letter's strokes or a picture's limbs would be too thin to hold a maze.
const LETTER_HEIGHT = 19;
const STROKE_HEIGHT = 8;
const PICTURE_SIDE = 40;

/** A grid with the mask's proportions, of which the mask is at least `tall` cells high. */
function gridFor(mask: Mask, tall: number, { shape }: Pick<Settings, 'shape'>): Partial<Settings> {
  const wide = (tall * mask.width) / mask.height;
  const whole = (cells: number): number => Math.min(MAX_SIDE, Math.max(2, Math.round(cells)));
  if (shape === 'polar')
    return { height: whole((maskScale(mask, createGrid(shape, 1, 1)) * tall) / mask.height / 2 + 0.5) };
  const { extent } = createGrid(shape, 100, 100);
  return { width: whole((100 * wide) / extent.width), height: whole((100 * tall) / extent.height) };
}

/** How many strokes a line from top to bottom crosses, on average. */
function strokesOf({ width, inside }: Mask): number {
  const beginnings = inside.filter((isInside, at) => isInside === 1 && inside[at - width] !== 1).length;
  return beginnings / width;
}

/** The size was chosen for the outline, so it goes with it. */
export function removeOutline(context: Context): void {
  context.generate({ mask: '', width: DEFAULTS.width, height: DEFAULTS.height });
}

/** Returns the mask as the settings hold it. */
export function useWord(context: Context, word: string): string {
  if (word === '') removeOutline(context);
  else {
    const { mask, lines, isDense } = maskOfText(word);
    context.generate({
      mask: packMask(mask),
      ...gridFor(
        mask,
        Math.max(LETTER_HEIGHT * (1.3 * lines - 0.3), isDense ? STROKE_HEIGHT * (1 + strokesOf(mask)) : 0),
        context.store.settings,
      ),
    });
  }
  return context.store.settings.mask;
}

export async function useSilhouette(context: Context, file: Blob): Promise<void> {
  const mask = await maskOfPicture(file);
  const { settings } = context.store;
  const side = Math.max(PICTURE_SIDE, settings.height);
  context.generate({
    mask: packMask(mask),
    ...gridFor(mask, side * Math.sqrt(mask.height / mask.width), settings),
  });
}

/** An outline keeps its size in cells when the grid under it changes shape. */
export function useShape(context: Context, shape: Shape): void {
  const { settings } = context.store;
  const mask = unpackMask(settings.mask);
  const grid = createGrid(settings.shape, settings.width, settings.height);
  context.generate({ shape, ...(mask && gridFor(mask, mask.height / maskScale(mask, grid), { shape })) });
}

/** An outline keeps its proportions, so one side alone could only add empty grid. */
export function useSize(context: Context, side: 'width' | 'height', size: number): void {
  const { settings } = context.store;
  const mask = settings.shape === 'polar' ? undefined : unpackMask(settings.mask);
  const { extent } = createGrid(settings.shape, 100, 100);
  const length = (size * extent[side]) / 100;
  const fitting = mask && gridFor(mask, (length * mask.height) / mask[side], settings);
  context.generate({ ...fitting, [side]: size });
}
