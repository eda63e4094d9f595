/*
 * The backtracker: carve into a random unvisited neighbor for as long as there is one, then step back
 * until there is. It is a depth-first search with a stack in place of recursion.
 *
 * Bias: long winding corridors and few dead ends.
 * Cost: two steps per cell; the stack can hold a third of the maze.
 */
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { carve } from '../carve.ts';

const LINE = { start: 0, carve: 3, stepBack: 4 };

function* steps(maze: Maze, random: Random): Steps {
  const visited = new Uint8Array(maze.cellCount);
  const stack = [random.pick(maze.cells())];

  visited[stack[0]] = 1;
  yield { type: 'start', line: LINE.start, cell: stack[0] };

  for (;;) {
    const here = stack[stack.length - 1];
    const unvisited = maze.neighbors(here).filter((cell) => !visited[cell]);
    if (unvisited.length > 0) {
      const next = random.pick(unvisited);
      visited[next] = 1;
      stack.push(next);
      yield carve(maze, here, next, LINE.carve, unvisited.length);
    } else {
      stack.pop();
      if (stack.length === 0) return;
      yield { type: 'backtrack', line: LINE.stepBack, from: here, to: stack[stack.length - 1] };
    }
  }
}

export const backtracker: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 2 * cells - 1,
  display: {
    walker: true,
    lists: [{ name: 'stack', source: 'route', order: 'newest' }],
    counters: ['cellsLeft', 'backtracks'],
    legend: ['walker', 'walk', 'carved'],
  },
};
