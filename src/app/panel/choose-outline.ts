import { silhouetteOf } from '../../formats/pictures/silhouette.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import { descriptorOf } from '../../maze/grids/shapes.ts';
import { type Mask, packMask, unpackMask } from '../../maze/mask.ts';
import { gridFor, gridForPicture } from '../../maze/mask-grid.ts';
import { reasonOf } from '../../messages/message.ts';
import type { Gesture, MazeDocument } from '../document/document.ts';
import { DEFAULTS, LONGEST_WORD, type Settings } from '../document/settings.ts';
import { sizeForScreen } from '../ui/screen.ts';
import { maskOfText } from './word-mask.ts';

// The least heights, in cells, of a letter and of each stroke in a dense one. Thinner strokes could not hold a maze.
const LETTER_HEIGHT = 19;
const STROKE_HEIGHT = 8;

/** How many strokes a line from top to bottom crosses, on average. */
function strokesOf({ width, inside }: Mask): number {
  const beginnings = inside.filter((isInside, at) => isInside === 1 && inside[at - width] !== 1).length;
  return beginnings / width;
}

/** The size was chosen for the outline, so it is reset too. */
export function removeOutline(doc: MazeDocument): void {
  doc.change({ mask: '', ...sizeForScreen(DEFAULTS) });
}

/** The outline of a word, and a size that suits it. */
export function settingsForWord(word: string, grid: Pick<Settings, 'shape'>): Partial<Settings> {
  const { mask, lines, isDense } = maskOfText(word);
  const height = Math.max(
    LETTER_HEIGHT * (1.3 * lines - 0.3),
    isDense ? STROKE_HEIGHT * (1 + strokesOf(mask)) : 0,
  );
  return {
    word: word.normalize().slice(0, LONGEST_WORD),
    mask: packMask(mask),
    ...gridFor(mask, height, grid),
  };
}

export function useWord(doc: MazeDocument, word: string): void {
  if (word === '') removeOutline(doc);
  else doc.change(settingsForWord(word, doc.settings));
}

export async function useSilhouette(doc: MazeDocument, file: Blob): Promise<void> {
  const { decodeInBrowser } = await import('../../formats/pictures/decode-in-browser.ts');
  try {
    const mask = silhouetteOf(await decodeInBrowser(new Uint8Array(await file.arrayBuffer())));
    doc.change({ mask: packMask(mask), ...gridForPicture(mask, doc.settings) });
  } catch (error) {
    doc.report(reasonOf(error));
  }
}

/** An outline keeps its proportions, so one side alone could only add empty grid. */
export function useSize(doc: MazeDocument, side: 'width' | 'height', size: number, gesture?: Gesture): void {
  const { settings } = doc;
  const mask = descriptorOf(settings).sizeFields.length > 1 ? unpackMask(settings.mask) : undefined;
  const { extent } = createGrid(settings.shape, 100, 100);
  const length = (size * extent[side]) / 100;
  const fitting = mask && gridFor(mask, (length * mask.height) / mask[side], settings);
  doc.change({ ...fitting, [side]: size }, gesture);
}
