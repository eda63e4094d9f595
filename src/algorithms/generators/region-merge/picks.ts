import type { Chooser } from '../../common/chooser.ts';
import { choiceDial } from '../../common/dials.ts';
import { GRAIN, type Leaning, wallWeights } from '../../common/leaning.ts';
import type { Borders, Region, Wall } from './borders.ts';

// The three decisions of a merge.

export const DIALS = {
  region: choiceDial(
    'Region',
    { any: 'Any', smallest: 'Smallest', largest: 'Largest' },
    'Which region it picks. The smallest keeps all of a size, and the largest swallows the others one by one.',
  ),
  ...GRAIN,
};

export const pickRegion = (choose: Chooser, borders: Borders): Region => choose.among(borders.regions);

export const pickNeighbor = (choose: Chooser, borders: Borders, region: Region): Region =>
  choose.among(borders.neighborsOf(region), choose.leaning && byBestWall(choose.leaning, borders, region));

export const pickWall = (choose: Chooser, borders: Borders, shared: readonly Wall[]): Wall =>
  choose.among(borders.poolOf(shared), wallWeights(borders.maze.grid, choose.leaning));

/** With a grain, a neighbor counts as much as the likeliest wall that it shares with the region. */
function byBestWall(leaning: Leaning, borders: Borders, region: Region): (neighbor: Region) => number {
  const weightOf = wallWeights(borders.maze.grid, leaning) as (wall: Wall) => number;
  return (neighbor) =>
    borders.wallsBetween(region, neighbor).reduce((best, wall) => Math.max(best, weightOf(wall)), 0);
}
