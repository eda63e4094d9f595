import { type Message, message, quote, refuse } from '../../messages/message.ts';
import { isMouseMaze, placeMouseEnds } from '../common/mouse-ends.ts';
import { placeEnds } from '../common/place-ends.ts';
import { type Hints, noticesAmong, type Part, type Reading, type Role } from '../common/reading.ts';
import { isWallPatch, patchesOf, settleBlocks } from './cell-colors.ts';
import { ColorRoles, inkOfColors } from './color-roles.ts';
import { coloredEnds } from './colored-ends.ts';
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
import type { Span } from './frame.ts';
import { traceGivenGrid } from './given-grid.ts';
import { checkPictureSize } from './header.ts';
import type { Ink, Pixels } from './ink.ts';
import { traceTiles } from './tiles.ts';
import { straightened, tiltOf } from './tilt.ts';
import type { Tracing } from './tracing.ts';

/** The walls of a picture, and the colors that it took for them. */
interface Walls {
  readonly tracing: Tracing;
  /** The colors of the whole picture. Tiles have none but those of the cells. */
  readonly palette: ReadonlyMap<Color, Role>;
  readonly isLight: boolean;
  readonly mayBeInverted: boolean;
  readonly doubt?: Message;
}

/** Smaller blocks are too blurred, or too exact, for their colors to say more than their tone does. */
const SMALLEST_TINTED_BLOCK = 4;
const MOST_PARTS = 12;

/** A picture of a square maze. */
export function readPixels(given: Pixels, hints: Hints): Reading {
  checkPictureSize(given);
  const roles = new ColorRoles(hints);
  const tilt = tiltOf(given);
  for (const turn of new Set([tilt, 0])) {
    const pixels = turn === 0 ? given : straightened(given, turn);
    const walls = wallsIn(pixels, hints, roles);
    if (walls) return readingOf(pixels, walls, turn, hints, roles);
  }
  return tilt === 0 ? refuse('noGridInPicture') : refuse('tiltedPicture', tenths(tilt));
}

const tenths = (degrees: number): number => Math.max(0.1, Math.round(10 * Math.abs(degrees)) / 10);

function wallsIn(pixels: Pixels, { grid, invert }: Hints, roles: ColorRoles): Walls | undefined {
  const fits = (tracing: Tracing | undefined): tracing is Tracing =>
    tracing !== undefined &&
    (!grid || (tracing.maze.width === grid.width && tracing.maze.height === grid.height));
  const tiles = traceTiles(pixels, roles, invert);
  if (tiles && fits(tiles)) {
    const { wall, floor, isClose } = tiles;
    return {
      tracing: tiles,
      palette: new Map(),
      isLight: lightnessOf(wall) > lightnessOf(floor),
      mayBeInverted: isClose,
      doubt: isClose ? message('wallAssumed', [quote(nameOf(wall))], quote(nameOf(floor))) : undefined,
    };
  }

  let found = findWalls(pixels, invert);
  // Light walls that were a weak guess at another size are no reason to think them light at this one.
  if (found?.invert && invert === undefined && found.score < CONVINCING && grid && !fits(found.tracing))
    found = findWalls(pixels, false);
  const colors = paletteOf(pixels);
  const inked = found ? inkedAmong(colors, pixels, found.ink) : [];
  let walls = colors.filter((color) => roles.isWall(color, inked.includes(color)));
  const isRecast = walls.join() !== inked.join() || roles.has('ignore');
  // Once the user has called the walls floor, the commonest color that is left is the wall.
  if (isRecast && walls.length === 0) walls = colors.filter((color) => !roles.of(color)).slice(0, 1);
  const roleOf = (color: Color): Role =>
    walls.includes(color) ? 'wall' : roles.of(color) === 'ignore' ? 'ignore' : 'floor';
  const ink = isRecast ? inkOfColors(pixels, colors, roleOf) : (found?.ink ?? refuse('blankPicture'));
  const traced = isRecast ? findMaze(ink, true) : found?.tracing;
  const size = grid ?? (isRecast ? found?.tracing?.maze : undefined);
  const tracing = fits(traced) ? traced : size && traceGivenGrid(ink, size);
  const [floor] = colors.filter((color) => roleOf(color) === 'floor');
  return (
    tracing && {
      tracing,
      palette: new Map(colors.map((color) => [color, roleOf(color)])),
      isLight: isRecast ? lightnessOf(walls[0] ?? 0) > lightnessOf(floor ?? 0) : found?.invert === true,
      mayBeInverted: !isRecast && (found?.score ?? 0) < CONVINCING,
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

function readingOf(pixels: Pixels, walls: Walls, tilt: number, hints: Hints, roles: ColorRoles): Reading {
  const { tracing, isLight } = walls;
  const { maze, columns, rows } = tracing;
  const patches = patchesOf(pixels, tracing);
  const blockSize = columns[0][1] - columns[0][0];
  if (maze.kind === 'blocks' && (blockSize >= SMALLEST_TINTED_BLOCK || blockSize === 1))
    settleBlocks(maze, patches, roles);
  const ends = coloredEnds(pixels, tracing, patches, roles);
  const doubts = tracing.doubts.filter((cell) => !ends.flags.includes(cell));

  const ofCells = patches.map((patch): [Color, Role] => {
    const isGoal = ends.goals.some(({ color }) => color === patch.color);
    const ground =
      isWallPatch(maze, patch) || (maze.kind === 'walls' && roles.of(patch.color) === 'wall')
        ? 'wall'
        : 'floor';
    const role = patch.color === ends.start?.color ? 'start' : isGoal ? 'goal' : ground;
    return [patch.color, roles.of(patch.color) === 'ignore' ? 'ignore' : role];
  });
  const others = [...walls.palette].filter(([color]) =>
    patches.every((patch) => distance(patch.color, color) >= SAME_COLOR),
  );
  const isMinor = ([, role]: [Color, Role]): number => Number(role === 'floor');
  const parts = [...others, ...ofCells].sort((a, b) => isMinor(a) - isMinor(b)).slice(0, MOST_PARTS);
  return {
    maze,
    summary: message('readPicture', maze.kind, maze.width, maze.height, isLight),
    notices: noticesAmong(
      tilt !== 0 && message('straightened', tenths(tilt)),
      walls.doubt,
      doubts.length > 0 &&
        message('wallsInDoubt', doubts.length, maze.grid.column(doubts[0]), maze.grid.row(doubts[0])),
      ...ends.notices,
      ...(maze.kind === 'walls' && isMouseMaze(maze, ends.marks, false)
        ? [placeMouseEnds(maze, ends.marks)]
        : placeEnds(maze, ends.marks)),
    ),
    parts: parts
      .sort((a, b) => lightnessOf(a[0]) - lightnessOf(b[0]))
      .map(([color, role]): Part => ({ name: nameOf(color), kind: 'color', role })),
    alternatives: walls.mayBeInverted ? [{ ...hints, invert: !isLight }] : [],
    ruling: { columns: edgesOf(columns), rows: edgesOf(rows), tilt },
  };
}

/** Between two cells, the middle of the wall. */
function edgesOf(spans: readonly Span[]): number[] {
  const wall = spans[1][0] - spans[0][1];
  return [...spans.map(([from]) => from - wall / 2), spans[spans.length - 1][1] + wall / 2];
}
