import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Caves',
  about: 'Open terrain with many routes, where solvers really differ. A few sweeps of the grid.',
  opening: ['It starts as open floor.', 'Random rock will be smoothed into caves.'],
  code: {
    scatter: ['scatter rock at random', (s) => [`Scattered rock along the row of ${s.at}.`]],
    loop: 'a few times over, for each cell:',
    smooth: [
      '  side with the majority around it',
      (s) => [`Smoothed the row of ${s.at}.`, 'Lone rocks vanish and small holes fill.'],
    ],
    dig: [
      'dig from the start to the goal',
      (s) => [`Dug through ${s.at}.`, 'The tunnel takes the least rock that it can.'],
    ],
  },
  counters: { rock: (n) => (n === 1 ? 'rock' : 'rocks') },
  legend: { rock: 'Rock' },
} satisfies TextOf<typeof algorithm>;
