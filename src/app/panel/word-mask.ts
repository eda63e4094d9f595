import { shapeIn } from '../../formats/pictures/silhouette.ts';
import type { Mask } from '../../maze/mask.ts';

const LETTER_SIZE = 96;
const SHORTEST_LINE = 7;

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Text in heavy, well-spaced letters; long text is broken at its spaces. */
export function maskOfText(text: string): { mask: Mask; lines: number; isDense: boolean } {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= Math.max(SHORTEST_LINE, Math.sqrt(5 * text.length)))
      lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  // The many strokes of a Chinese character would run together in the heaviest weight.
  const isDense = /[\p{Script=Han}\p{Script=Hangul}]/u.test(text);
  const style = {
    font: `${isDense ? 700 : 900} ${LETTER_SIZE}px Inter, system-ui, sans-serif`,
    letterSpacing: '7px',
    textAlign: 'center',
  };
  const ruler = Object.assign(canvasOf(1, 1), style);
  const width = Math.ceil(Math.max(...lines.map((line) => ruler.measureText(line).width))) + LETTER_SIZE;
  const context = Object.assign(canvasOf(width, LETTER_SIZE * (lines.length + 1)), style, { lineWidth: 3 });
  lines.forEach((line, i) => {
    context.fillText(line, width / 2, LETTER_SIZE * (i + 1.25));
    if (!isDense) context.strokeText(line, width / 2, LETTER_SIZE * (i + 1.25));
  });
  return {
    mask: shapeIn(context.getImageData(0, 0, width, context.canvas.height)),
    lines: lines.length,
    isDense,
  };
}
