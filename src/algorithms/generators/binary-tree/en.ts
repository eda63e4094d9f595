import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Binary tree',
  about: 'The strongest bias: two open edges and a diagonal grain. One step per cell, and no memory.',
  opening: [WALLED, 'Each cell will make one choice.'],
  code: {
    loop: 'for each cell:',
    pick: '  pick up or left at random',
    carve: [
      '  carve that way',
      (s) => [`Opened ${s.from} to ${s.at}.`, s.ways === 1 ? 'On the edge there is no choice.' : undefined],
    ],
  },
} satisfies TextOf<typeof algorithm>;
