/*
 * Region merge: every cell starts as a region of its own, and regions join in pairs until one is left.
 *
 * Bias: slight. Small regions are picked as often as large ones, so regions grow at a similar pace.
 *       Kruskal's algorithm picks a wall instead, which favors long borders and gives other mazes.
 * Cost: three steps per cell; each pick walks the border of the picked region.
 */
import { cellsOfWall } from '../../../containers/walls.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';
import { crossingWays } from '../weaving.ts';
import { BorderedRegions } from './bordered-regions.ts';
import { DIALS, pickNeighbor, pickRegion, pickWall } from './picks.ts';
import { quickBorders } from './quick-borders.ts';

export const LINE = linesNamed('separate', 'loop', 'pickRegion', 'pickNeighbor', 'removeWall');
export const KEEPS = { regions: BorderedRegions };
export { DIALS };

export default function* regionMerge(building: Building<typeof KEEPS, typeof DIALS>): Steps {
  const { maze, walls, choose, regions } = building;
  const borders = quickBorders(building, regions);

  for (const [from, to] of crossingWays(maze.grid)) {
    regions.join(from, to);
    yield carve(walls, from, to, LINE.separate);
  }

  while (regions.count > 1) {
    const region = pickRegion(choose, borders);
    yield { type: 'region-pick', line: LINE.pickRegion, cell: region, size: regions.sizeOf(region) };

    const neighbor = pickNeighbor(choose, borders, region);
    const shared = borders.wallsBetween(region, neighbor);
    const size = regions.sizeOf(neighbor);
    yield { type: 'neighbor-pick', line: LINE.pickNeighbor, cell: neighbor, size, count: shared.length };

    const { from, to } = cellsOfWall(maze.grid, pickWall(choose, borders, shared));
    regions.join(region, neighbor);
    yield carve(walls, from, to, LINE.removeWall);
  }
}
