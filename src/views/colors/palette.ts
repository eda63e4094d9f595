import { MAX_COST } from '../../maze/maze.ts';
import {
  FIRST_HEAT_TINT,
  fieldOf,
  GROUND,
  HEAT_TINTS,
  MARK,
  Mark,
  type MarkName,
  SOLID_GROUND,
  TINT,
} from '../../timeline/board/look.ts';
import { type Color, mix, oklch } from './color.ts';

export interface Palette {
  readonly isDark: boolean;
  /** The CSS font family of labels on the 2D canvas, where it is not the page's. */
  readonly font?: string;
  readonly background: Color;
  readonly floor: Color;
  readonly wall: Color;
  readonly block: Color;
  /** Around a maze of blocks, whose rock is nearly the color of the page. */
  readonly border: Color;
  readonly gridLine: Color;
  readonly roughest: Color;
  readonly shade: Color;
  /** What is happening now: the picked region, and the route. */
  readonly accent: Color;
  readonly neighbor: Color;
  /** What a step could have chosen. */
  readonly candidate: Color;
  readonly wallInPlay: Color;
  readonly crossroad: Color;
  /** A search's line from a cell to the one it was reached from. It must not look like a wall. */
  readonly branch: Color;
  readonly start: Color;
  readonly goal: Color;
  readonly walker: Color;
  readonly text: Color;
  readonly faintText: Color;
  readonly marks: Readonly<Record<Exclude<MarkName, 'none'>, Color>>;
  region(index: number): Color;
  /** From 0 at the start to 1 at the farthest cell. */
  heat(level: number): Color;
}

// Regions leave out amber and sky blue, which are for the step in hand. Each is [hue, lightness above the base].
const REGIONS = [
  [178, 0],
  [355, 0.03],
  [292, 0],
  [135, 0.05],
  [258, -0.05],
  [28, -0.03],
  [322, -0.08],
  [158, -0.09],
  [55, -0.07],
  [108, -0.06],
  [282, 0.11],
  [10, -0.13],
  [168, 0.13],
];

const regionsAt =
  (lightness: number, chroma: number, spread: number): Palette['region'] =>
  (tint) => {
    const [hue, lift] = REGIONS[(tint - 1) % REGIONS.length];
    return oklch(lightness + spread * lift, chroma, hue);
  };

export const DARK: Palette = {
  isDark: true,
  background: 0x0f1117,
  floor: 0x4f5977,
  wall: 0x07080c,
  block: 0x181b26,
  border: 0x2b3145,
  gridLine: 0x434c68,
  roughest: 0x9c7b45,
  shade: 0x241c3f,
  accent: 0xffc857,
  neighbor: 0x7fdcff,
  candidate: 0xf2f5ff,
  wallInPlay: 0xff4f81,
  crossroad: 0x7fdcff,
  branch: 0xb3aef7,
  start: 0x5ee6a8,
  goal: 0xff6b8b,
  walker: 0xffffff,
  text: 0xe8ebf3,
  faintText: 0xa3adc4,
  marks: {
    carved: 0x5c85d6,
    frontier: 0x087f99,
    visited: 0x6f66c0,
    backFrontier: 0xc4487f,
    backVisited: 0x97598e,
    trail: 0x626c8c,
    abandoned: 0x8568b5,
    filled: 0x2b2545,
    glanced: 0x4d827f,
    walked: 0x2f8570,
  },
  region: regionsAt(0.63, 0.115, 1),
  heat: (level) => oklch(0.52 + 0.12 * level, 0.1 + 0.045 * level, 230 + 150 * level),
};

export const LIGHT: Palette = {
  isDark: false,
  background: 0xf5f5f2,
  floor: 0xffffff,
  wall: 0x2b3245,
  block: 0x464f66,
  border: 0x464f66,
  gridLine: 0xdfe1e6,
  roughest: 0xc2ad6e,
  shade: 0x9188ab,
  accent: 0xf59b0b,
  neighbor: 0x2fa4ee,
  candidate: 0x1169d1,
  wallInPlay: 0xe11d62,
  crossroad: 0x1169d1,
  branch: 0xa9b4f2,
  start: 0x0f9d63,
  goal: 0xe0345c,
  walker: 0x1a1f2b,
  text: 0x1a1f2b,
  faintText: 0x555e73,
  marks: {
    carved: 0xcfe2f7,
    frontier: 0x8fd3f7,
    visited: 0xd9defa,
    backFrontier: 0xf59fc0,
    backVisited: 0xf7dcec,
    trail: 0xfff0cf,
    abandoned: 0xdfd3f3,
    filled: 0xb9b0d4,
    glanced: 0xdcf2ec,
    walked: 0xbdeed8,
  },
  region: regionsAt(0.83, 0.095, 0.6),
  heat: (level) => oklch(0.95 - 0.2 * level, 0.045 + 0.085 * level, 210 + 160 * level),
};

/** What each of the spotlight's three lights mixes into a cell, and how much of it at full strength. */
export const lightsOf = (palette: Palette): { color: Color; share: number }[] => [
  { color: palette.accent, share: 1 },
  { color: palette.neighbor, share: 1 },
  palette.isDark ? { color: 0xffffff, share: 0.3 } : { color: palette.neighbor, share: 0.22 },
];

const MARK_NAMES = Object.keys(Mark) as MarkName[];

export function toneOf(palette: Palette, look: number): Color {
  const ground = fieldOf(look, GROUND);
  if (ground === SOLID_GROUND) return palette.block;
  const tint = fieldOf(look, TINT);
  if (tint > 0 && tint < FIRST_HEAT_TINT) return palette.region(tint);
  const floor = tint > 0 ? palette.heat((tint - FIRST_HEAT_TINT) / (HEAT_TINTS - 1)) : palette.floor;
  const mark = MARK_NAMES[fieldOf(look, MARK)] ?? 'none';
  // The heat map passes through the color of abandoned cells, so there they are shaded instead.
  const over =
    mark === 'none' ? floor : mark === 'abandoned' && tint > 0 ? palette.shade : palette.marks[mark];
  const marked = mix(floor, over, tint > 0 ? 0.45 : 1);
  // Rough ground shows through whatever lies on it.
  const roughness = ground === 0 ? 0 : 0.15 + (0.85 * ground) / (MAX_COST - 1);
  return mix(marked, palette.roughest, Math.min(1, roughness) * (mark === 'none' && tint === 0 ? 1 : 0.55));
}

/** The color of a wall that has not been seen yet. */
export const faintWall = ({ floor, wall }: Palette): Color => mix(floor, wall, 0.25);
