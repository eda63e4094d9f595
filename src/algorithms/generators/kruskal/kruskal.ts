/*
 * Kruskal's algorithm: go through the walls in random order, and remove each one that still separates
 * two regions.
 *
 * Bias: slight, toward short dead ends.
 * Cost: a step for nearly every wall, and a disjoint set for the regions.
 */
import { DisjointSets } from '../../../maze/disjoint-sets.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { carve } from '../carve.ts';
import { WallDeck } from './wall-deck.ts';

const LINE = { remove: 3, keep: 4 };

function* steps(maze: Maze, random: Random): Steps {
  const regions = new DisjointSets(maze.cellCount);
  const walls = new WallDeck(maze, random, regions);
  let regionsLeft = maze.countCells();

  while (regionsLeft > 1) {
    const { from, to } = walls.deal();
    if (regions.join(from, to)) {
      regionsLeft--;
      yield carve(maze, from, to, LINE.remove);
    } else {
      yield { type: 'wall-keep', line: LINE.keep, from, to };
    }
  }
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
