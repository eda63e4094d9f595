import { colorAt, distance, SAME_COLOR } from './colors.ts';
import type { Pixels } from './ink.ts';
import type { Dispute } from './redrawing.ts';

/** About this many rows are looked along, whatever the picture's size. */
const ROWS_SAMPLED = 300;
/** A window's lettering may have as many changes of color as a small maze, but not several times as many. */
const MOST_OUTSIDE = 3;

/**
 * Tells whether most of what a picture draws lies outside the part that was read, as when a toolbar is taken
 * for the maze.
 */
export function leavesMostOut(pixels: Pixels, [[left, right], [top, bottom]]: Dispute['box']): boolean {
  const { width, height } = pixels;
  const changes = { inside: 0, outside: 0 };
  for (let y = 0; y < height; y += Math.ceil(height / ROWS_SAMPLED)) {
    for (let x = 2; x < width; x += 2) {
      const at = y * width + x;
      if (distance(colorAt(pixels, at), colorAt(pixels, at - 2)) < SAME_COLOR) continue;
      changes[x >= left && x <= right && y >= top && y <= bottom ? 'inside' : 'outside']++;
    }
  }
  return changes.outside > MOST_OUTSIDE * changes.inside;
}
