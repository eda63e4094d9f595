import { cost, number } from '../../text/en-numbers.ts';
import { READY, sumOf, tookLowestF, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'A*',
  rule: 'Take the open cell with the lowest f: the cost so far, g, plus an estimate of the rest, h.',
  about: 'It finds the cheapest route. The better its estimate h, the fewer cells it looks at.',
  opening: [READY, 'The search will lean toward the goal.'],
  withDials: ({ weight }) =>
    weight !== 1 && {
      rule: `Take the open cell with the lowest f: the cost so far, g, plus ${cost(weight)} times an estimate of the rest, h.`,
      about:
        weight > 1
          ? `It trusts its estimate too much: it is quick, but its route may cost up to ${cost(weight)} times the least.`
          : 'It finds the cheapest route. The lower the weight, the more cells it looks at; at 0 it is Dijkstra.',
      ...(weight === 0 && {
        opening: [READY, 'With no weight on h, the search will spread in rings of equal cost.'] as const,
      }),
      code: { take: `  take the lowest f = ${sumOf('g', 'h', weight)}` },
    },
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
        `It costs g = ${cost(s.g)} to get there, and at least h = ${cost(s.h)} more: f = ${sumOf('g', 'h', s.dials.weight)} = ${cost(s.key)}.`,
      ],
    ],
  },
} satisfies TextOf<typeof algorithm>;
