import { number } from '../../text/en-numbers.ts';
import { READY, started, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Depth-first search',
  rule: 'Take the cell that was found last, and push its unvisited neighbors.',
  about: 'It always finds a route, but with loops often a very long one. Quick only by luck.',
  opening: [READY, 'The search will follow one way as deep as it goes.'],
  withDials: ({ order }) =>
    order !== 'fixed' && {
      code: {
        neighbors: `  for each unvisited way, ${order === 'goal' ? 'nearest the goal last' : 'shuffled'}:`,
      },
    },
  code: {
    begin: ['push the start', started],
    loop: 'while the stack is not empty:',
    take: [
      '  pop the newest cell',
      (s) => [
        s.wasStuck ? `A dead end, so back to ${s.at}.` : `Popped ${s.at}.`,
        s.options === 1
          ? 'It was the only cell on the stack.'
          : `It was the newest of ${number(s.options)} on the stack; ${s.rival} lies under it.`,
      ],
    ],
    finish: ['  if it is the goal: done', traced],
    neighbors: '  for each unvisited way, clockwise:',
    discover: ['    push it', (s) => [`Pushed ${s.at}.`, 'The last one in is the first one out.']],
  },
} satisfies TextOf<typeof algorithm>;
