import type { Size } from '../../maze/grids/grid.ts';
import type { PaneRect } from '../../views/scene/view.ts';

/** Splits the canvas into the rows and columns that show `count` drawings of this extent largest. */
export function layOutPanes(count: number, canvas: Size, extent: Size, captionHeight: number): PaneRect[] {
  const scaleWith = (columns: number): number =>
    Math.min(
      canvas.width / columns / extent.width,
      (canvas.height / Math.ceil(count / columns) - 1.3 * captionHeight) / extent.height,
    );
  const options = Array.from({ length: count }, (_, i) => i + 1);
  const columns = options.reduce((best, option) => (scaleWith(option) > scaleWith(best) ? option : best));
  const width = Math.floor(canvas.width / columns);
  const height = Math.floor(canvas.height / Math.ceil(count / columns));
  const gap = Math.round(captionHeight / 6);
  // A last row that is not full is centered.
  const indentOf = (i: number): number =>
    i < count - (count % columns) ? 0 : Math.floor(((columns - (count % columns)) * width) / 2);
  return options.map((_, i) => ({
    x: indentOf(i) + (i % columns) * width + gap,
    y: Math.floor(i / columns) * height + captionHeight,
    width: width - 2 * gap,
    height: Math.max(1, height - captionHeight),
    isSnug: count > 1,
  }));
}
