import { some } from '../../text/en-numbers.ts';
import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Hunt and kill',
  about: 'Long corridors and few dead ends, without a stack. It pays by scanning for each new start.',
  opening: [WALLED, 'It will walk until it is stuck, then hunt for a new start.'],
  code: {
    start: ['begin a walk', (s) => [`Began a walk at ${s.at}.`]],
    loop: 'while it has unvisited neighbors:',
    walk: [
      '  carve to one of them',
      (s) => [`Carved to ${s.at}.`, `The walk is ${some(s.length, 'cell')} long.`],
    ],
    hunt: [
      'scan for a new cell beside the maze',
      (s) => [`Stuck, so it hunted and found ${s.at}.`, `The scan read ${some(s.scanned, 'cell')}.`],
    ],
    attach: ['attach it, and repeat from there', (s) => [`Attached ${s.at} to the maze.`]],
  },
  counters: { hunts: (n) => (n === 1 ? 'hunt' : 'hunts') },
} satisfies TextOf<typeof algorithm>;
