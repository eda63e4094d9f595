/*
 * The growing tree: keep a list of active cells, and grow the maze from one of them. Always taking the
 * newest gives the backtracker; always taking one at random gives something close to Prim's algorithm.
 *
 * Bias: set by `randomness`, from long corridors (0) to short, radiating dead ends (1).
 * Cost: two steps per cell.
 */

import { OrderedBag } from '../../../containers/ordered-bag.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps, Tuning } from '../../algorithm.ts';
import { carve } from '../carve.ts';

const LINE = { plant: 0, carve: 4, retire: 5 };

function* steps(maze: Maze, random: Random, { randomness }: Tuning): Steps {
  const visited = new Uint8Array(maze.cellCount);
  const active = new OrderedBag();
  const first = random.pick(maze.cells());

  visited[first] = 1;
  active.add(first);
  yield { type: 'plant', line: LINE.plant, cell: first, added: [first] };

  while (active.size > 0) {
    const atRandom = random.chance(randomness);
    const slot = atRandom ? active.randomSlot(random) : active.newestSlot();
    const cell = active.at(slot);
    const unvisited = maze.neighbors(cell).filter((next) => !visited[next]);
    if (unvisited.length > 0) {
      const next = random.pick(unvisited);
      visited[next] = 1;
      active.add(next);
      yield Object.assign(carve(maze, cell, next, LINE.carve, Number(atRandom)), { added: [next] });
    } else {
      active.remove(slot);
      yield { type: 'cell-pick', line: LINE.retire, cell, removed: [cell] };
    }
  }
}

export const growingTree: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 2 * cells,
  reads: ['randomness'],
  display: {
    lists: [{ name: 'active', source: 'frontier', order: 'newest' }],
    counters: ['cellsLeft'],
    legend: ['active', 'carved', 'wallChanged'],
  },
};
