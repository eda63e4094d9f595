import { byOrder, READY, started } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Trémaux',
  rule: 'Chalk each passage that you walk. Take the first unmarked one, clockwise from the top, and never one a third time.',
  about: 'It always finds a route, with nothing but chalk. It walks each passage at most twice.',
  opening: [READY, 'A walker will chalk every passage that it takes.'],
  withDials: ({ order }) =>
    order !== 'fixed' && {
      rule: 'Chalk each passage that you walk. Prefer unmarked ones, and never take one a third time.',
      code: { walk: `    mark and walk ${order === 'goal' ? 'the nearest the goal' : 'a random one'}` },
    },
  code: {
    start: ['stand at the start', started],
    loop: 'until the goal is reached:',
    look: '  if a passage is unmarked:',
    walk: [
      '    mark and walk the first, clockwise',
      (s) => [
        `Walked ${s.way} to ${s.at}, and marked the passage.`,
        s.options === 1
          ? 'It was the only unmarked one.'
          : s.dials.order !== 'fixed'
            ? byOrder(s)
            : `Going clockwise, the unmarked ones were ${s.ranking}.`,
      ],
    ],
    turnBack: [
      '    if you were there before: return',
      (s) => [
        `The passage ${s.way} leads to chalk at ${s.at}.`,
        'That is a loop, so it turns back and marks the passage twice.',
      ],
    ],
    retreat: [
      '  else: go back, marking it twice',
      (s) => [
        `No passage at ${s.from} is unmarked, so back ${s.way}.`,
        'That marks the way twice, and it is never taken again.',
      ],
    ],
  },
  legend: { markedOnce: 'Marked once', markedTwice: 'Marked twice' },
} satisfies TextOf<typeof algorithm>;
