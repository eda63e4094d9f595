import type { Grid, Point } from '../../maze/grids/grid.ts';
import { type Edge, SheetGrid, UPSTAIRS } from '../../maze/grids/sheets.ts';
import { squareSide } from '../../maze/grids/square.ts';
import { beyondSide, linksOf, seamsOf } from '../../maze/links.ts';
import type { Maze } from '../../maze/maze.ts';
import { numberLines } from './digits.ts';

// What a space needs on paper besides its walls. Lengths are in cells.

const DIGIT_HEIGHT = 0.42;

/** The same number at both ends of each open link. A stair's has a chevron above or below it, for up or down. */
export function* linkMarks(maze: Maze): Generator<Point[]> {
  const { grid } = maze;
  for (const { number, isStair, ends } of linksOf(grid)) {
    if (!maze.passages(ends[0].cell).includes(ends[1].cell)) continue;
    for (const { cell, side } of ends) {
      if (!isStair) {
        yield* numberLines(number, beyondSide(grid, cell, side, 0.5), DIGIT_HEIGHT, 0.76);
        continue;
      }
      const [{ x, y }, down] = [grid.center(cell), side === UPSTAIRS ? -1 : 1];
      yield [-0.2, 0, 0.2].map((aside) => ({ x: x + aside, y: y + down * (aside === 0 ? 0.35 : 0.2) }));
      yield* numberLines(number, { x, y: y - down * 0.11 }, 0.9 * DIGIT_HEIGHT, 0.64);
    }
  }
}

/** Each floor's number, at its top left corner. */
export const floorNumbers = ({ sheets, floors }: Grid): Point[][] =>
  floors > 1
    ? sheets.flatMap(({ x, y }, floor) => numberLines(floor, { x: x - 0.62, y: y - 0.62 }, 0.8, 1))
    : [];

/** A tab is wide enough for glue on a large net, and for a link's number on a small one. */
export const tabDepth = ({ descriptor, height }: Grid): number =>
  descriptor.outline === 'net' ? Math.max(0.16 * height, Math.min(1, 0.3 * height)) : 0;

/** A tab for gluing on one edge of each seam of a net. */
export function tabsOf(grid: Grid): Point[][] {
  const depth = tabDepth(grid);
  if (!(grid instanceof SheetGrid) || depth === 0) return [];
  return seamsOf(grid).map(([edge]) => {
    const [from, to] = lineOf(grid, edge);
    const [dx, dy] = [Math.sign(to.x - from.x) * depth, Math.sign(to.y - from.y) * depth];
    return [from, { x: from.x + dx + dy, y: from.y + dy - dx }, { x: to.x - dx + dy, y: to.y - dy - dx }, to];
  });
}

/** Where a net is cut and folded: around each tab and each face. */
export function creasesOf(grid: Grid): Point[][] {
  if (tabDepth(grid) === 0) return [];
  return [
    ...tabsOf(grid),
    ...grid.sheets.flatMap((_, face) => [0, 1, 2, 3].map((side) => lineOf(grid, [face, side]))),
  ];
}

/** An edge of a square face, running clockwise. */
function lineOf({ sheets, height }: Grid, [face, side]: Edge): Point[] {
  return squareSide(0, 0, side).map(({ x, y }) => ({
    x: sheets[face].x + x * height,
    y: sheets[face].y + y * height,
  }));
}
