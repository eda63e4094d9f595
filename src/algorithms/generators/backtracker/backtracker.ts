/*
 * The backtracker: carve into a random unvisited neighbor for as long as there is one, then step back
 * until there is. It is a depth-first search with a stack in place of recursion.
 *
 * Bias: long winding corridors and few dead ends.
 * Cost: two steps per cell; the stack can hold a third of the maze.
 */
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';
import { offBridge, throughCrossings } from '../weaving.ts';

export const LINE = linesNamed('start', 'loop', 'look', 'carve', 'stepBack');

export function* backtracker({ maze, walls, random, make }: Building): Steps {
  const inMaze = make.set('inMaze');
  const stack = make.stack('stack');

  stack.push(offBridge(maze.grid, random.pick(maze.cells())));
  inMaze.add(stack.top);
  yield { type: 'start', line: LINE.start, cell: stack.top };

  while (stack.size > 0) {
    const here = stack.top;
    const unvisited = maze.neighbors(here).filter((cell) => !inMaze.has(cell));
    if (unvisited.length > 0) {
      stack.push(random.pick(throughCrossings(maze.grid, here, unvisited)));
      inMaze.add(stack.top);
      yield carve(walls, here, stack.top, LINE.carve);
    } else {
      stack.pop();
      if (stack.size > 0) yield { type: 'backtrack', line: LINE.stepBack, from: here, to: stack.top };
    }
  }
}
