import { some } from '../../text/en-numbers.ts';
import { READY } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Dead-end filling',
  rule: 'Fill in every dead end, and every new one that this makes. The route is what is left.',
  about: 'It finds the fewest moves, but must see the whole maze from above and look at every cell.',
  opening: [READY, 'Everything that cannot be the route will be filled in.'],
  code: {
    survey: [
      'queue every dead end',
      (s) => [`Found ${some(s.waiting, 'dead end')}.`, 'None of them can be on the route.'],
    ],
    loop: 'while the queue is not empty:',
    fill: [
      '  fill the oldest',
      (s) => {
        if (s.endsAtStart || s.endsAtGoal)
          return [
            `Filled ${s.at}, the oldest in the queue.`,
            `The filling stops at the ${s.endsAtStart ? 'start' : 'goal'}.`,
          ];
        return [
          `Filled ${s.at}, the oldest in the queue.`,
          s.isCutOff ? 'This part of the maze leads nowhere.' : 'The filling stops at a junction.',
        ];
      },
    ],
    requeue: [
      '  queue any dead end that this makes',
      (s) => [
        `Filled ${s.at}, the oldest in the queue.`,
        'That makes its neighbor a dead end, which joins the tail.',
      ],
    ],
    search: [
      'search what is left, breadth first',
      (s) => [
        s.type === 'discover' ? `Queued ${s.at}.` : `Looking at ${s.at}.`,
        'Only the route and any loops are left.',
      ],
    ],
  },
  counters: { filled: () => 'filled' },
  legend: { queued: 'In the queue', filled: 'Filled' },
  timeline: { queue: 'length of the queue', branchesFilled: 'branches filled' },
} satisfies TextOf<typeof algorithm>;
