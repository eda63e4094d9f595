import { number } from '../../text/en-numbers.ts';
import { READY, started, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Dijkstra',
  about: 'It finds the cheapest route, with any costs. It looks at everything cheaper than the goal.',
  opening: [READY, 'The search will spread in rings of equal cost.'],
  code: {
    begin: ['open the start, at cost 0', started],
    loop: 'while any cell is open:',
    take: [
      '  take the cheapest',
      (s) => [`Settled ${s.at} at cost ${number(s.g)}.`, 'No cheaper way to it can turn up.'],
    ],
    finish: ['  if it is the goal: done', traced],
    neighbors: '  for each neighbor:',
    discover: [
      '    if this way is cheaper: open it',
      (s) => [`Found a way to ${s.at}.`, `It costs ${number(s.g)}, the best so far.`],
    ],
  },
} satisfies TextOf<typeof algorithm>;
