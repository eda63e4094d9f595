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
  readonly background: Color;
  readonly floor: Color;
  readonly wall: Color;
  readonly block: Color;
  readonly gridLine: Color;
  readonly roughest: Color;
  readonly shade: Color;
  /** This is happening now: the picked region, and the route. */
  readonly accent: Color;
  readonly neighbor: Color;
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

// Regions keep to greens, blues and purples, so that nothing competes with the amber accent.
const regionHue = (index: number): number => 150 + ((index * 0.381966) % 1) * 225;

export const DARK: Palette = {
  background: 0x0f1117,
  floor: 0x1a1e2a,
  wall: 0x9aa5bd,
  block: 0x5d6883,
  gridLine: 0x2c3243,
  roughest: 0x6b5a2c,
  shade: 0x1c1630,
  accent: 0xffc857,
  neighbor: 0x5cc8ff,
  wallInPlay: 0xff5c85,
  crossroad: 0x5cc8ff,
  branch: 0x4453a8,
  start: 0x5ee6a8,
  goal: 0xff6b8b,
  walker: 0xffffff,
  text: 0xe8ebf3,
  faintText: 0xa3adc4,
  marks: {
    carved: 0x25405f,
    frontier: 0x1c6f9e,
    visited: 0x272f58,
    backFrontier: 0xb04a78,
    backVisited: 0x4c2b4d,
    trail: 0x3a3629,
    abandoned: 0x3d2f58,
    filled: 0x4a4166,
    glanced: 0x20383f,
    walked: 0x1d5a50,
  },
  region: (index) => oklch(0.37 + 0.045 * (index % 3), 0.068, regionHue(index)),
  heat: (level) => oklch(0.44 + 0.14 * level, 0.1 + 0.045 * level, 230 + 150 * level),
};

export const LIGHT: Palette = {
  background: 0xf5f5f2,
  floor: 0xffffff,
  wall: 0x343b4d,
  block: 0x464f66,
  gridLine: 0xdfe1e6,
  roughest: 0xc2ad6e,
  shade: 0x9188ab,
  accent: 0xf59b0b,
  neighbor: 0x2fa4ee,
  wallInPlay: 0xe11d62,
  crossroad: 0x0b7cc9,
  branch: 0xa9b4f2,
  start: 0x0f9d63,
  goal: 0xe0345c,
  walker: 0x1a1f2b,
  text: 0x1a1f2b,
  faintText: 0x555e73,
  marks: {
    carved: 0xcfe2f7,
    frontier: 0x74c4f2,
    visited: 0xd9defa,
    backFrontier: 0xf59fc0,
    backVisited: 0xf7dcec,
    trail: 0xfff0cf,
    abandoned: 0xdfd3f3,
    filled: 0xb9b0d4,
    glanced: 0xdcf2ec,
    walked: 0xbdeed8,
  },
  region: (index) => oklch(0.85 + 0.035 * (index % 3), 0.058, regionHue(index)),
  heat: (level) => oklch(0.95 - 0.2 * level, 0.045 + 0.085 * level, 210 + 160 * level),
};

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
