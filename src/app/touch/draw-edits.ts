import { type Edited, isOpenAt, type Spot } from '../../maze/edits.ts';
import type { Palette } from '../../views/colors/palette.ts';
import { drawBoldWalls, shortened, sideOnCanvas } from '../../views/maze/marks.ts';
import type { Ink } from '../../views/scene/ink.ts';

/** Marks the walls that the user has changed, so that they can be found again. */
export function drawEdits(ink: Ink, { maze, spots }: Edited, palette: Palette): void {
  for (const spot of spots) drawSpot(ink, spot, isOpenAt(maze, spot), palette);
}

/** A shut wall is a bar, and a shut block a cross. An opened one is the dots of where that stood. */
export function drawSpot(ink: Ink, { cell, side }: Spot, isOpen: boolean, palette: Palette): void {
  const { view } = ink;
  const center = view.centerOf(cell);
  const line = side === undefined ? [center] : sideOnCanvas(ink, cell, side);
  if (isOpen) {
    const ends = shortened(line, 0.62);
    for (const point of [ends[0], ends[ends.length - 1]]) {
      ink.disc(point, ink.size(0.2, 4) + 2 * Math.round(view.density), palette.background);
      ink.disc(point, ink.size(0.2, 4), palette.start);
    }
  } else if (side === undefined) {
    const arm = 0.24 * view.scale;
    for (const slope of [-1, 1])
      ink.line(
        [-arm, arm].map((x) => ({ x: center.x + x, y: center.y + slope * x })),
        ink.size(0.14, 2),
        palette.wallInPlay,
      );
  } else drawBoldWalls(ink, [shortened(line, 1.2)], palette.wallInPlay, palette);
}
