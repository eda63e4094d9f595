/*
 * Region merge: every cell starts as a region of its own, and regions join in pairs until one is left.
 *
 * Bias: slight. Small regions are picked as often as large ones, so regions grow at a similar pace.
 *       Kruskal's algorithm picks a wall instead, which favors long borders and gives other mazes.
 * Cost: three steps per cell; each pick walks the border of the picked region.
 */
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';
import { crossingWays } from '../weaving.ts';
import { BorderedRegions } from './bordered-regions.ts';

export const LINE = linesNamed('separate', 'loop', 'pickRegion', 'pickNeighbor', 'removeWall');

export function* regionMerge({ maze, walls, random, make }: Building): Steps {
  const regions = make.custom('regions', 'disjoint-sets', (storage) => new BorderedRegions(storage, maze));

  for (const [from, to] of crossingWays(maze.grid)) {
    regions.join(from, to);
    yield carve(walls, from, to, LINE.separate);
  }

  while (regions.count > 1) {
    const region = regions.pick(random);
    yield { type: 'region-pick', line: LINE.pickRegion, cell: region, size: regions.sizeOf(region) };

    const border = regions.pickBorder(region, random);
    const { neighbor, wallCount: count } = border;
    yield {
      type: 'neighbor-pick',
      line: LINE.pickNeighbor,
      cell: neighbor,
      size: regions.sizeOf(neighbor),
      count,
    };

    const { from, to } = regions.pickWall(border, random);
    regions.join(region, neighbor);
    yield carve(walls, from, to, LINE.removeWall);
  }
}
