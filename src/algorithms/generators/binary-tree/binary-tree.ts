/*
 * The binary tree: every cell opens to one of the neighbors that come before it, which on a square grid
 * means up or left.
 *
 * Bias: the strongest. The top row and the left column are corridors, and everything drains to their corner.
 * Cost: one step per cell, and no memory at all.
 */
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { carve } from '../carve.ts';
import { WHOLE_ROWS } from '../rows.ts';

const LINE = { carve: 2 };

function* steps(maze: Maze, random: Random): Steps {
  for (let cell = 1; cell < maze.cellCount; cell++) {
    const earlier = maze.neighbors(cell).filter((next) => next < cell);
    yield carve(maze, cell, random.pick(earlier), LINE.carve, earlier.length);
  }
}

export const binaryTree: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => cells - 1,
  needsWhole: WHOLE_ROWS,
  display: { counters: ['cellsLeft'], legend: ['carved', 'wallChanged'] },
};
