import type { Size } from '../../maze/grids/grid.ts';
import type { Rect } from '../../render/view.ts';

/** Splits the canvas into the rows and columns that show `count` drawings of this extent largest. */
export function layOutPanes(count: number, canvas: Size, extent: Size, captionHeight: number): Rect[] {
  const scaleWith = (columns: number): number =>
    Math.min(
      canvas.width / columns / extent.width,
      (canvas.height / Math.ceil(count / columns) - 2.5 * captionHeight) / extent.height,
    );
  const options = Array.from({ length: count }, (_, i) => i + 1);
  const columns = options.reduce((best, option) => (scaleWith(option) > scaleWith(best) ? option : best));
  const width = Math.floor(canvas.width / columns);
  const height = Math.floor(canvas.height / Math.ceil(count / columns));
  return options.map((_, i) => ({
    x: (i % columns) * width,
    y: Math.floor(i / columns) * height + captionHeight,
    width,
    height: Math.max(1, height - captionHeight),
  }));
}
