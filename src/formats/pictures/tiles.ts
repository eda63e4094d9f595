import { connectedShare, hasWideFloor } from '../../maze/areas.ts';
import type { ColorRoles } from './color-roles.ts';
import { type Color, distance, lightnessOf, SAME_COLOR, type Shade, shadesOf } from './colors.ts';
import { BOTH_AXES, type Span } from './frame.ts';
import type { Pixels } from './ink.ts';
import { isSeamed, isSeamedWithin, type Mosaic, mosaicsOf, type Tile } from './mosaic.ts';
import type { Tracing } from './tracing.ts';
import { type Coloring, coloringsOf, GROUND_SHARE, isCs50Wall } from './wall-color.ts';

// Many programs draw each block as a tile of one color, often with a seam around it. Seams look like thin
// walls, and tints like blocks, so such a picture is read by its colors and not by its ink.

/** With a smaller lead over the next reading, the wall's color is said to be assumed. */
const CLEAR_LEAD = 3.5;
/** A start, a goal and a walker. More tiles with a color of their own are the buttons or lettering of a window. */
const MOST_MARKS = 3;
/** A mark at least this many pixels wide is taken for a cell, and not for a dot. */
const LARGER_THAN_A_DOT = 7.5;
/** Fewer seamed tiles than this may lie close together by chance. */
const FEWEST_IN_CORE = 36;

const shadesAmong = (tiles: readonly Tile[]): Shade[] => shadesOf(tiles.map(({ color }) => color));
const isWithin = ({ x, y }: Tile, [[left, right], [top, bottom]]: readonly Span[]): boolean =>
  x >= left && x < right && y >= top && y < bottom;

export interface TileTracing extends Tracing {
  readonly wall: Color;
  readonly floor: Color;
  /** True if another color would have made nearly as good a wall. */
  readonly isClose: boolean;
}

/** Traces a picture of colored tiles; returns undefined for any other picture. */
export function traceTiles(
  pixels: Pixels,
  roles: ColorRoles,
  invert: boolean | undefined,
): TileTracing | undefined {
  const isTold = roles.has('wall') || roles.has('floor');
  for (const mosaic of mosaicsOf(pixels)) {
    const seam = commonSeam(mosaic);
    const part = seam === undefined ? seamlessPart(mosaic) : seamedPart(mosaic);
    if (!part) continue;
    const [best, next] = readingsOf(mosaic, part, seam === undefined, roles, invert);
    if (!best || (!isTold && connectedShare(best.maze) < 0.3)) continue;
    // Thick thin walls are tiles too, around cells of several. A mark of a single tile shows that it is a cell.
    const marks = shadesAmong(mosaic.tiles).filter(({ count }) => count === 1).length;
    const [from, to] = best.columns[0];
    const isCellSized =
      seam !== undefined || (marks > 0 && marks <= MOST_MARKS && to - from >= LARGER_THAN_A_DOT);
    if (!isCellSized && hasWideFloor(best.maze)) continue;
    return {
      ...best,
      doubts: [],
      wallShare: 0.5,
      isSnug: true,
      hasRedStart: seam !== undefined && lightnessOf(seam) < 128 && [best.wall, best.floor].some(isCs50Wall),
      isClose: next !== undefined && best.points - next.points < CLEAR_LEAD,
    };
  }
  return undefined;
}

/** The ways to read part of a mosaic as a maze, the likeliest first. */
function readingsOf(
  mosaic: Mosaic,
  part: readonly Span[],
  mayHaveMargin: boolean,
  roles: ColorRoles,
  invert: boolean | undefined,
): (Coloring & Pick<Tracing, 'columns' | 'rows'>)[] {
  const within = (bounds: readonly Span[]): ReturnType<typeof readingsOf> => {
    const tiles = mosaic.tiles.filter((tile) => isWithin(tile, bounds));
    const [columns, rows] = mosaic.spans.map((spans, axis) => spans.slice(...bounds[axis]));
    const size = { width: columns.length, height: rows.length };
    const isPlain = tiles.filter((tile) => !tile.isPlain).length <= 2 + tiles.length / 10;
    if (!isPlain || Math.min(size.width, size.height) < 2) return [];
    const colors = tiles.map(({ color }) => color);
    return coloringsOf(colors, size, roles, invert).map((coloring) => ({ ...coloring, columns, rows }));
  };
  // A margin of just one tile all round may be the outer wall.
  const mayBeFrame =
    mayHaveMargin &&
    mosaic.fillsPicture &&
    part.every(([from, to], axis) => from === 1 && to === mosaic.spans[axis].length - 1);
  const isMarginWall = ({ wall }: Coloring): boolean => distance(wall, mosaic.tiles[0].color) < SAME_COLOR;
  const readings = mayBeFrame
    ? [
        ...within(part).filter((each) => !isMarginWall(each)),
        ...within(boundsOf(mosaic.tiles)).filter(isMarginWall),
      ]
    : within(part);
  return readings.sort((a, b) => b.points - a.points);
}

