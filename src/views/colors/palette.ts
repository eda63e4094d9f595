import { HEAT_TINTS, type MarkName, REGION_TINTS } from '../../timeline/board/look.ts';
import { type Color, isLight, mix, oklch } from './color.ts';
import { alongRamp, SCHEMES, type Scheme, type SchemeName } from './schemes.ts';

/** Corridors are rounded tiles with gaps for walls. Lines are walls on a flat floor. */
export const LOOKS = ['corridors', 'lines'] as const;
export type Look = (typeof LOOKS)[number];

type Marks = Readonly<Record<Exclude<MarkName, 'none'>, Color>>;

/** Every color of a picture, for one scheme, theme and look. */
export interface Palette {
  readonly isDark: boolean;
  readonly look: Look;
  /** The CSS font family of labels on the 2D canvas, where it is not the page's. */
  readonly font?: string;
  readonly background: Color;
  readonly floor: Color;
  /** A cell that the generator has not reached. */
  readonly unbuilt: Color;
  readonly wall: Color;
  readonly block: Color;
  /** The line around a maze of blocks. */
  readonly border: Color;
  readonly gridLine: Color;
  readonly roughest: Color;
  /** What is happening now: the picked region, and the route. */
  readonly accent: Color;
  /** The route across the flood's colors, and its rim. */
  readonly floodRoute: Color;
  readonly floodRim: Color;
  /** The region that the picked one will join. */
  readonly beside: Color;
  /** Arrows and senses that point at a neighbor. */
  readonly neighbor: Color;
  /** What a step can choose. */
  readonly candidate: Color;
  readonly wallInPlay: Color;
  readonly crossroad: Color;
  /** A search's line from a cell to the one it was reached from. It must not look like a wall. */
  readonly branch: Color;
  /** The line that a walker leaves in an abandoned corridor. */
  readonly thread: Color;
  readonly start: Color;
  readonly goal: Color;
  readonly walker: Color;
  readonly text: Color;
  readonly faintText: Color;
  readonly marks: Marks;
  /** The colors that some marks have at first. With age they fade to those in `marks`. */
  readonly freshMarks: Partial<Marks>;
  readonly regions: readonly Color[];
  /** The colors of distance, from the start to the farthest cell. */
  readonly heat: readonly Color[];
}

/** Text on the accent and other light colors, in either theme. */
export const INK: Color = 0x14121f;

const ON_DARK = {
  background: 0x0c0e15,
  roughest: 0x9c7b45,
  accent: 0xffc857,
  beside: 0xf2f5ff,
  neighbor: 0x7fdcff,
  candidate: 0xf2f5ff,
  wallInPlay: 0xff4f81,
  crossroad: 0x7fdcff,
  branch: 0xb3aef7,
  thread: 0xc08af0,
  start: 0x5ee6a8,
  goal: 0xff5c82,
  walker: 0xffffff,
  text: 0xe8ebf3,
  faintText: 0xa3adc4,
};

const ON_LIGHT: typeof ON_DARK = {
  background: 0xfaf9f6,
  roughest: 0xb99a52,
  accent: 0xf07f00,
  beside: 0x2b3245,
  neighbor: 0x1169d1,
  candidate: 0x1a1f2b,
  wallInPlay: 0xd81159,
  crossroad: 0x1169d1,
  branch: 0x6f6bd6,
  thread: 0x8a45cf,
  start: 0x0b9160,
  goal: 0xd81159,
  walker: 0x1a1f2b,
  text: 0x1a1f2b,
  faintText: 0x555e73,
};

const DARK_MARKS: Marks = {
  carved: 0x5c85d6,
  frontier: 0x0c93ad,
  visited: 0x6f66c0,
  backFrontier: 0xd1508a,
  backVisited: 0x97598e,
  trail: 0x626c8c,
  abandoned: 0x8568b5,
  filled: 0x2b2545,
  glanced: 0x4d827f,
  walked: 0x2f8570,
};

const LIGHT_MARKS: Marks = {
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
};

type Cells = Pick<
  Palette,
  'floor' | 'unbuilt' | 'wall' | 'block' | 'border' | 'gridLine' | 'marks' | 'freshMarks'
>;

function cellsOfLines(isDark: boolean): Cells {
  const [floor, wall, block, border, gridLine] = isDark
    ? [0x4f5977, 0x07080c, 0x181b26, 0x2b3145, 0x434c68]
    : [0xffffff, 0x2b3245, 0x464f66, 0x464f66, 0xdfe1e6];
  const marks = isDark ? DARK_MARKS : LIGHT_MARKS;
  return { floor, unbuilt: floor, wall, block, border, gridLine, marks, freshMarks: {} };
}

