import { connectedShare } from '../../maze/areas.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import type { Size } from '../../maze/grids/grid.ts';
import { Maze, SOLID } from '../../maze/maze.ts';
import { hasFrame, joins } from '../blocks/wall-evidence.ts';
import { gapsOf } from '../common/place-ends.ts';
import { CLOCKWISE } from '../walls/wall-bits.ts';
import { MOST_MARKED_CELLS } from './cell-colors.ts';
import type { ColorRoles } from './color-roles.ts';
import { type Color, distance, lightnessOf, SAME_COLOR, shadesOf, vividnessOf } from './colors.ts';

/** A way to read a field of colored tiles. */
export interface Coloring {
  readonly maze: Maze;
  readonly wall: Color;
  /** The likeliest of the other grounds. */
  readonly floor: Color;
  readonly points: number;
}

/** A color that covers this share of the tiles is a kind of ground, and no mark. */
export const GROUND_SHARE = 0.06;
const DULL = 60;
const DARK_CUSTOM = 2;
const [SOUND_FRAME, BROKEN_FRAME] = [8, 1.5];

/** Harvard's CS50 draws its walls in this gray, and its floor, route and explored cells in these. */
const CS50_WALL = 0x282828;
const CS50_FLOORS = [0xedf0fc, 0xdceb71, 0xd46155];
export const isCs50Wall = (color: Color): boolean => distance(color, CS50_WALL) < 25;
const isCs50Floor = (color: Color): boolean => CS50_FLOORS.some((floor) => distance(color, floor) < 12);

/** A reading for each color that may be the wall, given the color of each tile. */
export function coloringsOf(
  colors: readonly Color[],
  size: Size,
  roles: ColorRoles,
  invert: boolean | undefined,
): Coloring[] {
  const shades = shadesOf(colors);
  const isCs50 = shades.some(({ color }) => isCs50Floor(color));
  const grounds = shades
    .filter(
      ({ color, count }) =>
        count >= Math.max(2, GROUND_SHARE * colors.length) ||
        (count > MOST_MARKED_CELLS && vividnessOf(color) < DULL) ||
        (isCs50 && isCs50Wall(color)),
    )
    .map(({ color }) => color);
  if (grounds.length < 2) return [];
  // A dull color is wall or floor sooner than a vivid one of the same tone, which is more likely a tint.
  const extreme = (among: readonly Color[], sign: number): Color =>
    among.reduce((a, b) =>
      sign * (lightnessOf(a) - lightnessOf(b)) >= (vividnessOf(a) - vividnessOf(b)) / 2 ? a : b,
    );
  const besides = (color: Color): Color[] => grounds.filter((other) => other !== color);
  const dark = extreme(grounds, -1);
  const light = extreme(besides(dark), 1);
  const isMark = (color: Color): boolean => grounds.every((ground) => distance(ground, color) >= SAME_COLOR);
  const isTint = colors.map((color) => [dark, light].every((main) => distance(main, color) >= SAME_COLOR));
  const coloringOf = (wall: Color): Coloring => {
    const maze = new Maze(createGrid('square', size.width, size.height), 'blocks');
    colors.forEach((color, cell) => {
      if (distance(color, wall) < SAME_COLOR) maze.ground[cell] = SOLID;
    });
    const framing = framingOf(maze, (cell) => isMark(colors[cell]));
    const floor = wall === dark ? light : dark;
    const points =
      10 * connectedShare(maze) +
      framing +
      6 * walledShareOfTints(maze, isTint) +
      DARK_CUSTOM * Number(wall === dark);
    return { maze, wall, floor, points };
  };

  const named = grounds.find((color) => roles.of(color) === 'wall');
  const known =
    invert === undefined ? (isCs50 && isCs50Wall(dark) ? dark : undefined) : invert ? light : dark;
  const unnamed = grounds.filter((color) => !roles.of(color));
  const settled = named ?? unnamed.find((color) => color === known);
  if (settled !== undefined) return [coloringOf(settled)];
  // Without a tint the floor always hangs together, so a tint is wall only if it draws a frame.
  const likely = unnamed
    .map(coloringOf)
    .filter(({ wall, maze }) => [dark, light].includes(wall) || hasFrame(maze));
  return likely.length > 0 ? likely : [coloringOf(unnamed[0] ?? dark)];
}

/** A search spreads until walls stop it. From 0 to 1: how much of the edge of the tints is wall, if there are many. */
function walledShareOfTints(maze: Maze, isTint: readonly boolean[]): number {
  const tinted = isTint.flatMap((is, cell) => (is && maze.isFloor(cell) ? [cell] : []));
  const around = tinted
    .flatMap((cell) => CLOCKWISE.map((side) => maze.grid.neighbor(cell, side)))
    .filter((cell) => isTint[cell] === false);
  const share = around.filter((cell) => !maze.isFloor(cell)).length / Math.max(1, around.length);
  return share * Math.min(1, (3 * tinted.length) / maze.cellCount);
}

/** The rim of a frameless maze is a frame in its negative, but seldom a closed one or one with a way through. */
function framingOf(maze: Maze, isMarked: (cell: number) => boolean): number {
  if (!hasFrame(maze)) return 0;
  const gaps = gapsOf(maze);
  // A mark inside may be all that joins the pieces of a negative.
  const hasInnerMark = maze.ground.some((_, cell) => !gaps.includes(cell) && isMarked(cell));
  const leadsThrough = gaps.length === 2 && !hasInnerMark && joins(maze, gaps[0], [gaps[1]]);
  return gaps.length === 0 || leadsThrough ? SOUND_FRAME : BROKEN_FRAME;
}
