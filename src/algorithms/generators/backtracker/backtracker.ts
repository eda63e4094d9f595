/*
 * The backtracker: carve into a random unvisited neighbor for as long as there is one, then step back
 * until there is. It is a depth-first search with a stack in place of recursion.
 *
 * Bias: long winding corridors and few dead ends.
 * Cost: two steps per cell; the stack can hold a third of the maze.
 */

import { CellSet } from '../../../containers/cell-set.ts';
import { Stack } from '../../../containers/stack.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Building, type Deciding, type Given, linesNamed, type Steps } from '../../common/algorithm.ts';
import { GRAIN_AND_STRAIGHTNESS } from '../../common/leaning.ts';
import { carve } from '../carve.ts';
import { anyCell, unvisitedAround } from '../walking.ts';
import { offBridge, throughCrossings } from '../weaving.ts';

export const LINE = linesNamed('start', 'loop', 'look', 'carve', 'stepBack');
export const KEEPS = { inMaze: CellSet, stack: Stack };
export const DIALS = GRAIN_AND_STRAIGHTNESS;

export default function* backtracker(building: Building<typeof KEEPS>): Steps {
  const { walls, choose, inMaze, stack } = building;

  stack.push(firstCell(building));
  inMaze.add(stack.top);
  yield { type: 'start', line: LINE.start, cell: stack.top };

  while (stack.size > 0) {
    const here = stack.top;
    const ways = waysOn(building, here);
    if (ways.length > 0) {
      stack.push(choose.way(here, ways));
      inMaze.add(stack.top);
      yield carve(walls, here, stack.top, LINE.carve);
    } else {
      stack.pop();
      if (stack.size > 0) yield { type: 'backtrack', line: LINE.stepBack, from: here, to: stack.top };
    }
  }
}

export const firstCell = (given: Given): Cell => offBridge(given.maze.grid, anyCell(given));

export const waysOn = (now: Deciding<typeof KEEPS>, here: Cell): Cell[] =>
  throughCrossings(now.maze.grid, here, unvisitedAround(now, here));
