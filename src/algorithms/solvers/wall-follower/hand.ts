import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Given } from '../../common/algorithm.ts';
import { choiceDial } from '../../common/dials.ts';

export const DIALS = {
  hand: choiceDial('Hand', { right: 'Right', left: 'Left' }, 'The hand that it keeps on the wall.'),
};

/** A shut side of the cell: the maze's border if it is there, else any wall. */
export function wallToTouch(maze: Maze, cell: Cell): number | undefined {
  const shut = maze.grid.sides(cell).filter((side) => maze.through(cell, side) === NONE);
  return shut.find((side) => maze.neighbor(cell, side) === NONE) ?? shut[0];
}

/** The ways out, sweeping from the side behind the walker past its hand. */
export function waysPastHand({ maze, dials }: Given<typeof DIALS>, cell: Cell, behind: number): Cell[] {
  const { sideCount } = maze.grid;
  const sweep = dials.hand === 'left' ? 1 : sideCount - 1;
  const ways: Cell[] = [];
  for (let turn = 1; turn <= sideCount; turn++) {
    const next = maze.through(cell, (behind + turn * sweep) % sideCount);
    if (next !== NONE) ways.push(next);
  }
  return ways;
}
