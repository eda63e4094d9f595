import type { Pixels } from './ink.ts';

/** A color is 0xRRGGBB, or TRANSPARENT. */
export type Color = number;
export const TRANSPARENT = -1;

/** Colors that are nearly the same, under the commonest of them. */
export interface Shade {
  readonly color: Color;
  count: number;
}

/** Closer than this, two colors are one that compression or a scanner has blurred. */
export const SAME_COLOR = 55;
const MOST_SHADES = 24;
const MOST_SAMPLES = 40_000;

const channelsOf = (color: Color): number[] => [color >> 16, (color >> 8) & 255, color & 255];

export const colorAt = ({ data }: Pixels, at: number): Color =>
  data[4 * at + 3] < 128 ? TRANSPARENT : (data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2];

export const nameOf = (color: Color): string =>
  color === TRANSPARENT ? 'transparent' : `#${color.toString(16).padStart(6, '0')}`;

/** Reads a color's name, or returns undefined. A shell takes "#" for a comment, so the sign may be left out. */
export function colorNamed(name: string): Color | undefined {
  if (name === 'transparent') return TRANSPARENT;
  return /^#?[\da-f]{6}$/i.test(name) ? Number.parseInt(name.slice(-6), 16) : undefined;
}

export function distance(a: Color, b: Color): number {
  if (a === b) return 0;
  if (a === TRANSPARENT || b === TRANSPARENT) return 500;
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return Math.sqrt(red * red + green * green + blue * blue);
}

/** How far a color is from every mixture of two others, such as blur makes where they meet. */
export function distanceFromBlend(color: Color, a: Color, b: Color): number {
  const [toA, toB, between] = [distance(color, a), distance(color, b), distance(a, b)];
  const along = (toA * toA - toB * toB + between * between) / (2 * between);
  return along > 0 && along < between
    ? Math.sqrt(Math.max(0, toA * toA - along * along))
    : Math.min(toA, toB);
}

/** A color taken as far from a background as it will go. */
export function intensified(color: Color, background: Color): Color {
  if (color === TRANSPARENT || background === TRANSPARENT) return color;
  const [from, to] = [background, color].map(channelsOf);
  const steps = to.map((value, i) => value - from[i]);
  const largest = steps.map(Math.abs).indexOf(Math.max(...steps.map(Math.abs)));
  const scale = (steps[largest] > 0 ? 255 - from[largest] : -from[largest]) / steps[largest];
  return from.reduce(
    (all, value, i) => (all << 8) | Math.max(0, Math.min(255, Math.round(value + scale * steps[i]))),
    0,
  );
}

/** A color's lightness, from 0 to 255. Transparency counts as white paper. */
export const lightnessOf = (color: Color): number =>
  color === TRANSPARENT ? 255 : 0.3 * (color >> 16) + 0.59 * ((color >> 8) & 255) + 0.11 * (color & 255);

/** A color's saturation, from 0 for a gray to 255. */
export const vividnessOf = (color: Color): number =>
  color === TRANSPARENT ? 0 : Math.max(...channelsOf(color)) - Math.min(...channelsOf(color));

/** A function that gives the index of the nearest of these colors. */
export function nearestAmong(colors: readonly Color[]): (color: Color) => number {
  // Answers are cached by the top six bits of each channel.
  const known = new Int8Array(1 << 18).fill(-1);
  const search = (color: Color): number =>
    colors.reduce((best, each, i) => (distance(each, color) < distance(colors[best], color) ? i : best), 0);
  const transparent = search(TRANSPARENT);
  return (color) => {
    if (color === TRANSPARENT) return transparent;
    const key = ((color >> 6) & 0x3f000) | ((color >> 4) & 0xfc0) | ((color >> 2) & 0x3f);
    if (known[key] < 0) known[key] = search(color);
    return known[key];
  };
}

/** Groups colors into shades, the commonest first. */
export function shadesOf(colors: Iterable<Color>): Shade[] {
  const counts = new Map<Color, number>();
  for (const color of colors) counts.set(color, (counts.get(color) ?? 0) + 1);
  const shades: Shade[] = [];
  for (const [color, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    const shade = shades.find((each) => distance(each.color, color) < SAME_COLOR);
    if (shade) shade.count += count;
    else if (shades.length < MOST_SHADES) shades.push({ color, count });
  }
  return shades.sort((a, b) => b.count - a.count);
}

/** Places spread over a picture by the golden ratio, so that they fall in step with no grid. */
export function samplesOf({ width, height }: Pixels): Int32Array {
  const count = width * height;
  return new Int32Array(Math.min(count, MOST_SAMPLES)).map((_, i) =>
    count <= MOST_SAMPLES ? i : ((i * 0.6180339887) % 1) * count,
  );
}

/** The colors that a person would say a picture has: no specks, and no blur between two others. */
export function paletteOf(pixels: Pixels): Color[] {
  const samples = samplesOf(pixels);
  const isFlat = (at: number): boolean =>
    [-1, 1, -pixels.width, pixels.width].every(
      (step) => distance(colorAt(pixels, at), colorAt(pixels, at + step)) < 12,
    );
  const colorsAt = (places: Int32Array): Int32Array => places.map((at) => colorAt(pixels, at));
  const shades = shadesOf(colorsAt(samples)).filter(({ count }) => count > samples.length / 500);
  const flats = shadesOf(colorsAt(samples.filter(isFlat)));
  const isBlur = ({ color, count }: Shade): boolean =>
    !flats.some((flat) => distance(flat.color, color) < SAME_COLOR / 2 && flat.count > count / 5) &&
    shades.some(({ color: a }) =>
      shades.some(
        ({ color: b }) =>
          a !== color && b !== color && distance(a, color) + distance(color, b) < 1.1 * distance(a, b),
      ),
    );
  return shades.filter((shade) => !isBlur(shade)).map(({ color }) => color);
}

export type Hue = 'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'purple';

/** The hues, each with its last angle on the color wheel. */
const HUES: readonly (readonly [Hue, number])[] = [
  ['red', 18],
  ['orange', 42],
  ['yellow', 72],
  ['green', 170],
  ['blue', 262],
  ['purple', 330],
  ['red', 360],
];
const LEAST_VIVIDNESS = 60;

/** A color's hue; undefined for a gray or a pale color. */
export function hueOf(color: Color): Hue | undefined {
  if (vividnessOf(color) < LEAST_VIVIDNESS) return undefined;
  const [red, green, blue] = channelsOf(color);
  const angle = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return HUES.find(([, last]) => (angle + 360) % 360 <= last)?.[0];
}
