import { crossingsOf } from '../../maze/crossings.ts';
import { NONE, type Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { runs } from './wall-lines.ts';

/*
 * Between single lines a bridge would look like a dead end. So on paper a woven maze's passages are ribbons, each with
 * its own two edges.
 *
 * The drawing is cut into tiles, as a maze of blocks is: a wide one for each cell, and narrow ones for the walls and
 * posts around it. Tiles in line are drawn together.
 */

/** The distance from a ribbon's middle to its edge, in cells. */
export const HALF_RIBBON = 0.34;
const HALF_GAP = 0.5 - HALF_RIBBON;
const SHADOW_DEPTH = 0.18;

/** A tile outside the maze is 0. */
const [GAP, RIBBON] = [1, 2];
/** The steps from a cell's tile toward each of its sides. */
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Where a tile begins along either axis, in cells. */
const startOf = (tile: number): number => (tile >> 1) + (tile % 2 === 0 ? -HALF_GAP : HALF_GAP);

/** The tiles, read along the rows or along the columns. */
interface Direction {
  readonly lines: number;
  readonly length: number;
  at(line: number, along: number): number;
  point(line: number, along: number): Point;
}

function tilesOf(maze: Maze): [rows: Direction, columns: Direction] {
  const { grid } = maze;
  const [width, height] = [2 * maze.width + 1, 2 * maze.height + 1];
  const tiles = new Uint8Array(width * height);
  const tileOf = (cell: number, side = NONE): number =>
    (2 * grid.row(cell) + 1 + (STEPS[side]?.[1] ?? 0)) * width +
    2 * grid.column(cell) +
    1 +
    (STEPS[side]?.[0] ?? 0);
  const cells = maze.cells();
  for (const cell of cells)
    for (const row of [-width, 0, width]) tiles.fill(GAP, tileOf(cell) + row - 1, tileOf(cell) + row + 2);
  for (const cell of cells) {
    tiles[tileOf(cell)] = RIBBON;
    const sides = maze.open[cell] | grid.tunnelSides(cell);
    for (let side = 0; side < STEPS.length; side++)
      if (sides & (1 << side)) tiles[tileOf(cell, side)] = RIBBON;
  }
  for (const { cell, side } of maze.openings) tiles[tileOf(cell, side)] = RIBBON;
  const at = (x: number, y: number): number => tiles[y * width + x];
  return [
    {
      lines: height,
      length: width,
      at: (y, x) => at(x, y),
      point: (y, x) => ({ x: startOf(x), y: startOf(y) }),
    },
    { lines: width, length: height, at, point: (x, y) => ({ x: startOf(x), y: startOf(y) }) },
  ];
}

/** Where a ribbon meets a gap, and the sides of each bridge. */
export function* ribbonEdges(maze: Maze): Generator<Point[]> {
  for (const { lines, length, at, point } of tilesOf(maze)) {
    for (let line = 1; line < lines; line++) {
      const isEdge = (along: number): boolean => at(line - 1, along) + at(line, along) === GAP + RIBBON;
      for (const [from, to] of runs(length, isEdge)) yield [point(line, from), point(line, to)];
    }
  }
  for (const [first, second] of bridgeShadows(maze)) yield [first, second];
}

/** The ground between the ribbons. The rectangles overlap at the posts, and all run clockwise. */
export function* ribbonGaps(maze: Maze): Generator<Point[]> {
  const [rows, columns] = tilesOf(maze);
  for (const { lines, length, at, point } of [rows, columns]) {
    for (let line = 0; line < lines; line += 2) {
      for (const [from, to] of runs(length, (along) => at(line, along) === GAP)) {
        // A post is drawn with its wall, and only one that stands alone is drawn by itself.
        const isAlone = at === rows.at && at(line - 1, from) !== GAP && at(line + 1, from) !== GAP;
        const [near, far] = [point(line, from), point(line + 1, to)];
        if (to - from > 1 || isAlone) yield [near, { x: far.x, y: near.y }, far, { x: near.x, y: far.y }];
      }
    }
  }
}

/** What a bridge casts on the ribbon under it. The first two corners of each lie on the bridge's side. */
export function* bridgeShadows({ grid }: Maze): Generator<Point[]> {
  for (const cell of crossingsOf(grid)) {
    const { x, y } = grid.center(cell);
    for (const [dx, dy] of STEPS.filter((_, side) => grid.tunnelSides(cell) & (1 << side))) {
      const corner = (out: number, along: number): Point => ({
        x: x + dx * out - dy * along,
        y: y + dy * out + dx * along,
      });
      const far = HALF_RIBBON + SHADOW_DEPTH;
      yield [
        corner(HALF_RIBBON, -HALF_RIBBON),
        corner(HALF_RIBBON, HALF_RIBBON),
        corner(far, HALF_RIBBON),
        corner(far, -HALF_RIBBON),
      ];
    }
  }
}
