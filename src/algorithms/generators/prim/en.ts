import { number, some } from '../../text/en-numbers.ts';
import { drawnFrom, grained, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Prim',
  rule: 'Keep the cells that touch the maze, and attach one of them at random.',
  about: 'Passages radiate from the first cell, with very many short dead ends. At most two steps per cell.',
  opening: [WALLED, 'The maze will grow outward from one cell.'],
  withDials: ({ grain }) =>
    grain !== 0 && {
      about: grained(grain, 'There are very many short dead ends. At most two steps per cell.'),
    },
  code: {
    plant: [
      'start the maze with one cell',
      (s) => [`Started at ${s.at}, 1 of ${number(s.cells)} cells.`, 'Its neighbors are the frontier.'],
    ],
    loop: 'while there is a frontier:',
    take: '  take a frontier cell at random',
    attach: [
      '  carve to it from the maze',
      (s) => [`Attached ${s.at} to the maze.`, drawnFrom(s.waiting + 1, 'frontier cell')],
    ],
    grow: [
      '  its neighbors join the frontier',
      (s) => [
        `Added ${some(s.added, 'neighbor')} of ${s.at} to the frontier.`,
        'The frontier is every cell that touches the maze.',
      ],
    ],
  },
  lists: { frontier: 'Frontier' },
  timeline: { attachments: 'attachments' },
} satisfies TextOf<typeof algorithm>;
