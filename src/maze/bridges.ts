import { DisjointSets } from './disjoint-sets.ts';
import { type Cell, NONE } from './grids/grid.ts';
import { FLOOR, type Maze } from './maze.ts';

/**
 * Joins the separate pieces of a masked maze by turning short lines of absent cells into floor.
 * All pieces spread outward at the same pace, and wherever two that are not yet joined meet, the ways
 * back to both become a bridge.
 */
export function bridgePieces(maze: Maze): void {
  const { grid } = maze;
  const pieces = new DisjointSets(maze.cellCount);
  const cells = maze.cells();
  let pieceCount = cells.length;
  for (const cell of cells) {
    for (const next of maze.neighbors(cell)) if (next > cell && pieces.join(cell, next)) pieceCount--;
  }

  const cameFrom = new Int32Array(maze.cellCount).fill(NONE);
  const queue = new Int32Array(maze.cellCount);
  queue.set(cells);
  for (const cell of cells) cameFrom[cell] = cell;
  const pave = (end: Cell): void => {
    for (let cell = end; !maze.has(cell); cell = cameFrom[cell]) maze.ground[cell] = FLOOR;
  };

  for (let head = 0, tail = cells.length; pieceCount > 1; head++) {
    const cell = queue[head];
    for (let side = 0; side < grid.sideCount; side++) {
      const next = grid.neighbor(cell, side);
      if (next === NONE) continue;
      if (cameFrom[next] === NONE) {
        cameFrom[next] = cell;
        pieces.join(cell, next);
        queue[tail++] = next;
      } else if (pieces.join(cell, next)) {
        pieceCount--;
        pave(cell);
        pave(next);
      }
    }
  }
}
