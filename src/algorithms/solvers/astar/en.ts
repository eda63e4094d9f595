import { number } from '../../text/en-numbers.ts';
import { lowestF, READY, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'A*',
  about: 'It finds the cheapest route. The better its estimate h, the fewer cells it looks at.',
  opening: [READY, 'The search will lean toward the goal.'],
  code: {
    begin: [
      'open the start, with g = 0',
      (s) => [`Starting at ${s.at}.`, `The goal is at least ${number(s.h)} away.`],
    ],
    loop: 'while any cell is open:',
    take: ['  take the lowest f = g + h', (s) => [`Looking at ${s.at}.`, lowestF(s)]],
    finish: ['  if it is the goal: done', traced],
    neighbors: '  for each neighbor:',
    discover: [
      '    if this way is cheaper: open it',
      (s) => [`Opened ${s.at}.`, `g ${number(s.g)} + h ${number(s.h)} = f ${number(s.f)}.`],
    ],
  },
} satisfies TextOf<typeof algorithm>;
