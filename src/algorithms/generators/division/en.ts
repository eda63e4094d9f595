import { number } from '../../text/en-numbers.ts';
import { drawn } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Recursive division',
  rule: 'Cut a chamber in two with a wall that has one gap, then cut both halves.',
  about: 'Long straight walls and boxes within boxes. The only one that adds walls; two steps per cell.',
  opening: ['It starts as one empty chamber.', 'Walls will cut it in two, again and again.'],
  code: {
    begin: 'push the whole grid as a chamber',
    loop: 'while there are chambers:',
    take: [
      '  pop one',
      (s) => [
        `Took the newest chamber, ${number(s.across)} × ${number(s.down)}.`,
        s.across === s.down
          ? 'It is square, so a coin decides which way to cut.'
          : 'A wall will cut its longer side.',
      ],
    ],
    wall: [
      '  build a wall across it',
      (s) => [
        `Built the wall between ${s.from} and ${s.at}.`,
        s.options ? drawn(s, 'possible cut') : 'The cut goes on, from side to side.',
      ],
    ],
    gap: [
      '  leave a gap; push both halves',
      (s) => [
        `Left the gap at 1 of ${number(s.options)} places.`,
        [
          'Both halves are corridors, and done.',
          'One half is still wide enough to cut.',
          'Both halves will be cut in turn.',
        ][s.halvesLeft],
      ],
    ],
  },
  counters: {
    chambersCut: (n) => (n === 1 ? 'chamber cut' : 'chambers cut'),
    wallsAdded: (n) => (n === 1 ? 'wall built' : 'walls built'),
  },
  legend: { chamber: 'Current chamber', waitingChamber: 'Waiting (its corner)' },
  lists: { chambers: 'Chamber stack' },
  timeline: { chambers: 'chambers waiting', newChambers: 'new chambers' },
} satisfies TextOf<typeof algorithm>;
