import { shapeIn } from '../../formats/pictures/silhouette.ts';
import type { Mask } from '../../maze/mask.ts';

const LETTER_SIZE = 96;
const SHORTEST_LINE = 8;

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Where a line may break: at spaces, and around each character of a script that is written without them. */
const PIECES =
  /\s*(?:[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]\p{P}*|[^\s\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]+)/gu;

/** Measures text in Latin letters, which are half as wide as those of East Asia. */
const lengthOf = (text: string): number =>
  text.length + (text.match(/[\u2e80-\ud7af\uff00-\uff60]/g)?.length ?? 0);

/** Breaks text into lines, so that a long one makes a block and not a ribbon. */
export function linesOf(text: string): string[] {
  const longest = Math.max(SHORTEST_LINE, Math.sqrt(5 * lengthOf(text)));
  const lines: string[] = [];
  for (const piece of text.replace(/\s+/g, ' ').match(PIECES) ?? ['']) {
    if (lines.length > 0 && lengthOf(lines.at(-1) + piece) <= longest) lines[lines.length - 1] += piece;
    else lines.push(piece.trim());
  }
  return lines;
}

/** Makes a mask of text in heavy, well-spaced letters. */
export function maskOfText(text: string): { mask: Mask; lines: number; isDense: boolean } {
  const lines = linesOf(text);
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
