import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Binary tree',
  rule: 'Every cell, in order, opens to one of the neighbors that came before it.',
  about: 'The strongest bias: two open edges and a diagonal grain. One step per cell, and no memory.',
  opening: [WALLED, 'Each cell will make one choice.'],
  code: {
    loop: 'for each cell:',
    pick: '  pick up or left at random',
    carve: [
      '  carve that way',
      (s) => [
        `Opened ${s.from} to the ${s.way}.`,
        s.options === 1
          ? 'On the edge there is no other way.'
          : `Each of its ${s.options} earlier neighbors had the same chance.`,
      ],
    ],
  },
  timeline: { cells: 'cells' },
} satisfies TextOf<typeof algorithm>;
