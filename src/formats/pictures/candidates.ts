import { type Message, message, quote, refuse } from '../../messages/message.ts';
import type { Hints, Role } from '../common/reading.ts';
import { largestPanel, withoutLettering } from './clutter.ts';
import { type ColorRoles, inkOfColors } from './color-roles.ts';
import {
  type Color,
  colorAt,
  distance,
  lightnessOf,
  nameOf,
  nearestAmong,
  paletteOf,
  SAME_COLOR,
  samplesOf,
} from './colors.ts';
import { findMaze } from './find-maze.ts';
import { CONVINCING, findWalls } from './find-walls.ts';
import { traceGivenGrid } from './given-grid.ts';
import { type Ink, inkOf, type Pixels } from './ink.ts';
import { withinFrame } from './surround.ts';
import { traceTiles } from './tiles.ts';
import type { Tracing } from './tracing.ts';

/** The walls found in a picture, and the colors that were taken for them. */
export interface Walls {
  readonly tracing: Tracing;
  /** The colors of the whole picture. Tiles have none but those of the cells. */
  readonly palette: ReadonlyMap<Color, Role>;
  readonly isLight: boolean;
  readonly mayBeInverted: boolean;
  readonly doubt?: Message;
}

const MOST_COLORS_TRIED = 5;
/** A mark may be too small to be in the palette, but is nearer to one of these colors than to the walls. */
const PURE_COLORS = [0xff0000, 0x00c000, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff];

const fits = ({ maze }: Tracing, { grid }: Hints): boolean =>
  !grid || (maze.width === grid.width && maze.height === grid.height);

/** The tracing without what surrounds its frame, or with it if the user's grid says so. Undefined if neither fits that grid. */
const fitted = (pixels: Pixels, tracing: Tracing | undefined, hints: Hints): Tracing | undefined =>
  tracing && [withinFrame(pixels, tracing), tracing].find((each) => fits(each, hints));

/** The usual ways in which a picture shows walls, the likelier first. Each is worked out only when it is asked for. */
export function* usualWalls(pixels: Pixels, hints: Hints, roles: ColorRoles): Generator<Walls> {
  for (const find of [wallsOfTiles, wallsOfInk]) {
    const walls = find(pixels, hints, roles);
    if (walls) yield walls;
  }
}

/** Bars, banners and painted cells can be as dark as the walls, but are seldom of their very color. */
export function* wallsOfOneColor(pixels: Pixels, hints: Hints, roles: ColorRoles): Generator<Walls> {
  const colors = paletteOf(pixels);
  const likely = colors.filter((color) => !roles.of(color)).slice(0, MOST_COLORS_TRIED);
  for (const wall of likely.sort((a, b) => lightnessOf(a) - lightnessOf(b))) {
    const isLight = lightnessOf(wall) > lightnessOf(colors.find((color) => color !== wall) ?? 0);
    if (isLight !== (hints.invert ?? isLight)) continue;
    const roleOf = (color: Color): Role => (color === wall ? 'wall' : 'floor');
    const marks = PURE_COLORS.filter((color) => distance(color, wall) > 2.5 * SAME_COLOR);
    const ink = inkOfColors(pixels, [...colors, ...marks], roleOf);
    const tracing = fitted(pixels, findMaze({ ...ink, isCrisp: false }, !isLight), hints);
    if (tracing)
      yield {
        tracing,
        palette: new Map(colors.map((color) => [color, roleOf(color)])),
        isLight,
        mayBeInverted: isLight,
      };
  }
}

/** The walls that show once the rest of a page, and then any lettering, is wiped away. */
export function* wallsAmidClutter(pixels: Pixels, hints: Hints, roles: ColorRoles): Generator<Walls> {
  const panel = largestPanel(pixels);
  if (panel) yield* usualWalls(panel, hints, roles);
  const shown = panel ?? pixels;
  const colors = paletteOf(shown);
  const isLight = hints.invert ?? lightnessOf(colors[0] ?? 0) < 128;
  for (const ignores of ['color', 'nothing'] as const) {
    const ink = inkOf(shown, { invert: isLight, ignores });
    const tracing = ink && fitted(pixels, findMaze(withoutLettering(ink), false), hints);
    if (!ink || tracing?.maze.kind !== 'walls') continue;
    const inked = inkedAmong(colors, shown, ink);
    const palette = new Map<Color, Role>(
      colors.map((color) => [color, inked.includes(color) ? 'wall' : 'floor']),
    );
    yield { tracing, palette, isLight, mayBeInverted: false };
  }
}

function wallsOfTiles(pixels: Pixels, hints: Hints, roles: ColorRoles): Walls | undefined {
  const tiles = traceTiles(pixels, roles, hints.invert);
  const tracing = fitted(pixels, tiles, hints);
  if (!tiles || !tracing) return undefined;
  const { wall, floor, isClose } = tiles;
  return {
    tracing,
    palette: new Map(),
    isLight: lightnessOf(wall) > lightnessOf(floor),
    mayBeInverted: isClose,
    doubt: isClose ? message('wallAssumed', [quote(nameOf(wall))], quote(nameOf(floor))) : undefined,
  };
}

function wallsOfInk(pixels: Pixels, hints: Hints, roles: ColorRoles): Walls | undefined {
  const { grid, invert } = hints;
  let found = findWalls(pixels, invert);
  // Light walls that were a weak guess at another size are no reason to think them light at this one.
  if (
    found?.invert &&
    invert === undefined &&
    found.score < CONVINCING &&
    grid &&
    !fitted(pixels, found.tracing, hints)
  )
    found = findWalls(pixels, false);
  const colors = paletteOf(pixels);
  const inked = found ? inkedAmong(colors, pixels, found.ink) : [];
  let walls = colors.filter((color) => roles.isWall(color, inked.includes(color)));
  const isReassigned = walls.join() !== inked.join() || roles.has('ignore');
  // Once the user has called the walls floor, the commonest color that is left is the wall.
  if (isReassigned && walls.length === 0) walls = colors.filter((color) => !roles.of(color)).slice(0, 1);
  const roleOf = (color: Color): Role =>
    walls.includes(color) ? 'wall' : roles.of(color) === 'ignore' ? 'ignore' : 'floor';
  const ink = isReassigned ? inkOfColors(pixels, colors, roleOf) : (found?.ink ?? refuse('blankPicture'));
  const traced = isReassigned ? findMaze(ink, true) : found?.tracing;
  const size = grid ?? (isReassigned ? found?.tracing?.maze : undefined);
  const tracing = fitted(pixels, traced, hints) ?? (size && traceGivenGrid(ink, size));
  const [floor] = colors.filter((color) => roleOf(color) === 'floor');
  return (
    tracing && {
      tracing,
      palette: new Map(colors.map((color) => [color, roleOf(color)])),
      isLight: isReassigned ? lightnessOf(walls[0] ?? 0) > lightnessOf(floor ?? 0) : found?.invert === true,
      mayBeInverted: !isReassigned && (found?.score ?? 0) < CONVINCING,
    }
  );
}

/** The colors whose pixels are mostly ink. */
function inkedAmong(colors: readonly Color[], pixels: Pixels, { bits }: Ink): Color[] {
  const nearest = nearestAmong(colors);
  const votes = colors.map(() => 0);
  for (const at of samplesOf(pixels)) votes[nearest(colorAt(pixels, at))] += bits[at] ? 1 : -1;
  return colors.filter((_, i) => votes[i] > 0);
}
