import { css } from '../colors/color.ts';
import { type Label, labelFont } from '../scene/ink.ts';

/** Writes a label centered on its point. */
export function paintLabel(
  context: CanvasRenderingContext2D,
  { text, x, y, size, color, halo }: Label,
  fontFamily?: string,
): void {
  context.font = labelFont(size, fontFamily);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  const baseline = Math.round(y + 0.36 * size);
  if (halo !== undefined) {
    context.strokeStyle = css(halo);
    context.lineWidth = size / 3;
    context.lineJoin = 'round';
    context.strokeText(text, x, baseline);
  }
  context.fillStyle = css(color);
  context.fillText(text, x, baseline);
}
