import { drawn, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

const WAYS = { nw: 'up or left', ne: 'up or right', sw: 'down or left', se: 'down or right' };

export default {
  name: 'Binary tree',
  rule: 'Every cell, in order, opens to one of the neighbors that came before it.',
  about: 'The strongest bias: two open edges and a diagonal grain. One step per cell, and no memory.',
  opening: [WALLED, 'Each cell will make one choice.'],
  withDials: ({ corner }) => ({ code: { pick: `  pick ${WAYS[corner]} at random` } }),
  code: {
    loop: 'for each cell:',
    pick: '  pick up or left at random',
    carve: [
      '  carve that way',
      (s) => [
        `Opened ${s.from} to the ${s.way}.`,
        s.options === 1 ? 'On the edge there is no other way.' : drawn(s, 'earlier neighbor'),
      ],
    ],
  },
  timeline: { cells: 'cells' },
} satisfies TextOf<typeof algorithm>;
