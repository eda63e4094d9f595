import type { Cell, Grid, Point } from './grids/grid.ts';
import { type Joint, SheetGrid, UPSTAIRS } from './grids/sheets.ts';
import { stairsOf } from './stairs.ts';

/** A way between two neighbors that lie apart in the flat drawing. Both of its ends are labelled with its number. */
export interface Link {
  readonly number: number;
  readonly isStair: boolean;
  readonly ends: readonly { readonly cell: Cell; readonly side: number }[];
}

/** The joints whose two edges lie apart in the flat drawing. */
export function seamsOf(grid: SheetGrid): Joint[] {
  return grid.joints.filter(([edge]) => {
    const cell = grid.cellOnEdge(edge, 0);
    return grid.isLink(cell, grid.neighbor(cell, edge[1]));
  });
}

/** All of a grid's links, open or shut: the stairs, and then those along each seam. */
export function linksOf(grid: Grid): Link[] {
  if (!(grid instanceof SheetGrid)) return [];
  const stairs = Array.from(stairsOf(grid), (cell) => ({ cell, side: UPSTAIRS }));
  const overSeams = seamsOf(grid).flatMap(([edge]) =>
    Array.from({ length: grid.lengthOfEdge(edge) }, (_, i) => ({
      cell: grid.cellOnEdge(edge, i),
      side: edge[1],
    })),
  );
  return [...stairs, ...overSeams].map(({ cell, side }, i) => {
    const other = grid.neighbor(cell, side);
    const ends = [
      { cell, side },
      { cell: other, side: grid.sideFacing(other, cell) },
    ];
    return { number: i + 1, isStair: side === UPSTAIRS, ends };
  });
}

/** The point that lies a distance outside the middle of a square cell's edge. */
export function beyondSide(grid: Grid, cell: Cell, side: number, distance: number): Point {
  const [center, middle] = [grid.center(cell), grid.sideMiddle(cell, side)];
  return {
    x: middle.x + 2 * distance * (middle.x - center.x),
    y: middle.y + 2 * distance * (middle.y - center.y),
  };
}
