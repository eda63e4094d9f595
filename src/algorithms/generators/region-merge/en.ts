import { number, some } from '../../text/en-numbers.ts';
import { SEPARATE } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Region merge',
  rule: 'Every cell starts as a region. Join two neighbors at a time until one is left.',
  about:
    'Regions grow side by side, large or small, into an even maze with little bias. Three steps per cell.',
  opening: [SEPARATE, 'They will merge in pairs until one is left.'],
  code: {
    separate: 'every cell is its own region',
    loop: 'while regions > 1:',
    pickRegion: [
      '  pick a region',
      (s) => [
        `Picked 1 of ${number(s.options)} regions, at random.`,
        `It has ${some(s.size, 'cell')} and ${some(s.neighbors, 'neighbor')}.`,
      ],
    ],
    pickNeighbor: [
      '  pick one of its neighbors',
      (s) => [
        s.options === 1 ? 'It has only 1 neighbor.' : `Drew 1 of its ${number(s.options)} neighbors.`,
        s.sharedWalls === 1
          ? 'They share one wall, so that will go.'
          : `They share ${number(s.sharedWalls)} walls. Removing just one joins them without a loop.`,
      ],
    ],
    removeWall: [
      '  remove a wall between them',
      (s) => [
        s.sharedWalls === 1
          ? 'Removed the wall that they shared.'
          : `Removed 1 of the ${number(s.sharedWalls)} shared walls, at random.`,
        `The two are now one region of ${number(s.size)} cells.`,
      ],
    ],
  },
  legend: {
    pickedRegion: 'Picked region',
    neighborRegion: 'Neighbor drawn',
    sharedWalls: 'Shared walls',
    otherNeighbors: 'Its neighbors',
  },
  timeline: { merges: 'merges' },
} satisfies TextOf<typeof algorithm>;
