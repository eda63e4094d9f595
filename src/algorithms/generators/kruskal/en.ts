import { number } from '../../text/en-numbers.ts';
import { grained, SEPARATE } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Kruskal',
  rule: 'Go through the walls in random order. Remove each one unless that makes a loop.',
  about: 'An even maze with many short dead ends. A step for nearly every wall.',
  opening: [SEPARATE, 'The walls are shuffled, and each gets one look.'],
  withDials: ({ grain }) =>
    grain !== 0 && {
      about: grained(grain, 'Their walls tend to come early in the shuffle. A step for nearly every wall.'),
    },
  code: {
    shuffle: 'shuffle all the walls',
    loop: 'for each wall:',
    compare: '  if it separates two regions:',
    remove: [
      '    remove it, merging them',
      (s) => [
        `Removed the wall between ${s.from} and ${s.at}.`,
        `They were in different regions, now one of ${number(s.size)} cells.`,
      ],
    ],
    keep: [
      '  else: keep it',
      (s) => [
        `Kept the wall between ${s.from} and ${s.at}.`,
        'They are in one region already, so a gap would close a loop.',
      ],
    ],
  },
  counters: { wallsKept: (n) => (n === 1 ? 'wall kept' : 'walls kept') },
  lists: { nextWalls: 'Next walls' },
  timeline: { wallsKept: 'walls kept' },
} satisfies TextOf<typeof algorithm>;
