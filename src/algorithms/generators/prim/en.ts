import { some } from '../../text/en-numbers.ts';
import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Prim',
  about: 'Passages radiate from the first cell, with very many short dead ends. At most two steps per cell.',
  opening: [WALLED, 'The maze will grow outward from one cell.'],
  code: {
    plant: [
      'start the maze with one cell',
      (s) => [`Started at ${s.at}.`, 'Its neighbors are the frontier.'],
    ],
    loop: 'while there is a frontier:',
    take: '  take a frontier cell at random',
    attach: [
      '  carve to it from the maze',
      (s) => [`Attached ${s.at} to the maze.`, `It was one of ${some(s.drawnFrom, 'frontier cell')}.`],
    ],
    grow: [
      '  its neighbors join the frontier',
      (s) => [`Added ${some(s.added, 'neighbor')} of ${s.at} to the frontier.`],
    ],
  },
  lists: { frontier: 'Frontier' },
} satisfies TextOf<typeof algorithm>;
