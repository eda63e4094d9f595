/*
 * Recursive division: begin with an empty room, cut it in two with a wall that has one gap, and do the
 * same to both halves. A stack of chambers stands in for the recursion.
 *
 * Bias: long straight walls and boxes within boxes; each gap is a bottleneck.
 * Cost: about two steps per cell.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { build } from '../carve.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'wall', 'gap');

export function* division({ maze, walls, random, make }: Building): Steps {
  // A chamber goes by its top left cell.
  const chambers = make.stack('chambers');
  const farCorners = make.numbers('farCorners');

  /** Returns its corner if it is wide enough to cut. */
  function push(corner: Cell, farCorner: Cell): Cell[] {
    if (Math.min(...sizeBetween(maze, corner, farCorner)) === 1) return [];
    chambers.push(corner);
    farCorners.set(corner, farCorner);
    return [corner];
  }

  push(0, maze.cellCount - 1);
  while (chambers.size > 0) {
    const corner = chambers.pop();
    const farCorner = farCorners.get(corner);
    yield { type: 'chamber-pick', line: LINE.take, from: corner, to: farCorner, removed: [corner] };

    // The wall cuts the longer dimension. `across` steps through the wall, and `along` beside it.
    const [width, height] = sizeBetween(maze, corner, farCorner);
    const upright = width === height ? random.chance(0.5) : width > height;
    const [across, along, depth, length] = upright
      ? [1, maze.width, width, height]
      : [maze.width, 1, height, width];
    const beyond = corner + (1 + random.below(depth - 1)) * across;
    const end = beyond + (length - 1) * along;
    const door = beyond + random.below(length) * along;
    for (let cell = beyond; cell <= end; cell += along)
      if (cell !== door) yield build(walls, cell - across, cell, LINE.wall);

    const added = [...push(beyond, farCorner), ...push(corner, end - across)];
    yield { type: 'wall-keep', line: LINE.gap, from: door - across, to: door, added };
  }
}

export const sizeBetween = (
  { grid }: Maze,
  corner: Cell,
  farCorner: Cell,
): [width: number, height: number] => [
  grid.column(farCorner) - grid.column(corner) + 1,
  grid.row(farCorner) - grid.row(corner) + 1,
];
