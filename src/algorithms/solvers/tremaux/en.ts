import { READY, started } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Trémaux',
  about: 'It always finds a route, with nothing but chalk. It walks each passage at most twice.',
  opening: [READY, 'A walker will chalk every passage that it takes.'],
  code: {
    start: ['stand at the start', started],
    loop: 'until the goal is reached:',
    look: '  if a passage is unmarked:',
    walk: [
      '    mark it and walk it',
      (s) => [`Walked to ${s.at}.`, 'The passages marked once lead back to the start.'],
    ],
    turnBack: [
      '    if you were there before: return',
      (s) => [`${s.at} has chalk on it already.`, 'It turns back, so this passage is marked twice.'],
    ],
    retreat: [
      '  else: go back, marking it twice',
      (s) => [`Went back to ${s.at}.`, 'A passage marked twice is never taken again.'],
    ],
  },
  legend: { markedOnce: 'Marked once', markedTwice: 'Marked twice' },
} satisfies TextOf<typeof algorithm>;
