/*
 * Prim's algorithm, in its frontier form: keep the cells that touch the maze, and attach one of them at
 * random until none is left.
 *
 * Bias: strong. Passages radiate from the first cell, with very many short dead ends.
 * Cost: at most two steps per cell.
 */

import { Bag } from '../../../containers/bag.ts';
import { CellSet } from '../../../containers/cell-set.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Building, type Deciding, linesNamed, type Steps } from '../../common/algorithm.ts';
import { GRAIN } from '../../common/leaning.ts';
import { carve } from '../carve.ts';
import { anyCell, drawAndAttach, visitedAround } from '../walking.ts';

export const LINE = linesNamed('plant', 'loop', 'take', 'attach', 'grow');
export const KEEPS = { inMaze: CellSet, frontier: Bag };
export const DIALS = GRAIN;

export default function* prim(building: Building<typeof KEEPS>): Steps {
  const { maze, walls, inMaze, frontier } = building;

  /** Adds a cell's new neighbors to the frontier, and returns false if there are none. */
  function growFrontier(cell: Cell): boolean {
    const fresh = maze.neighbors(cell).filter((next) => !inMaze.has(next) && !frontier.has(next));
    for (const next of fresh) frontier.add(next);
    return fresh.length > 0;
  }

  const first = anyCell(building);
  inMaze.add(first);
  growFrontier(first);
  yield { type: 'plant', line: LINE.plant, cell: first };

  while (frontier.size > 0) {
    const { from, cell } = nextAttachment(building);
    frontier.remove(cell);
    inMaze.add(cell);
    yield carve(walls, from, cell, LINE.attach);

    if (growFrontier(cell)) yield { type: 'cell-pick', line: LINE.grow, cell };
  }
}

type Now = Deciding<typeof KEEPS>;

/** A frontier cell, and the cell of the maze from which it is attached. */
export const nextAttachment = (now: Now): { from: Cell; cell: Cell } =>
  drawAndAttach(now.choose, now.frontier, (cell) => visitedAround(now, cell));
