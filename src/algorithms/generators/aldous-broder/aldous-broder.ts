/*
 * Aldous-Broder: walk at random, and carve whenever the walk enters a cell for the first time.
 *
 * Bias: none. Every possible maze is equally likely.
 * Cost: very high. The walk must stumble on every last cell, which takes about n log² n steps.
 */
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { carve } from '../carve.ts';

const LINE = { plant: 0, step: 2, carve: 3 };

function* steps(maze: Maze, random: Random): Steps {
  const visited = new Uint8Array(maze.cellCount);
  const cells = maze.cells();
  let cellsLeft = cells.length - 1;
  let here = random.pick(cells);

  visited[here] = 1;
  yield { type: 'plant', line: LINE.plant, cell: here };

  while (cellsLeft > 0) {
    const from = here;
    here = random.pick(maze.neighbors(from));
    if (visited[here]) {
      yield { type: 'wander', line: LINE.step, from, to: here };
    } else {
      visited[here] = 1;
      cellsLeft--;
      yield carve(maze, from, here, LINE.carve);
    }
  }
}

export const aldousBroder: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 0.5 * cells * Math.log(cells) ** 2,
  display: { walker: true, counters: ['cellsLeft', 'wastedMoves'], legend: ['walker', 'carved'] },
};
