import { connectedShare } from '../../maze/areas.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { FLOOR, type Maze, SOLID } from '../../maze/maze.ts';
import { borderOf } from '../common/place-ends.ts';
import type { ColorRoles } from './color-roles.ts';
import {
  type Color,
  colorAt,
  distance,
  lightnessOf,
  nearestAmong,
  SAME_COLOR,
  shadesOf,
  vividnessOf,
} from './colors.ts';
import type { Pixels } from './ink.ts';
import type { Speck } from './specks.ts';
import type { Tracing } from './tracing.ts';

/** The cells that have one color in their middle. */
export interface Patch {
  readonly color: Color;
  readonly cells: readonly Cell[];
}

/** More cells than this in one color are a route or a background, and no mark. */
export const MOST_MARKED_CELLS = 4;
const SAMPLES_A_SIDE = 24;

/**
 * Groups cells by the color in their middle, the largest patch first. A cell with a speck has the speck's
 * color, unless its middle is vivid already.
 */
export function patchesOf(
  pixels: Pixels,
  { maze, columns, rows }: Tracing,
  specks: readonly Speck[],
): Patch[] {
  const [xs, ys] = [columns, rows].map((spans, axis) =>
    spans.map(([from, to]) =>
      Math.max(0, Math.min((axis === 0 ? pixels.width : pixels.height) - 1, Math.floor((from + to) / 2))),
    ),
  );
  const colors = new Int32Array(maze.cellCount).map((_, cell) =>
    colorAt(pixels, ys[maze.grid.row(cell)] * pixels.width + xs[maze.grid.column(cell)]),
  );
  for (const { cell, color } of specks)
    if (vividnessOf(color) > vividnessOf(colors[cell]) + SAME_COLOR / 2) colors[cell] = color;
  const patches = shadesOf(colors).map(({ color }) => ({ color, cells: [] as Cell[] }));
  const nearest = nearestAmong(patches.map(({ color }) => color));
  for (let cell = 0; cell < colors.length; cell++) patches[nearest(colors[cell])].cells.push(cell);
  return patches.filter(({ cells }) => cells.length > 0);
}

export function isWallPatch({ ground }: Maze, { cells }: Patch): boolean {
  let lead = 0;
  for (let i = 0; i < cells.length; i++) lead += ground[cells[i]] === FLOOR ? -1 : 1;
  return lead > 0;
}

/** Marks and tints may be dark enough to have passed for blocks. This clears them, and does as the user says. */
export function settleBlocks(maze: Maze, patches: readonly Patch[], roles: ColorRoles): void {
  const [wall, ...darker] = patches
    .filter((patch) => isWallPatch(maze, patch))
    .sort((a, b) => rimShare(maze, b) - rimShare(maze, a));
  const tints = darker.filter((patch) => isTint(maze, patch, wall));
  for (const patch of patches) {
    const wasWall = isWallPatch(maze, patch);
    const isWall = roles.isWall(patch.color, wasWall && !tints.includes(patch));
    if (isWall !== wasWall) for (const cell of patch.cells) maze.ground[cell] = isWall ? SOLID : FLOOR;
  }
}

function rimShare(maze: Maze, { cells }: Patch): number {
  const rim = new Set(borderOf(maze));
  return cells.filter((cell) => rim.has(cell)).length / rim.size;
}

function isTint(maze: Maze, patch: Patch, wall: Patch): boolean {
  if (distance(patch.color, wall.color) < 2 * SAME_COLOR) return false;
  if (patch.cells.length <= MOST_MARKED_CELLS) return vividnessOf(patch.color) > 100;
  // Inner walls in a color of their own leave nothing inside the frame when they go.
  const innerWalls = wall.cells.length - rimShare(maze, wall) * borderOf(maze).length;
  if (innerWalls < maze.cellCount / 10 || rimShare(maze, patch) > 0.15) return false;
  const [alone, cleared] = [maze.clone(), maze.clone()];
  alone.ground.fill(SOLID);
  for (const cell of patch.cells) alone.ground[cell] = cleared.ground[cell] = FLOOR;
  return connectedShare(alone) > 0.5 || connectedShare(cleared) > connectedShare(maze) + 0.05;
}

/** The colors of a cell on a fine grid, row by row. */
function colorsIn(pixels: Pixels, { maze, columns, rows }: Tracing, cell: Cell): Color[][] {
  const placesIn = ([from, to]: readonly number[], limit: number): number[] =>
    Array.from({ length: SAMPLES_A_SIDE }, (_, i) =>
      Math.max(0, Math.min(limit - 1, Math.floor(from + ((i + 0.5) * (to - from)) / SAMPLES_A_SIDE))),
    );
  const xs = placesIn(columns[maze.grid.column(cell)], pixels.width);
  return placesIn(rows[maze.grid.row(cell)], pixels.height).map((y) =>
    xs.map((x) => colorAt(pixels, y * pixels.width + x)),
  );
}

/** An arrow or a triangle, unlike a disc or a square, is not the same when it is turned half round. */
export function isPointing(pixels: Pixels, tracing: Tracing, { color, cells }: Patch): boolean {
  // At the very edge, a wall of a like color may reach in.
  const marked = colorsIn(pixels, tracing, cells[0])
    .slice(1, -1)
    .map((row) => row.slice(1, -1).map((each) => distance(each, color) < 2 * SAME_COLOR));
  const points = marked.flatMap((row, y) => row.flatMap((isMarked, x) => (isMarked ? [[x, y]] : [])));
  // A dot of a few pixels has no shape to speak of.
  if (points.length < SAMPLES_A_SIDE) return false;
  const [acrossSum, downSum] = [0, 1].map((axis) => {
    const places = points.map((point) => point[axis]);
    return Math.min(...places) + Math.max(...places);
  });
  return points.filter(([x, y]) => !marked[downSum - y][acrossSum - x]).length > 0.27 * points.length;
}

/** Tells whether a cell shows the chessboard of a finishing flag. */
export function isCheckered(pixels: Pixels, tracing: Tracing, cell: Cell): boolean {
  const light = colorsIn(pixels, tracing, cell).map((row) => row.map((color) => lightnessOf(color) > 128));
  const changes = (dx: number, dy: number): number =>
    light.flatMap((row, y) => row.filter((isLight, x) => (light[y + dy]?.[x + dx] ?? isLight) !== isLight))
      .length;
  return Math.min(changes(1, 0), changes(0, 1)) > 1.7 * SAMPLES_A_SIDE;
}
