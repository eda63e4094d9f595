import { READY, started } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Wall follower',
  rule: 'Keep one hand on the wall: always take the first open way on that side.',
  about: 'It solves any maze without loops, with no memory. It cannot reach a goal on an island.',
  opening: [READY, 'A walker will keep one hand on the wall.'],
  code: {
    start: ['stand at the start', started],
    findWall: [
      'walk until you touch a wall',
      (s) => [`Moved to ${s.at}.`, 'It is looking for a wall to follow.'],
    ],
    loop: 'until the goal, or a full circle:',
    turn: '  turn toward your hand if you can',
    follow: [
      '  take the first open way',
      (s) => [
        `Moved ${s.way} to ${s.at}.`,
        s.options === 1
          ? 'It was the only open way.'
          : `Of ${s.options} open ways, it is the first from the ${s.dials.hand === 'left' ? 'left' : 'right'} hand round${s.retraced > 0 ? ', and it leads back out' : ''}.`,
      ],
    ],
  },
  timeline: { moves: 'moves' },
} satisfies TextOf<typeof algorithm>;
