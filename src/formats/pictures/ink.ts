import type { Size } from '../../maze/grids/grid.ts';

/** A picture as bytes of red, green, blue and opacity, row by row. */
export interface Pixels extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A picture reduced to 1 where there may be a wall, and 0 elsewhere. */
export interface Ink extends Size {
  readonly bits: Uint8Array;
  /** True if the picture had only two tones to begin with, as one made pixel by pixel has. */
  readonly isCrisp: boolean;
}

export interface InkRule {
  /** True for light walls on a dark floor. */
  readonly invert: boolean;
  /** What to take for floor however dark it is: a route in color, or one in gray between black walls. */
  readonly ignores: 'color' | 'gray' | 'nothing';
}

/** Fainter marks are paper, or a pale grid on it. */
const LEAST_CONTRAST = 40;
/**
 * The threshold is nearer to the floor's tone than to the walls', because a thin wall that falls between two
 * pixels is pale.
 */
const THRESHOLD = 0.42;
const DARKEST_SHARE = 0.72;

/** Transparent pixels are floor, whatever color lies under them; so each channel is laid on the floor's tone. */
const channelOn = (floor: number, { data }: Pixels, at: number, channel: number): number =>
  floor + ((data[4 * at + channel] - floor) * data[4 * at + 3]) / 255;

/** Thresholds a picture into ink and paper; returns undefined if it is all of one tone. */
export function inkOf(pixels: Pixels, { invert, ignores }: InkRule): Ink | undefined {
  const { width, height } = pixels;
  const paper = invert ? 0 : 255;
  const tones = new Uint8ClampedArray(width * height);
  const counts = new Float64Array(256);
  for (let at = 0; at < tones.length; at++) {
    const red = channelOn(paper, pixels, at, 0);
    const green = channelOn(paper, pixels, at, 1);
    const blue = channelOn(paper, pixels, at, 2);
    if (ignores === 'color') {
      const most = Math.max(red, green, blue);
      const least = Math.min(red, green, blue);
      tones[at] = (invert ? least : 255 - most) - (most - least) / 2;
    } else {
      const light = 0.3 * red + 0.59 * green + 0.11 * blue;
      tones[at] = invert ? light : 255 - light;
    }
    counts[tones[at]]++;
  }
  const [floor, wall] = twoTones(counts);
  if (!(wall - floor >= LEAST_CONTRAST)) return undefined;
  const darkest = counts.findLastIndex((count) => count > tones.length / 200);
  const threshold =
    ignores === 'gray' ? floor + DARKEST_SHARE * (darkest - floor) : floor + THRESHOLD * (wall - floor);
  const between = counts
    .subarray(floor + (wall - floor) / 4, wall - (wall - floor) / 4)
    .reduce((a, b) => a + b);
  const bits = new Uint8Array(tones.buffer);
  for (let at = 0; at < bits.length; at++) bits[at] = bits[at] > threshold ? 1 : 0;
  return { width, height, bits, isCrisp: between < 0.01 * bits.length };
}

/** Otsu's method: the means of the two classes that differ the most. */
function twoTones(counts: Float64Array): [number, number] {
  const total = counts.reduce((a, b) => a + b);
  const sum = counts.reduce((all, count, tone) => all + count * tone, 0);
  let best = { spread: 0, tones: [0, 0] as [number, number] };
  for (let tone = 0, below = 0, sumBelow = 0; tone < 255; tone++) {
    below += counts[tone];
    sumBelow += counts[tone] * tone;
    const [low, high] = [sumBelow / below, (sum - sumBelow) / (total - below)];
    const spread = below * (total - below) * (high - low) ** 2;
    if (spread > best.spread) best = { spread, tones: [low, high] };
  }
  return best.tones;
}

export function hasColor(pixels: Pixels): boolean {
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    if (Math.abs(data[at] - data[at + 1]) + Math.abs(data[at + 1] - data[at + 2]) > 30 && data[at + 3] > 0)
      return true;
  }
  return false;
}
