import { some } from '../../text/en-numbers.ts';
import { drawn, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Hunt and kill',
  rule: 'Carve a random walk. When stuck, scan for the first new cell beside the maze.',
  about: 'Long corridors and few dead ends, without a stack. It pays by scanning for each new start.',
  opening: [WALLED, 'It will walk until it is stuck, then hunt for a new start.'],
  code: {
    start: ['begin a walk', (s) => [`Began a walk at ${s.at}.`, 'It goes on until it is boxed in.']],
    loop: 'while it has unvisited neighbors:',
    walk: ['  carve to one of them', (s) => [`Carved ${s.way} to ${s.at}.`, drawn(s, 'unvisited neighbor')]],
    hunt: [
      'scan for a new cell beside the maze',
      (s) => [
        `Stuck, so it hunted and found ${s.at}.`,
        `Of ${some(s.beside, 'new cell')} beside the maze, it is the first from the top.`,
      ],
    ],
    attach: [
      'attach it, and repeat from there',
      (s) => [`Attached ${s.at} to ${s.from}.`, drawn(s, 'visited neighbor')],
    ],
  },
  counters: { hunts: (n) => (n === 1 ? 'hunt' : 'hunts') },
  timeline: { hunts: 'hunts' },
} satisfies TextOf<typeof algorithm>;