/** In either theme, the further a color is from the background, the more it matters. */
function cellsOfCorridors(isDark: boolean, { floorHue, carvedHue, vividness }: Scheme): Cells {
  const { background } = isDark ? ON_DARK : ON_LIGHT;
  const floor = isDark ? oklch(0.39, 0.05, floorHue) : oklch(0.79, 0.032, floorHue);
  const sunk = mix(background, floor, isDark ? 0.3 : 0.28);
  const carved = (lightness: number, chroma: number, turn = 0): Color =>
    oklch(lightness, chroma * vividness, carvedHue + turn);
  const marks = isDark
    ? {
        ...DARK_MARKS,
        carved: carved(0.5, 0.14),
        frontier: 0x3cc3d9,
        backFrontier: 0xf58bb8,
        visited: 0x5b4db0,
        backVisited: 0x86457f,
        trail: 0x453d2c,
      }
    : {
        ...LIGHT_MARKS,
        carved: carved(0.76, 0.11),
        frontier: 0x087f9e,
        visited: 0x9f93ee,
        backFrontier: 0xc22f76,
        backVisited: 0xe6a3d0,
        trail: 0xffdfa6,
        glanced: 0x9fd3c7,
        walked: 0x86d6b0,
      };
  return {
    floor,
    unbuilt: sunk,
    wall: background,
    block: mix(background, floor, isDark ? 0.16 : 0.2),
    border: background,
    gridLine: background,
    marks: { ...marks, abandoned: sunk, filled: sunk },
    freshMarks: {
      carved: carved(isDark ? 0.63 : 0.68, 0.16, 8),
      visited: isDark ? 0x7565d3 : 0x8f80ec,
      backVisited: isDark ? 0xab5a9c : 0xdb83bc,
      abandoned: mix(sunk, (isDark ? ON_DARK : ON_LIGHT).thread, 0.14),
    },
  };
}

function makePalette(scheme: Scheme, isDark: boolean, look: Look): Palette {
  const { ramp, regionHues, vividness } = scheme;
  const [from, to] = regionHues;
  // Stepping by the golden ratio keeps any first few hues far apart, and three lightnesses part those that are close.
  const regions = Array.from({ length: REGION_TINTS }, (_, i) =>
    oklch(
      (isDark ? 0.645 : 0.725) + 0.055 * ((i % 3) - 1),
      (isDark ? 0.14 : 0.125) * vividness,
      from + (to - from) * ((i * 0.618) % 1),
    ),
  );
  const heat = Array.from({ length: HEAT_TINTS }, (_, level) => {
    const [lightness, chroma, hue] = alongRamp(ramp, level / (HEAT_TINTS - 1));
    // On paper the lightest colors would be lost, and the darkest would be heavy.
    return oklch(isDark ? lightness : 0.18 + 0.75 * lightness, chroma, hue);
  });
  const cells = look === 'lines' ? cellsOfLines(isDark) : cellsOfCorridors(isDark, scheme);
  // The route must not have the color of the walls.
  const [floodRoute, floodRim] = isLight(cells.wall) ? [INK, 0xffffff] : [0xffffff, INK];
  return { isDark, look, floodRoute, floodRim, ...(isDark ? ON_DARK : ON_LIGHT), ...cells, regions, heat };
}

const palettes = new Map<string, Palette>();

/** The same arguments give the same object, by which the tables that are made from a palette are found again. */
export function paletteOf(isDark: boolean, look: Look = 'corridors', name: SchemeName = 'sunset'): Palette {
  const key = `${isDark} ${look} ${name}`;
  const palette = palettes.get(key) ?? makePalette(SCHEMES[name], isDark, look);
  palettes.set(key, palette);
  return palette;
}

/** What each of the spotlight's three lights mixes into a cell, and how much of it at full strength. */
export const lightsOf = (palette: Palette): { color: Color; share: number }[] => [
  { color: palette.accent, share: 1 },
  { color: palette.beside, share: 1 },
  palette.isDark ? { color: 0xffffff, share: 0.3 } : { color: palette.neighbor, share: 0.22 },
];

/** The color of a wall that has not been seen yet. */
export const faintWall = ({ floor, wall }: Palette): Color => mix(floor, wall, 0.25);
