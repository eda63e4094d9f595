/*
 * Prim's algorithm, in its frontier form: keep the cells that touch the maze, and attach one of them at
 * random until none is left.
 *
 * Bias: strong. Passages radiate from the first cell, with very many short dead ends.
 * Cost: at most two steps per cell.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { carve } from '../carve.ts';

const LINE = { plant: 0, attach: 3, grow: 4 };
const ON_FRONTIER = 1;
const IN_MAZE = 2;

function* steps(maze: Maze, random: Random): Steps {
  const state = new Uint8Array(maze.cellCount);
  const frontier: Cell[] = [];

  /** Takes the cell into the maze, and returns the neighbors that this adds to the frontier. */
  function admit(cell: Cell): Cell[] {
    state[cell] = IN_MAZE;
    const added = maze.neighbors(cell).filter((next) => state[next] === 0);
    for (const next of added) state[next] = ON_FRONTIER;
    frontier.push(...added);
    return added;
  }

  const first = random.pick(maze.cells());
  yield { type: 'plant', line: LINE.plant, cell: first, added: admit(first) };

  while (frontier.length > 0) {
    const slot = random.below(frontier.length);
    const cell = frontier[slot];
    frontier[slot] = frontier[frontier.length - 1];
    frontier.pop();

    const anchor = random.pick(maze.neighbors(cell).filter((next) => state[next] === IN_MAZE));
    yield carve(maze, anchor, cell, LINE.attach);

    const added = admit(cell);
    if (added.length > 0) yield { type: 'cell-pick', line: LINE.grow, cell, added, count: added.length };
  }
}

export const prim: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 1.6 * cells,
  display: {
    lists: [{ name: 'frontier', source: 'frontier', order: 'newest' }],
    counters: ['cellsLeft', 'frontier'],
    legend: ['frontier', 'carved', 'wallChanged'],
  },
};
