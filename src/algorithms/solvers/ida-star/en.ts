import { cost, number } from '../../text/en-numbers.ts';
import { READY } from '../../text/en-phrases.ts';
import type { Facts, TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

const sum = (s: Facts<'g' | 'h'>): string => `f = ${cost(s.g)} + ${cost(s.h)} = ${cost(s.g + s.h)}`;

export default {
  name: 'IDA*',
  rule: 'Search depth first, but turn back where f, the cost so far plus the estimate, passes a bound. Then raise the bound.',
  about: 'It finds the cheapest route without a heap, by walking the same cells in round after round.',
  opening: [READY, 'A walker will search in rounds, each a little deeper than the last.'],
  code: {
    begin: 'bound = h of the start',
    round: [
      'each round: stand at the start',
      (s) => [
        `Round ${number(s.rounds)} has the bound ${cost(s.bound)}.`,
        s.rounds === 1
          ? 'That is the estimate from the start: no route is cheaper.'
          : 'That is the lowest f at which the last round turned back.',
      ],
    ],
    loop: '  until the goal, or all is tried:',
    turnBack: [
      '    if f is over the bound: turn back',
      (s) => [`Turned back from ${s.at}.`, `Its ${sum(s)} is over the bound of ${cost(s.bound)}.`],
    ],
    move: [
      '    else: go that way',
      (s) => [`Moved ${s.way} to ${s.at}.`, `Its ${sum(s)} is within the bound of ${cost(s.bound)}.`],
    ],
    backtrack: [
      '    with no way left: step back',
      (s) => [`Stepped back to ${s.at}.`, `Nothing is left to try from ${s.from} in this round.`],
    ],
    raise: '  bound = the lowest f turned back at',
  },
  counters: { rounds: (n) => (n === 1 ? 'round' : 'rounds'), bound: () => 'is the bound' },
  legend: { beyond: 'Over the bound' },
  timeline: { entered: 'cells in this round', rounds: 'rounds' },
} satisfies TextOf<typeof algorithm>;
