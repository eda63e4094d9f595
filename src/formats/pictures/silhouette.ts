import { type Mask, packMask } from '../../maze/mask.ts';
import { refuse } from '../../messages/message.ts';
import type { Pixels } from './ink.ts';

/** These limits allow a smooth outline, with few enough runs to travel in a link. */
const LONGEST_SIDE = 400;
const LONGEST_PACKED = 12_000;

/** The outline of whatever a picture shows. */
export function silhouetteOf(pixels: Pixels): Mask {
  // A speckled picture has too many runs, until it is made small enough to lose the speckles.
  for (let side = LONGEST_SIDE; ; side *= 0.7) {
    const mask = shapeIn(shrunk(pixels, side));
    if (packMask(mask).length <= LONGEST_PACKED) return mask;
  }
}

/** Scales a picture down, so that each new pixel is the mean of those that it covers. */
function shrunk(pixels: Pixels, side: number): Pixels {
  const scale = side / Math.max(pixels.width, pixels.height);
  if (scale >= 1) return pixels;
  const [width, height] = [pixels.width, pixels.height].map((length) => Math.floor((length - 1) * scale) + 1);
  const [sums, counts] = [new Float64Array(4 * width * height), new Uint32Array(width * height)];
  for (let y = 0, from = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      const to = Math.floor(y * scale) * width + Math.floor(x * scale);
      counts[to]++;
      for (let channel = 0; channel < 4; channel++) sums[4 * to + channel] += pixels.data[from++];
    }
  }
  return { width, height, data: new Uint8ClampedArray(sums.map((sum, at) => sum / counts[at >> 2])) };
}

/** The shape is what is opaque or, in a picture without transparency, what stands out from its edge. */
export function shapeIn({ width, height, data }: Pixels): Mask {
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
