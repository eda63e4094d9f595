/*
 * The binary tree: every cell opens to one of the neighbors that come before it, which on a square grid
 * means up or left.
 *
 * Bias: the strongest. The top row and the left column are corridors, and everything drains to their corner.
 * Cost: one step per cell, and it needs to remember nothing.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';

export const LINE = linesNamed('loop', 'pick', 'carve');

export const earlierNeighbors = (maze: Maze, cell: Cell): Cell[] =>
  maze.neighbors(cell).filter((next) => next < cell);

export function* binaryTree({ maze, walls, random, make }: Building): Steps {
  const inMaze = make.set('inMaze');
  inMaze.add(0);

  for (let cell = 1; cell < maze.cellCount; cell++) {
    const next = random.pick(earlierNeighbors(maze, cell));
    inMaze.add(cell);
    yield carve(walls, cell, next, LINE.carve);
  }
}
