/*
 * Wilson's algorithm: walk at random from a cell outside the maze, erase each loop as it closes, and
 * carve what is left of the walk once it touches the maze.
 *
 * Bias: none. Every possible maze is equally likely.
 * Cost: the first walks are long, because the maze is a small target; the last are a step or two.
 */

import { Trail } from '../../../containers/trail.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { carve } from '../carve.ts';

const LINE = { plant: 0, startWalk: 1, step: 3, eraseLoop: 4, carve: 5 };

function* steps(maze: Maze, random: Random): Steps {
  const inMaze = new Uint8Array(maze.cellCount);
  const walk = new Trail(maze.cellCount);
  const cells = maze.cells();

  const first = random.deal(cells, 0);
  inMaze[first] = 1;
  yield { type: 'plant', line: LINE.plant, cell: first };

  for (let turn = 1; turn < cells.length; turn++) {
    let here = random.deal(cells, turn);
    if (inMaze[here]) continue;
    walk.walkTo(here);
    yield { type: 'start', line: LINE.startWalk, cell: here };

    while (!inMaze[here]) {
      const from = here;
      here = random.pick(maze.neighbors(from));
      const erased = walk.walkTo(here);
      if (erased > 0) yield { type: 'loop-erasure', line: LINE.eraseLoop, from, to: here, count: erased };
      else yield { type: 'move', line: LINE.step, from, to: here, count: inMaze[here] };
    }

    const path = walk.cutTo(0);
    for (let i = path.length - 1; i > 0; i--) {
      inMaze[path[i - 1]] = 1;
      yield carve(maze, path[i], path[i - 1], LINE.carve, i - 1);
    }
  }
}

export const wilson: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => cells * Math.log(cells),
  display: {
    walker: true,
    lists: [{ name: 'walk', source: 'route', order: 'newest' }],
    counters: ['cellsLeft', 'loopsErased'],
    legend: ['walker', 'walk', 'carved'],
  },
};
