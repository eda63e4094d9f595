import { css } from '../colors/color.ts';
import { baselineOf, type Label, labelFont } from '../scene/ink.ts';

/** Writes a label centered on its point. */
export function paintLabel(context: CanvasRenderingContext2D, label: Label, fontFamily?: string): void {
  const { text, x, size, color, halo } = label;
  context.font = labelFont(size, fontFamily);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  const baseline = baselineOf(label);
  if (halo !== undefined) {
    context.strokeStyle = css(halo);
    context.lineWidth = size / 3;
    context.lineJoin = 'round';
    context.strokeText(text, x, baseline);
  }
  context.fillStyle = css(color);
  context.fillText(text, x, baseline);
}
