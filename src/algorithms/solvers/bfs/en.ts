import { number } from '../../text/en-numbers.ts';
import { READY, started, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Breadth-first search',
  about: 'It finds the fewest moves, whatever they cost. It looks at everything nearer than the goal.',
  opening: [READY, 'The search will spread in rings of equal distance.'],
  code: {
    begin: ['queue the start', started],
    loop: 'while the queue is not empty:',
    take: [
      '  take the oldest cell',
      (s) => [`Looking at ${s.at}.`, `Its distance is ${number(s.g)}; everything nearer is done.`],
    ],
    finish: ['  if it is the goal: done', traced],
    neighbors: '  for each new neighbor:',
    discover: ['    queue it', (s) => [`Queued ${s.at}.`, `Its distance is ${number(s.g)}.`]],
  },
} satisfies TextOf<typeof algorithm>;
