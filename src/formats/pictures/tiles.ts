import { connectedShare, hasWideFloor } from '../../maze/areas.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import { Maze, SOLID } from '../../maze/maze.ts';
import { borderOf } from '../place-ends.ts';
import {
  type Color,
  distance,
  lightnessOf,
  SAME_COLOR,
  type Shade,
  shadesOf,
  vividnessOf,
} from './colors.ts';
import type { Span } from './frame.ts';
import type { Pixels } from './ink.ts';
import { isSeamed, type Mosaic, mosaicsOf, type Tile } from './mosaic.ts';
import type { Tracing } from './tracing.ts';

// Many programs draw each block as a tile of one color, often with a seam around it. Seams look like thin
// walls, and tints like blocks, so such a picture is read by its colors and not by its ink.

/** A color that covers this share of the tiles is a kind of ground, and no mark. */
const GROUND_SHARE = 0.06;
/** Harvard's CS50 draws walls in this gray between black seams. There the start is red. */
const CS50_WALL = 0x282828;

const shadesAmong = (tiles: readonly Tile[]): Shade[] => shadesOf(tiles.map(({ color }) => color));
const isWithin = ({ x, y }: Tile, [[left, right], [top, bottom]]: readonly Span[]): boolean =>
  x >= left && x < right && y >= top && y < bottom;

/** Undefined for any other picture. */
export function traceTiles(pixels: Pixels, invert: boolean | undefined): Tracing | undefined {
  for (const mosaic of mosaicsOf(pixels)) {
    const seam = commonSeam(mosaic);
    const part = seam === undefined ? seamlessPart(mosaic) : seamedPart(mosaic);
    const tracing = part && traceWithin(mosaic, part, invert, seam);
    if (tracing && (seam !== undefined || !hasWideFloor(tracing.maze))) return tracing;
  }
  return undefined;
}

/** The one color that parts every two like tiles; undefined if some are parted by another, as by a thin wall. */
function commonSeam({ tiles, spans }: Mosaic): Color | undefined {
  const [ground] = shadesAmong(tiles.filter(isSeamed));
  const isGround = (tile: Tile | undefined): boolean =>
    tile?.isPlain === true && ground !== undefined && distance(tile.color, ground.color) < SAME_COLOR / 2;
  const between = tiles.flatMap((tile, at) => {
    const [right, below] = isGround(tile) ? tile.seams : [];
    return [
      tiles[at + 1]?.y === tile.y && isGround(tiles[at + 1]) ? right : undefined,
      isGround(tiles[at + spans[0].length]) ? below : undefined,
    ];
  });
  const seams = between.filter((seam) => seam !== undefined).sort((a, b) => lightnessOf(a) - lightnessOf(b));
  if (seams.length < 3) return undefined;
  const seam = seams[seams.length >> 1];
  const contrast = distance(seam, ground.color);
  const others = seams.filter((each) => distance(each, seam) > Math.max(SAME_COLOR, 0.6 * contrast));
  const grains = tiles
    .filter(isGround)
    .map(({ grain }) => grain)
    .sort((a, b) => a - b);
  const standsOut = contrast > Math.max(SAME_COLOR / 3, 2 * grains[grains.length >> 1]);
  return standsOut && others.length <= seams.length / 20 ? seam : undefined;
}

const boundsOf = (tiles: readonly Tile[]): Span[] =>
  (['x', 'y'] as const).map((axis) =>
    tiles.reduce<Span>(
      ([from, to], tile) => [Math.min(from, tile[axis]), Math.max(to, tile[axis] + 1)],
      [Number.POSITIVE_INFINITY, 0],
    ),
  );

