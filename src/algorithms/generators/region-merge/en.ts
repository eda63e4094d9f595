import { number, some } from '../../text/en-numbers.ts';
import { SEPARATE } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Region merge',
  about:
    'Regions grow side by side, large or small, into an even maze with little bias. Three steps per cell.',
  opening: [SEPARATE, 'They will merge in pairs until one is left.'],
  code: {
    separate: 'every cell is its own region',
    loop: 'while regions > 1:',
    pickRegion: [
      '  pick a region',
      (s) => [`Picked a region of ${some(s.size, 'cell')}.`, 'Every region has the same chance.'],
    ],
    pickNeighbor: [
      '  pick one of its neighbors',
      (s) => [
        `Picked a neighbor of ${some(s.size, 'cell')}.`,
        s.sharedWalls === 1
          ? 'They share one wall, so it will go.'
          : `They share ${number(s.sharedWalls)} walls; one will go.`,
      ],
    ],
    removeWall: [
      '  remove a wall between them',
      (s) => ['Removed a wall.', `The two are now one region of ${number(s.size)} cells.`],
    ],
  },
  legend: {
    pickedRegion: 'Picked region',
    neighborRegion: 'Its neighbor',
    sharedWalls: 'Shared walls',
    otherRegions: 'Other regions',
  },
} satisfies TextOf<typeof algorithm>;
