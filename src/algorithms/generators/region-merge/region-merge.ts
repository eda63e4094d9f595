/*
 * Region merge: every cell starts as a region of its own, and regions join in pairs until one is left.
 *
 * Bias: slight. Small regions are picked as often as large ones, so regions grow at a similar pace.
 *       Kruskal's algorithm picks a wall instead, which favors long borders and gives other mazes.
 * Cost: three steps per cell; each pick walks the border of the picked region.
 */
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { carve } from '../carve.ts';
import { Regions } from './regions.ts';

const LINE = { pickRegion: 2, pickNeighbor: 3, removeWall: 4 };

function* steps(maze: Maze, random: Random): Steps {
  const regions = new Regions(maze);

  while (regions.count > 1) {
    const region = regions.pick(random);
    yield { type: 'region-pick', line: LINE.pickRegion, cell: region, size: regions.size(region) };

    const border = regions.pickBorder(region, random);
    const { neighbor, wallCount } = border;
    const size = regions.size(neighbor);
    yield {
      type: 'neighbor-pick',
      line: LINE.pickNeighbor,
      cell: neighbor,
      size,
      count: wallCount,
    };

    const { from, to } = regions.pickWall(border, random);
    const mergedSize = regions.size(region) + size;
    regions.merge(region, neighbor);
    yield carve(maze, from, to, LINE.removeWall, mergedSize);
  }
}

export const regionMerge: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 3 * (cells - 1),
  display: {
    regions: true,
    counters: ['regionsLeft'],
    legend: ['pickedRegion', 'neighborRegion', 'sharedWalls', 'otherRegions'],
  },
};
