import { defineGenerator } from '../../common/algorithm.ts';
import { once, regionsLeftAfter } from '../../common/statistics.ts';
import { focus, neighborChoice, neighborCount, regionChoice, wallChoice } from './merging.ts';
import * as algorithm from './region-merge.ts';
import { LINE } from './region-merge.ts';

export default defineGenerator(algorithm, {
  expectedSteps: (cells) => 3 * (cells - 1),
  weaves: true,
  styles: { regions: { draw: 'tints', isListed: true } },
  statistics: {
    regionsLeft: regionsLeftAfter(LINE.separate, LINE.removeWall),
    size: ({ regions, record }) => regions.sizeOf(record.cell),
    neighbors: neighborCount,
    sharedWalls: (now) => now.recordAgo(now.record.line - LINE.pickNeighbor).lookedAt,
  },
  curve: ['regionsLeft', 'regions'],
  notable: ['merges', LINE.removeWall],
  counters: ['regionsLeft'],
  legend: {
    regions: 'regions',
    pickedRegion: 'picked',
    otherNeighbors: 'others',
    neighborRegion: 'beside',
    sharedWalls: 'wallInPlay',
  },
  choices: {
    [LINE.pickRegion]: regionChoice,
    [LINE.pickNeighbor]: neighborChoice,
    [LINE.removeWall]: wallChoice,
  },
  runs: { [LINE.separate]: once, [LINE.loop]: [LINE.pickRegion] },
  focus,
});
