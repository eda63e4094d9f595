import { defineGenerator } from '../../common/algorithm.ts';
import { once, regionsLeftAfter } from '../../common/figures.ts';
import { focus, neighborChoice, neighborCount, regionChoice, wallChoice } from './merging.ts';
import { DIALS } from './picks.ts';
import { KEEPS, LINE, regionMerge } from './region-merge.ts';

export default defineGenerator({
  steps: regionMerge,
  lines: LINE,
  keeps: KEEPS,
  dials: DIALS,
  expectedSteps: (cells) => 3 * (cells - 1),
  weaves: true,
  display: {
    styles: { regions: { draw: 'tints', isListed: true } },
    figures: {
      regionsLeft: regionsLeftAfter(LINE.separate, LINE.removeWall),
      size: ({ regions, record }) => regions.sizeOf(record.cell),
      neighbors: neighborCount,
      sharedWalls: (now) => now.recordAgo(now.record.line - LINE.pickNeighbor).lookedAt,
    },
    curve: ['regionsLeft', 'regions'],
    notable: ['merges', LINE.removeWall],
    counters: ['regionsLeft'],
    legend: {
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
  },
});