/** The one color that parts every two like tiles; undefined if some are parted by another, as by a thin wall. */
function commonSeam({ tiles, spans }: Mosaic): Color | undefined {
  const [ground] = shadesAmong(tiles.filter(isSeamed));
  // The margins of a page often have the ground's color, and no seams.
  const core = coreOf(tiles.filter(isSeamed));
  const isGround = (tile: Tile | undefined): boolean =>
    tile?.isPlain === true &&
    (!core || isWithin(tile, core)) &&
    ground !== undefined &&
    distance(tile.color, ground.color) < SAME_COLOR / 2;
  const seamsBetween = (areAlike: (tile: Tile, next: Tile | undefined) => boolean): Color[] =>
    tiles
      .flatMap((tile, at) => [
        tiles[at + 1]?.y === tile.y && areAlike(tile, tiles[at + 1]) ? tile.seams[0] : undefined,
        areAlike(tile, tiles[at + spans[0].length]) ? tile.seams[1] : undefined,
      ])
      .filter((seam) => seam !== undefined)
      .sort((a, b) => lightnessOf(a) - lightnessOf(b));
  const inGround = seamsBetween((tile, next) => isGround(tile) && isGround(next));
  // In a tiny maze, one color has too few pairs of neighbors to go by.
  const seams =
    inGround.length < 3 && tiles.every(isSeamed)
      ? seamsBetween((tile, next) => tile.color === next?.color)
      : inGround;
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

/** A legend or a button can pass for a few seamed tiles. This is where the rest lie, if they are many and close together. */
function coreOf(seamed: readonly Tile[]): Span[] | undefined {
  const core = (['x', 'y'] as const).map((axis): Span => {
    const counts: number[] = [];
    for (const tile of seamed) counts[tile[axis]] = (counts[tile[axis]] ?? 0) + 1;
    const most = counts.reduce((a, b) => Math.max(a, b), 0);
    const isFull = (count = 0): boolean => count > most / 3;
    return [counts.findIndex((count) => isFull(count)), counts.findLastIndex((count) => isFull(count)) + 1];
  });
  const area = core.reduce((product, [from, to]) => product * (to - from), 1);
  return seamed.filter((tile) => isWithin(tile, core)).length > Math.max(FEWEST_IN_CORE, 0.7 * area)
    ? core
    : undefined;
}

/** The columns and rows that have seams. Many grids lack their very last line, and noise can fake a few seams in a margin. */
function ruledPart(tiles: readonly Tile[], width: number): Span[] {
  const bounds = coreOf(tiles.filter(isSeamed)) ?? boundsOf(tiles.filter(isSeamed));
  const [ground] = shadesAmong(tiles.filter(isSeamed));
  return BOTH_AXES.map((axis) => {
    const [[from, to], [first, end]] = [bounds[axis], bounds[1 - axis]];
    const tilesIn = (line: number): Tile[] =>
      Array.from(
        { length: end - first },
        (_, i) => tiles[axis === 0 ? (first + i) * width + line : line * width + first + i],
      ).filter((tile) => (axis === 0 ? tile?.x : tile?.y) === line);
    const isRuled = (line: number): boolean =>
      tilesIn(line).filter((tile) => isSeamedWithin(tile, axis)).length > Math.max(2, (end - first) / 3);
    const isBare = (line: number): boolean =>
      tilesIn(line).filter(
        (tile) => distance(tile.color, ground.color) < SAME_COLOR && !isSeamedWithin(tile, axis),
      ).length > Math.max(2, 0.8 * (end - first));
    return [
      isRuled(from - 1) ? from - 1 : from + Number(isBare(from)),
      isRuled(to) ? to + 1 : to - Number(isBare(to - 1)),
    ];
  });
}

/** Tiles in the color of the seams cannot be seen to end. Short of the picture's edge, dark ones fence the rest. */
function seamedPart({ tiles, spans, fillsPicture }: Mosaic): Span[] | undefined {
  const part = ruledPart(tiles, spans[0].length);
  const inside = tiles.filter((tile) => isWithin(tile, part));
  if (shadesAmong(tiles.filter(isSeamed))[0].count < GROUND_SHARE * inside.length) return undefined;
  // One line without seams may be a corridor along the side. If it is a margin, it is cut off with the surround.
  const isNearlyAll = part.every(([from, to], axis) => from <= 1 && to >= spans[axis].length - 1);
  if (fillsPicture && isNearlyAll) return boundsOf(tiles);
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
