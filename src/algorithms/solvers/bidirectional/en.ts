import { cost, number } from '../../text/en-numbers.ts';
import { lowestOf, READY } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Bidirectional',
  rule: 'Search from both ends, always on the cheaper side, until no better meeting is possible.',
  about: 'It finds the cheapest route, with any costs. Two small searches often beat one large one.',
  opening: [READY, 'Two searches will set out toward each other.'],
  code: {
    begin: ['open the start and the goal', (s) => [`One search starts at ${s.at}.`]],
    loop: 'while a better meeting is possible:',
    take: [
      '  take the cheapest of either side',
      (s) => [
        `Settled ${s.at}, g = ${cost(s.g)} from the ${s.isBackward ? 'goal' : 'start'}.`,
        s.isSideTie
          ? `${s.rival} has g ${cost(s.rivalG)} too; on a tie the start’s side goes first.`
          : lowestOf(s, 'g', s.g, s.rivalG),
      ],
    ],
    discover: [
      '  open its neighbors',
      (s) => [
        `Found a way to ${s.at}.`,
        `It costs ${number(s.g)} from the ${s.isBackward ? 'goal' : 'start'}.`,
      ],
    ],
    meet: [
      '  if the sides meet: note the cost',
      (s) => [
        `The searches meet at ${s.at}.`,
        `That route costs ${number(s.bestCost)}; a cheaper one may still turn up.`,
      ],
    ],
    finish: ['join the halves of the best meeting', () => ['No better meeting is possible.']],
  },
  legend: { backFrontier: 'Goal’s frontier', backVisited: 'Seen from the goal' },
  lists: { openFromStart: 'From the start', openFromGoal: 'From the goal' },
  timeline: { meetings: 'meetings' },
} satisfies TextOf<typeof algorithm>;
