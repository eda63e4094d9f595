import { cost } from '../../text/en-numbers.ts';
import { lowestOf, READY, started, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Dijkstra',
  rule: 'Take the open cell that is cheapest to reach, and open its neighbors.',
  about: 'It finds the cheapest route, with any costs. It looks at everything cheaper than the goal.',
  opening: [READY, 'The search will spread in rings of equal cost.'],
  code: {
    begin: ['open the start, at cost 0', started],
    loop: 'while any cell is open:',
    take: [
      '  take the cheapest',
      (s) => [`Settled ${s.at} at cost g = ${cost(s.g)}.`, lowestOf(s, 'g', s.g, s.rivalG)],
    ],
    finish: ['  if it is the goal: done', traced],
    neighbors: '  for each neighbor:',
    discover: [
      '    if this way is cheaper: open it',
      (s) => [`Found a way to ${s.at}, from ${s.from}.`, `It costs g = ${cost(s.g)}, the best so far.`],
    ],
  },
} satisfies TextOf<typeof algorithm>;
