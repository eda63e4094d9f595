import { number, some } from '../../text/en-numbers.ts';
import { grained, SEPARATE } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

const ABOUT = {
  smallest: 'All regions stay about one size, and join in rounds. Three steps per cell.',
  largest: 'One region swallows all others, so passages radiate from it as Prim’s do. Three steps per cell.',
};

export default {
  name: 'Region merge',
  rule: 'Every cell starts as a region. Join two neighbors at a time until one is left.',
  about:
    'Regions grow side by side, large or small, into an even maze with little bias. Three steps per cell.',
  opening: [SEPARATE, 'They will merge in pairs until one is left.'],
  withDials: ({ region, grain }) =>
    region === 'any'
      ? grain !== 0 && { about: grained(grain, 'Regions grow side by side. Three steps per cell.') }
      : { about: ABOUT[region], code: { pickRegion: `  pick the ${region} region` } },
  code: {
    separate: 'every cell is its own region',
    loop: 'while regions > 1:',
    pickRegion: [
      '  pick a region',
      (s) => [
        s.dials.region === 'any'
          ? `Picked 1 of ${number(s.regionsLeft)} regions, at random.`
          : `Of ${number(s.regionsLeft)} regions, picked one that is ${s.dials.region}.`,
        `It has ${some(s.size, 'cell')}${s.neighbors ? ` and ${some(s.neighbors, 'neighbor')}` : ''}.`,
      ],
    ],
    pickNeighbor: [
      '  pick one of its neighbors',
      (s) => [
        s.neighbors === 1
          ? 'It has only 1 neighbor.'
          : `Picked 1 of its ${s.neighbors ? `${number(s.neighbors)} ` : ''}neighbors at random.`,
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
    neighborRegion: 'Neighbor picked',
    sharedWalls: 'Shared walls',
    otherNeighbors: 'Its neighbors',
  },
  timeline: { merges: 'merges' },
} satisfies TextOf<typeof algorithm>;
