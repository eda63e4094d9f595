import { number } from '../../text/en-numbers.ts';
import { READY, started, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Greedy best-first',
  about: 'It always finds a route, but not the shortest. Very quick in the open; walls lead it astray.',
  opening: [READY, 'The search will head straight for the goal.'],
  code: {
    begin: ['open the start', started],
    loop: 'while any cell is open:',
    take: [
      '  take the lowest h',
      (s) => [`Looking at ${s.at}.`, `It seems nearest the goal: ${number(s.h)} to go, walls aside.`],
    ],
    finish: ['  if it is the goal: done', traced],
    neighbors: '  for each new neighbor:',
    discover: ['    open it', (s) => [`Opened ${s.at}.`, `It seems ${number(s.h)} from the goal.`]],
  },
} satisfies TextOf<typeof algorithm>;
