import { number, some } from '../../text/en-numbers.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Caves',
  rule: 'Scatter rock, then let each cell become what most cells around it are.',
  about: 'Open terrain with many routes, where solvers really differ. A few sweeps of the grid.',
  opening: ['It starts as open floor.', 'Random rock will be smoothed into caves.'],
  code: {
    scatter: [
      'scatter rock at random',
      (s) => [
        `Scattered ${some(s.turnedSolid, 'rock')} along row ${number(s.row)}.`,
        'Each cell tosses a coin of its own.',
      ],
    ],
    loop: 'a few times over, for each cell:',
    smooth: [
      '  side with the majority around it',
      (s) => [
        `Smoothed row ${number(s.row)}.`,
        `Among more rock, ${some(s.turnedSolid, 'hole')} filled; among more floor, ${some(s.cleared, 'rock')} went.`,
      ],
    ],
    dig: [
      'dig from the start to the goal',
      (s) => [`Dug through ${s.at}.`, 'The tunnel takes the least rock that it can.'],
    ],
  },
  counters: { rock: (n) => (n === 1 ? 'rock' : 'rocks') },
  legend: { rock: 'Rock' },
  timeline: { rock: 'rock', digs: 'digs' },
} satisfies TextOf<typeof algorithm>;
