import { number } from '../../text/en-numbers.ts';
import { READY, started, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Breadth-first search',
  rule: 'Take the cell that has waited longest, and queue its new neighbors.',
  about: 'It finds the fewest moves, whatever they cost. It looks at everything nearer than the goal.',
  opening: [READY, 'The search will spread in rings of equal distance.'],
  code: {
    begin: ['queue the start', started],
    loop: 'while the queue is not empty:',
    take: [
      '  take the oldest cell',
      (s) => [
        `Took ${s.at} from the head of the queue.`,
        s.options === 1
          ? 'It was the only one waiting.'
          : `Of ${number(s.options)} cells, it had waited longest; ${s.rival} is next.`,
      ],
    ],
    finish: ['  if it is the goal: done', traced],
    neighbors: '  for each new neighbor:',
    discover: [
      '    queue it',
      (s) => [
        `Queued ${s.at} at the tail.`,
        `Its distance is ${number(s.g)}, one more than that of ${s.from}.`,
      ],
    ],
  },
} satisfies TextOf<typeof algorithm>;
