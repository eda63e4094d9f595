import { cost } from '../../text/en-numbers.ts';
import { lowestOf, READY, started, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Greedy best-first',
  rule: 'Take the open cell that seems nearest the goal, however far it was to get there.',
  about: 'It always finds a route, but not the shortest. Very quick in the open; walls lead it astray.',
  opening: [READY, 'The search will head straight for the goal.'],
  code: {
    begin: ['open the start', started],
    loop: 'while any cell is open:',
    take: [
      '  take the lowest h',
      (s) => [`Took ${s.at}, which seems h = ${cost(s.h)} from the goal.`, lowestOf(s, 'h', s.h, s.rivalH)],
    ],
    finish: ['  if it is the goal: done', traced],
    neighbors: '  for each new neighbor:',
    discover: [
      '    open it',
      (s) => [`Opened ${s.at}.`, `Walls aside, it is h = ${cost(s.h)} from the goal.`],
    ],
  },
} satisfies TextOf<typeof algorithm>;
