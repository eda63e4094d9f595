/** A color as OKLCH: lightness, chroma and hue. */
export type Lch = readonly [number, number, number];

/** What one palette changes. Colors that have a fixed meaning, such as the route's, are the same in all. */
export interface Scheme {
  /** The flood's colors, from the start to the farthest cell. Lightness only falls, so the order shows without hue. */
  readonly ramp: readonly Lch[];
  /** The arc of hues that regions have. It leaves out amber, which is for the step in hand. */
  readonly regionHues: readonly [from: number, to: number];
  /** The hue of plain floor, and of the cells that a generator has added. */
  readonly floorHue: number;
  readonly carvedHue: number;
  /** How colorful regions and added cells are, from 0 to 1. */
  readonly vividness: number;
}

export const SCHEMES = {
  sunset: {
    ramp: [
      [0.86, 0.15, 85],
      [0.77, 0.16, 48],
      [0.69, 0.18, 8],
      [0.59, 0.18, -35],
      [0.485, 0.17, -78],
      [0.405, 0.1, -115],
    ],
    regionHues: [150, 395],
    floorHue: 272,
    carvedHue: 262,
    vividness: 1,
  },
  ocean: {
    ramp: [
      [0.9, 0.11, 160],
      [0.79, 0.13, 187],
      [0.67, 0.13, 222],
      [0.54, 0.17, 256],
      [0.42, 0.17, 280],
    ],
    regionHues: [160, 290],
    floorHue: 235,
    carvedHue: 245,
    vividness: 0.9,
  },
  forest: {
    ramp: [
      [0.89, 0.17, 108],
      [0.78, 0.18, 135],
      [0.65, 0.14, 160],
      [0.53, 0.09, 192],
      [0.42, 0.07, 235],
    ],
    regionHues: [120, 215],
    floorHue: 175,
    carvedHue: 155,
    vividness: 0.9,
  },
  ember: {
    ramp: [
      [0.91, 0.11, 92],
      [0.78, 0.16, 64],
      [0.64, 0.2, 36],
      [0.54, 0.18, 14],
      [0.39, 0.13, -8],
    ],
    regionHues: [315, 400],
    floorHue: 340,
    carvedHue: 15,
    vividness: 1,
  },
  graphite: {
    ramp: [
      [0.88, 0.01, 260],
      [0.62, 0.02, 260],
      [0.38, 0.025, 260],
    ],
    regionHues: [220, 300],
    floorHue: 260,
    carvedHue: 260,
    vividness: 0.2,
  },
} as const satisfies Record<string, Scheme>;

export type SchemeName = keyof typeof SCHEMES;
export const SCHEME_NAMES = Object.keys(SCHEMES) as SchemeName[];

/** The color at a share of the way along a ramp. */
export function alongRamp(ramp: readonly Lch[], share: number): Lch {
  const place = share * (ramp.length - 1);
  const index = Math.min(Math.floor(place), ramp.length - 2);
  const [from, to] = ramp.slice(index);
  const part = (i: number): number => from[i] + (to[i] - from[i]) * (place - index);
  return [part(0), part(1), part(2)];
}