/** Tiles in the color of the seams cannot be seen to end. Short of the picture's edge, dark ones fence the rest. */
function seamedPart({ tiles, spans, fillsPicture }: Mosaic): Span[] | undefined {
  const part = boundsOf(tiles.filter(isSeamed));
  const inside = tiles.filter((tile) => isWithin(tile, part));
  if (shadesAmong(tiles.filter(isSeamed))[0].count < GROUND_SHARE * inside.length) return undefined;
  const [unseen] = shadesAmong(inside.filter((tile) => tile.isPlain && !isSeamed(tile)));
  if (!unseen || unseen.count < GROUND_SHARE * inside.length) return part;
  if (fillsPicture) return boundsOf(tiles);
  const [paper] = shadesAmong(tiles.filter((tile) => !isWithin(tile, part)));
  const isDark = ({ color }: Tile): boolean =>
    distance(color, unseen.color) < SAME_COLOR && lightnessOf(color) < 128;
  if (paper && distance(paper.color, unseen.color) >= SAME_COLOR)
    return boundsOf(tiles.filter((tile) => isSeamed(tile) || isDark(tile)));
  const fenced = part.map(
    ([from, to], axis): Span => [Math.max(0, from - 1), Math.min(spans[axis].length, to + 1)],
  );
  return boundsOf(tiles.filter((tile) => isWithin(tile, part) || (isWithin(tile, fenced) && isDark(tile))));
}

/** Without seams, only flawless tiles in more than two colors say more than their ink does. */
function seamlessPart({ tiles, fillsPicture }: Mosaic): Span[] | undefined {
  const paper = tiles[0].color;
  const drawn = boundsOf(tiles.filter(({ color }) => distance(color, paper) >= SAME_COLOR));
  const isMargin = !fillsPicture || (lightnessOf(paper) >= 128 && drawn.every(([from]) => from > 0));
  const part = isMargin ? drawn : boundsOf(tiles);
  const inside = tiles.filter((tile) => isWithin(tile, part));
  const hasThickSurround = !isMargin && drawn.every(([from]) => from > 1);
  const isDarkAround = isMargin && lightnessOf(paper) < 128;
  const isClear = inside.every(({ isFlawless }) => isFlawless) && shadesAmong(inside).length > 2;
  return isClear && !hasThickSurround && !isDarkAround ? part : undefined;
}

function traceWithin(
  mosaic: Mosaic,
  part: readonly Span[],
  invert: boolean | undefined,
  seam: Color | undefined,
): Tracing | undefined {
  const tiles = mosaic.tiles.filter((tile) => isWithin(tile, part));
  const [columns, rows] = mosaic.spans.map((spans, axis) => spans.slice(...part[axis]));
  const grounds = shadesAmong(tiles).filter(({ count }) => count >= Math.max(2, GROUND_SHARE * tiles.length));
  const isPlain = tiles.filter((tile) => !tile.isPlain).length <= 2 + tiles.length / 10;
  if (!isPlain || grounds.length < 2 || Math.min(columns.length, rows.length) < 2) return undefined;

  const maze = new Maze(createGrid('square', columns.length, rows.length), 'blocks');
  // A dull color is wall sooner than a vivid one that is as dark.
  const darkness = ({ color }: Shade): number => lightnessOf(color) + vividnessOf(color) / 2;
  const [darkest, lightest] = [0, -1].map(
    (end) => grounds.toSorted((a, b) => darkness(a) - darkness(b)).at(end) ?? grounds[0],
  );
  const rim = borderOf(maze).map((cell) => tiles[cell]);
  const [frame] = shadesAmong(rim);
  const isFramed = rim.length - frame.count < Math.min(5, rim.length / 6) && darkest.count > tiles.length / 4;
  const wall = invert === undefined ? (isFramed ? frame : darkest) : invert ? lightest : darkest;
  tiles.forEach(({ color }, cell) => {
    if (distance(color, wall.color) < SAME_COLOR) maze.ground[cell] = SOLID;
  });
  const hasRedStart = seam !== undefined && distance(wall.color, CS50_WALL) < 25 && lightnessOf(seam) < 128;
  return connectedShare(maze) < 0.3
    ? undefined
    : { maze, columns, rows, doubts: [], wallShare: 0.5, isSnug: true, hasRedStart };
}
