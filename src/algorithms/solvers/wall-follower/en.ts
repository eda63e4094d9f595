import { READY, started } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Wall follower',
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
        `Moved to ${s.at}.`,
        s.isRetracing
          ? 'It has been here before: the wall leads back out.'
          : 'Its hand is still on the wall.',
      ],
    ],
  },
} satisfies TextOf<typeof algorithm>;
