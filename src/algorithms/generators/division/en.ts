import { number } from '../../text/en-numbers.ts';
import { drawnFrom } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Recursive division',
  rule: 'Cut a chamber in two with a wall that has one gap, then cut both halves.',
  about: 'Long straight walls and boxes within boxes. The only one that adds walls; two steps per cell.',
  opening: ['It starts as one empty chamber.', 'Walls will cut it in two, again and again.'],
  withDials: ({ room }) =>
    room > 1 && {
      rule: `Cut a chamber in two with a wall that has one gap, then cut both halves, down to rooms of ${room} × ${room}.`,
      about:
        'Long straight walls around open rooms. Routes can loop within a room, so the maze is not perfect.',
      code: { gap: `  leave a gap; push halves over ${room} long` },
    },
  code: {
    begin: 'push the whole grid as a chamber',
    loop: 'while there are chambers:',
    take: [
      '  pop one',
      (s) => [
        `Took the newest chamber, ${number(s.across)} × ${number(s.down)}.`,
        s.lean === 0
          ? 'A coin decides which way to cut it.'
          : s.dials.grain === 0
            ? 'A wall will cut its longer side.'
            : `With this grain, the wall will be ${s.lean > 0 ? 'upright' : 'level'}.`,
      ],
    ],
    wall: [
      '  build a wall, from the top or left',
      (s) => [
        `Built the wall between ${s.from} and ${s.at}.`,
        s.stepsOfCut === 1
          ? drawnFrom((s.isUpright ? s.across : s.down) - 1, 'possible cut')
          : 'The cut goes on, from side to side.',
      ],
    ],
    gap: [
      '  leave a gap; push both halves',
      (s) => [
        `Left the gap at 1 of ${number(s.isUpright ? s.down : s.across)} places.`,
        [
          `Both halves are ${s.dials.room > 1 ? 'rooms or ' : ''}corridors, and done.`,
          'One half is still large enough to cut.',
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
