/*
 * Origin Shift: begin with any perfect maze in which every cell points toward one cell, the origin.
 * Point the origin at a random neighbor and make that neighbor the origin, dropping its own arrow.
 * The maze is perfect after every shift, so it can keep changing while someone is inside it.
 *
 * Bias: it fades as the origin wanders; cells that it never reaches keep the first maze's straight lines.
 * Cost: as many shifts as you like; here a fixed number per cell.
 */

import { Tree } from '../../../containers/tree.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { GRAIN } from '../../common/leaning.ts';
import { build, carve } from '../carve.ts';
import { allAround, anyCell } from '../walking.ts';

export const LINE = linesNamed('firstMaze', 'loop', 'point', 'shift', 'dropArrow');
export const KEEPS = { arrows: Tree };
export const DIALS = GRAIN;
export const SHIFTS_PER_CELL = 12;

export default function* originShift(building: Building<typeof KEEPS, typeof DIALS>): Steps {
  const { maze, walls, choose, dials, arrows } = building;
  const cells = maze.cells();

  let origin = anyCell(building);
  const parents = shortestWaysTo(maze, origin);
  for (const cell of cells) {
    arrows.point(cell, parents[cell]);
    if (cell !== origin) walls.remove(cell, parents[cell]);
  }
  yield { type: 'tree', line: LINE.firstMaze, cell: origin, parents, count: cells.length };

  // With a grain the origin goes to and fro more, and needs longer to get everywhere.
  const shifts = SHIFTS_PER_CELL * (1 + 2 * Math.abs(dials.grain)) * (cells.length - 1);
  for (let shift = 0; shift < shifts; shift++) {
    const from = origin;
    origin = choose.way(from, allAround(building, from));
    const dropped = arrows.parentOf(origin);
    arrows.point(from, origin);
    if (dropped !== from) yield carve(walls, from, origin, LINE.point);

    arrows.point(origin, NONE);
    if (dropped !== from) yield build(walls, origin, dropped, LINE.dropArrow);
    else yield { type: 'wander', line: LINE.point, from, to: origin };
  }
}

/** Gives each cell's next cell on a shortest way to the origin. */
function shortestWaysTo(maze: Maze, origin: Cell): Int32Array {
  const parents = new Int32Array(maze.cellCount).fill(NONE);
  const queue = [origin];
  for (const cell of queue) {
    for (const next of maze.neighbors(cell)) {
      if (next === origin || parents[next] !== NONE) continue;
      parents[next] = cell;
      queue.push(next);
    }
  }
  return parents;
}
