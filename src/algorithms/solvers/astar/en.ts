import { cost, number } from '../../text/en-numbers.ts';
import { READY, tookLowestF, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'A*',
  rule: 'Take the open cell with the lowest f: the cost so far, g, plus an estimate of the rest, h.',
  about: 'It finds the cheapest route. The better its estimate h, the fewer cells it looks at.',
  opening: [READY, 'The search will lean toward the goal.'],
  code: {
    begin: [
      'open the start, with g = 0',
      (s) => [`Starting at ${s.at}.`, `The goal is at least ${number(s.h)} away.`],
    ],
    loop: 'while any cell is open:',
    take: ['  take the lowest f = g + h', tookLowestF],
    finish: ['  if it is the goal: done', traced],
    neighbors: '  for each neighbor:',
    discover: [
      '    if this way is cheaper: open it',
      (s) => [
        `Opened ${s.at} from ${s.from}.`,
        `It costs g = ${cost(s.g)} to get there, and at least h = ${cost(s.h)} more: f = ${cost(s.f)}.`,
      ],
    ],
  },
} satisfies TextOf<typeof algorithm>;
