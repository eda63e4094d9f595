/*
 * Kruskal's algorithm: go through the walls in random order, and remove each one that still separates
 * two regions.
 *
 * Bias: slight, toward short dead ends.
 * Cost: a step for nearly every wall, and a disjoint set for the regions.
 */
import { DisjointSets } from '../../maze/disjoint-sets.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Random } from '../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../algorithm.ts';
import { carve } from './carve.ts';

const LINE = { remove: 3, keep: 4 };

function* steps(maze: Maze, random: Random): Steps {
  const { grid } = maze;
  const regions = new DisjointSets(maze.cellCount);
  const walls = innerWalls(maze);
  let regionsLeft = maze.countCells();

  for (let turn = 0; regionsLeft > 1; turn++) {
    const wall = random.deal(walls, turn);
    const from = (wall / grid.sideCount) | 0;
    const to = grid.across(from, wall % grid.sideCount);
    if (regions.join(from, to)) {
      regionsLeft--;
      yield carve(maze, from, to, LINE.remove);
    } else {
      yield { type: 'wall-keep', line: LINE.keep, from, to };
    }
  }
}

/** Each wall once, as cell × sideCount + side. */
function innerWalls(maze: Maze): Int32Array {
  const { sideCount } = maze.grid;
  const walls = new Int32Array((maze.cellCount * sideCount) / 2);
  let count = 0;
  for (let cell = 0; cell < maze.cellCount; cell++) {
    const sides = maze.has(cell) ? maze.innerSides(cell) : 0;
    for (let side = 0; side < sideCount; side++) {
      if (sides & (1 << side) && maze.grid.across(cell, side) > cell)
        walls[count++] = cell * sideCount + side;
    }
  }
  return walls.subarray(0, count);
}

export const kruskal: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 1.8 * cells,
  display: {
    regions: true,
    lists: [{ name: 'walls', source: 'upcoming', order: 'oldest' }],
    counters: ['regionsLeft', 'wallsKept'],
    legend: ['wallChanged', 'wallKept', 'regions'],
  },
};
