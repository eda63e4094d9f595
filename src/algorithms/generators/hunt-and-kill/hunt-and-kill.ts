/*
 * Hunt and kill: carve a random walk until it is boxed in (the kill), then scan from the top for the
 * first unvisited cell beside the maze (the hunt), attach it, and walk on from there.
 *
 * Bias: long corridors and few dead ends, like the backtracker, but with shorter routes.
 * Cost: about a step per cell. A heap remembers what each hunt would find, so no row is read twice.
 */

import { Heap } from '../../../containers/heap.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { carve } from '../carve.ts';

const LINE = { start: 0, walk: 2, hunt: 3, attach: 4 };

function* steps(maze: Maze, random: Random): Steps {
  const { grid } = maze;
  const visited = new Uint8Array(maze.cellCount);
  const besideMaze = new Heap();
  let firstUnvisited = 0;
  let here: Cell = random.pick(maze.cells());

  for (;;) {
    yield { type: 'start', line: LINE.start, cell: here };
    for (;;) {
      visited[here] = 1;
      const unvisited = maze.neighbors(here).filter((cell) => !visited[cell]);
      if (unvisited.length === 0) break;
      const from = here;
      here = random.pick(unvisited);
      for (const cell of unvisited) if (cell !== here) besideMaze.add(cell, cell);
      yield carve(maze, from, here, LINE.walk, unvisited.length);
    }

    while (besideMaze.size > 0 && visited[besideMaze.next]) besideMaze.take();
    if (besideMaze.size === 0) return;
    here = besideMaze.take();
    while (visited[firstUnvisited] || !maze.has(firstUnvisited)) firstUnvisited++;
    const from = grid.rowStart(grid.row(firstUnvisited));
    yield { type: 'scan', line: LINE.hunt, from, to: here, count: here - from + 1 };

    const anchor = random.pick(maze.neighbors(here).filter((cell) => visited[cell]));
    yield carve(maze, anchor, here, LINE.attach);
  }
}

export const huntAndKill: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 1.2 * cells,
  display: {
    walker: true,
    lists: [{ name: 'walk', source: 'route', order: 'newest' }],
    counters: ['cellsLeft', 'hunts'],
    legend: ['walker', 'walk', 'scan', 'carved'],
  },
};
