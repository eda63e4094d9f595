import { type Mask, packMask } from '../../maze/mask.ts';
import { refuse } from '../../messages/message.ts';

/** Enough for a smooth outline, and few enough runs to travel in a link. */
const LONGEST_SIDE = 400;
const LONGEST_PACKED = 12_000;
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
  return { mask: maskOf(context), lines: lines.length, isDense };
}

export async function maskOfPicture(file: Blob): Promise<Mask> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode().catch(() => refuse('unreadablePicture'));
    const [width, height] = [image.naturalWidth || LONGEST_SIDE, image.naturalHeight || LONGEST_SIDE];
    // A speckled picture has too many runs, until it is made small enough to lose the speckles.
    for (let side = LONGEST_SIDE; ; side *= 0.7) {
      const scale = side / Math.max(width, height);
      const context = canvasOf(Math.ceil(width * scale), Math.ceil(height * scale));
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
      const mask = maskOf(context);
      if (packMask(mask).length <= LONGEST_PACKED) return mask;
    }
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The shape is what is opaque or, in a picture without transparency, what stands out from its edge. */
function maskOf(context: CanvasRenderingContext2D): Mask {
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  const pixels = Array.from({ length: width * height }, (_, pixel) => pixel);
  const edge = pixels.filter(
    (pixel) => pixel < width || pixel >= pixels.length - width || (pixel + 1) % width < 2,
  );
  const ground = [0, 1, 2, 3].map(
    (channel) => edge.map((pixel) => data[4 * pixel + channel]).sort((a, b) => a - b)[edge.length >> 1],
  );
  const isCutOut = pixels.filter((pixel) => data[4 * pixel + 3] < 128).length > pixels.length / 50;
  const contrast = pixels.map((pixel) =>
    isCutOut
      ? data[4 * pixel + 3]
      : Math.hypot(...[0, 1, 2].map((channel) => data[4 * pixel + channel] - ground[channel])),
  );
  const threshold = Math.max(
    24,
    contrast.reduce((most, each) => Math.max(most, each)) * (isCutOut ? 0.5 : 0.35),
  );
  const inside = pixels.filter((pixel) => contrast[pixel] > threshold);
  if (inside.length === 0) refuse('blankOutline');

  const top = Math.floor(inside[0] / width);
  const left = inside.reduce((least, pixel) => Math.min(least, pixel % width), width);
  const right = inside.reduce((most, pixel) => Math.max(most, pixel % width), 0);
  const size = { width: right - left + 1, height: Math.floor(inside[inside.length - 1] / width) - top + 1 };
  const mask = { ...size, inside: new Uint8Array(size.width * size.height) };
  for (const pixel of inside)
    mask.inside[(Math.floor(pixel / width) - top) * size.width + (pixel % width) - left] = 1;
  return mask;
}
