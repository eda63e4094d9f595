import type { ContainerView } from '../../containers/view.ts';
import { distanceBetween, type Point } from '../../maze/grids/grid.ts';
import type { Palette } from '../colors/palette.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import { contains } from '../scene/view.ts';
import { lineBetween } from './marks.ts';

/** In smaller cells, in CSS pixels, a crossroad has no number and does not point. */
const SMALLEST_NUMBERED = 13;
const MOST_RINGS = 5000;

const dotSize = (ink: Ink): number => Math.min(ink.size(0.3, 4), ink.size(0, 11));
/** The size of the largest mark that a crossroad can have. */
export const ringSize = (ink: Ink): number =>
  ink.view.cellSize < SMALLEST_NUMBERED ? dotSize(ink) : Math.min(ink.size(0.6, 17), ink.size(0, 34));

/**
 * Draws the crossroads as dots, each pointing along the ways that are still to be tried. The newest is a ring with its
 * number in the container, and so do the others while the picture is still or is pointed at.
 */
export function drawRings(
  ink: Ink,
  { run, pace, pointed }: Scene,
  rings: ContainerView,
  palette: Palette,
): void {
  const { view } = ink;
  const cells = rings.entries();
  const isLarge = view.cellSize >= SMALLEST_NUMBERED;
  const numbersAll = (pace === 'still' && !view.pane.isSnug) || Boolean(pointed?.length);
  const untried = run?.display.styles[rings.name]?.untried;
  const rim = 2 * Math.round(1.2 * view.density);
  const size = ringSize(ink);
  const numbered: { center: Point; text: string }[] = [];
  for (let i = cells.length - 1; i >= Math.max(0, cells.length - MOST_RINGS); i--) {
    const center = view.centerOf(cells[i]);
    if (!contains(view.pane, center)) continue;
    const isNewest = i === cells.length - 1;
    // Where there is no room for all the numbers, the newer ones come first.
    const hasNumber =
      isLarge &&
      (isNewest || numbersAll) &&
      numbered.every((other) => distanceBetween(other.center, center) >= size);
    for (const way of (isLarge && run && untried?.(run.moment, cells[i])) || [])
      drawUntried(ink, center, lineBetween(view, cells[i], way)[1], hasNumber ? size : dotSize(ink), palette);
    if (hasNumber) numbered.push({ center, text: String(i + 1) });
    else {
      ink.disc(center, dotSize(ink) + rim, palette.background);
      ink.disc(center, dotSize(ink), palette.crossroad);
    }
  }
  for (const { center, text } of numbered) {
    const color = palette.crossroad;
    ink.disc(center, size, color);
    ink.disc(center, size - 2 * Math.round(Math.max(1.4 * view.density, size / 12)), palette.background);
    ink.label({ ...center, text, size: Math.round(size * Math.min(0.66, 1.25 / text.length)), color });
  }
}

/** Draws an untried way: as a stub in the maze, and as the first piece of its branch in the tree. */
function drawUntried(ink: Ink, center: Point, toward: Point, mark: number, palette: Palette): void {
  const { density, layout, grid, scale } = ink.view;
  const share = layout === grid ? (mark / 2 + 0.27 * scale) / distanceBetween(center, toward) : 1;
  ink.line(
    [center, between(center, toward, share)],
    layout === grid ? ink.size(0.1, 2) : 2.5 * density,
    palette.crossroad,
  );
}
