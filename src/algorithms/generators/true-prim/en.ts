import { number, some } from '../../text/en-numbers.ts';
import { grained, lowestOf, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'True Prim',
  rule: 'Give each wall a random weight, and always remove the lightest that leads to a new cell.',
  about: 'A minimum spanning tree, with the texture of Kruskal’s. At most two steps per cell.',
  opening: [WALLED, 'The maze will grow from one cell, through the lightest walls.'],
  withDials: ({ grain }) =>
    grain !== 0 && { about: grained(grain, 'Their walls tend to be light. At most two steps per cell.') },
  code: {
    plant: [
      'start the maze with one cell',
      (s) => [
        `Started at ${s.at}, 1 of ${number(s.cells)} cells.`,
        'Each of its walls gets a random weight.',
      ],
    ],
    loop: 'while there is a frontier:',
    take: '  take the cell with the lightest wall',
    attach: [
      '  remove that wall',
      (s) => [
        `Attached ${s.at} through a wall of weight ${s.weight}.`,
        s.options === 1 ? 'It was the only frontier cell.' : lowestOf(s, 'weight', s.weight, s.rivalWeight),
      ],
    ],
    weigh: [
      '  weigh its walls to outside cells',
      (s) => [
        `Weighed ${some(s.weighed, 'wall')} of ${s.at}.`,
        'Each frontier cell shows the lightest wall between it and the maze.',
      ],
    ],
  },
  lists: { frontier: 'Frontier' },
  timeline: { attachments: 'attachments' },
} satisfies TextOf<typeof algorithm>;
