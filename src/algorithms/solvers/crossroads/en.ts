import { number } from '../../text/en-numbers.ts';
import { byOrder, READY } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Crossroads',
  rule: 'Walk straight on, remember each choice, and return to the latest when stuck.',
  about:
    'Plain backtracking. It always finds a route, though not always the shortest, and enters no cell twice.',
  opening: [READY, 'A walker will try it, one way at a time.'],
  withDials: ({ order }) =>
    order !== 'fixed' && {
      rule: `Take ${order === 'goal' ? 'the way nearest the goal' : 'a random way'}, remember each choice, and return to the latest when stuck.`,
    },
  code: {
    start: [
      'stand at the start',
      (s) => [
        `Starting at ${s.at}.`,
        s.dials.order === 'fixed' ? 'It walks straight on for as long as it can.' : '',
      ],
    ],
    loop: 'until the goal is reached:',
    look: '  if several ways are open:',
    mark: [
      '    mark a crossroad',
      (s) => [
        `Marked crossroad ${number(s.crossroads)} at ${s.at}.`,
        `It has ${s.ways} ways to try: ${s.untried}.`,
      ],
    ],
    move: [
      '  if a way is open: move',
      (s) => [
        `Moved ${s.way} to ${s.at}.`,
        s.options === 1
          ? 'It was the only way not yet tried.'
          : s.dials.order !== 'fixed'
            ? byOrder(s)
            : s.isStraight
              ? `Of ${s.options} ways, straight on comes first.`
              : `No way is straight on. In its fixed order they are ${s.ranking}.`,
      ],
    ],
    backtrack: [
      '  else: back to the last crossroad',
      (s) => [
        `Dead end: back to crossroad ${number(s.crossroads)}.`,
        `It is the latest that still has a way to try: ${s.untried}.`,
      ],
    ],
  },
  counters: { crossroads: (n) => (n === 1 ? 'crossroad' : 'crossroads') },
  legend: { untried: 'Not tried yet', crossroad: 'Crossroad' },
  lists: { crossroads: 'Crossroad stack' },
} satisfies TextOf<typeof algorithm>;
