import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Board } from '../../timeline/board/board.ts';
import { CLEAR_CORNERS, GROUND, OPEN, SOLID_GROUND } from '../../timeline/board/look.ts';
import type { Palette } from '../colors/palette.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import { SMALLEST_ROUNDED } from '../surfaces/wall-style.ts';

/** No more cells than this meet at a corner, on any shape. */
const MOST_AROUND_CORNER = 6;

/**
 * Works out how the cells in sight join their neighbors, where their own walls do not say: between blocks, around
 * corners and at the border. It goes into their looks, so that a surface can draw each cell from its look alone.
 */
export function joinCells(scene: Scene, view: View, { look }: Palette): void {
  const { maze, board, showsGrid, hidesWalls } = scene;
  const hasCorridors = look === 'corridors';
  // A corridor has no border to make a gap in.
  if (maze.kind === 'walls')
    for (const { cell, side } of maze.openings) {
      const others = board.get(cell, OPEN) & ~(1 << side);
      update(board, cell, OPEN, others | (Number(!hasCorridors) << side));
    }
  if (view.scale < SMALLEST_ROUNDED) return;
  const cells = view.visibleCells();
  // Shut sides are what draws the faint grid between blocks, in the look of lines.
  if (maze.kind === 'blocks')
    for (const cell of cells) update(board, cell, OPEN, hasCorridors ? sidesToFloor(scene, cell) : 0);
  // A post is left at every corner to aim by, where walls are drawn or hidden.
  const keepsPosts = !hasCorridors || maze.grid.bridges || hidesWalls || (showsGrid && maze.kind === 'walls');
  for (const cell of cells) update(board, cell, CLEAR_CORNERS, keepsPosts ? 0 : clearCorners(scene, cell));
}

function update(board: Board, cell: Cell, field: typeof OPEN, value: number): void {
  if (board.get(cell, field) !== value) board.set(cell, field, value);
}

function sidesToFloor({ maze: { grid }, board }: Scene, cell: Cell): number {
  let sides = 0;
  for (let side = 0; side < grid.sideCount && board.get(cell, GROUND) < SOLID_GROUND; side++) {
    const next = grid.neighbor(cell, side);
    if (next !== NONE && board.get(next, GROUND) < SOLID_GROUND) sides |= 1 << side;
  }
  return sides;
}

/** A corner is clear if one can walk round it, through open sides, and come back. */
function clearCorners({ maze: { grid }, board: { looks } }: Scene, cell: Cell): number {
  let corners = 0;
  for (let first = 0; first < (grid.edgeCount ?? grid.sideCount); first++) {
    let here = cell;
    let side = first;
    for (let moves = 0; moves < MOST_AROUND_CORNER && looks[here] & (1 << side); moves++) {
      const out = grid.sideAfter(here, side);
      const next = looks[here] & (1 << out) ? grid.neighbor(here, out) : NONE;
      if (next === cell) corners |= 1 << first;
      if (next === cell || next === NONE) break;
      side = grid.sideFacing(next, here);
      here = next;
    }
  }
  return corners;
}
