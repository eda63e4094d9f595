import { silhouetteOf } from '../../formats/pictures/silhouette.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import type { Shape } from '../../maze/grids/grid.ts';
import { type Mask, maskScale, packMask, unpackMask } from '../../maze/mask.ts';
import { gridFor, gridForPicture } from '../../maze/mask-grid.ts';
import { DEFAULTS } from '../document/settings.ts';
import type { Context } from '../modes/mode.ts';
import { maskOfText } from './word-mask.ts';

// In cells. With fewer, a letter's strokes would be too thin to hold a maze.
const LETTER_HEIGHT = 19;
const STROKE_HEIGHT = 8;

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
  const { decodeInBrowser } = await import('../../formats/pictures/decode-in-browser.ts');
  const mask = silhouetteOf(await decodeInBrowser(new Uint8Array(await file.arrayBuffer())));
  context.generate({ mask: packMask(mask), ...gridForPicture(mask, context.store.settings) });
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
