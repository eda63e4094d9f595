import { grained, oneOfWays, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Origin Shift',
  rule: 'Point the origin at a random neighbor, which drops its arrow and becomes the origin.',
  about: 'A perfect maze after every shift, so it can change during a game. Its bias fades as it runs.',
  opening: [WALLED, 'It needs a maze to begin with; any will do.'],
  withDials: ({ grain }) =>
    grain !== 0 && {
      about: grained(grain, 'It is a perfect maze after every shift, so it can change during a game.'),
    },
  code: {
    firstMaze: [
      'point every cell toward an origin',
      (s) => [`Every cell points toward ${s.at}.`, 'That is a perfect maze already, if a dull one.'],
    ],
    loop: 'repeat:',
    point: [
      '  point the origin at a neighbor',
      (s) => [
        `The origin moved ${s.way}, ${oneOfWays(s)}.`,
        s.type === 'wander'
          ? 'The way was open, so its arrow just turns around.'
          : 'That opens a wall, and for a moment a loop.',
      ],
    ],
    shift: '  make that neighbor the origin',
    dropArrow: [
      '  drop its own arrow',
      (s) => [`Dropped the arrow of ${s.from}.`, 'A wall closes behind it, and the maze is perfect again.'],
    ],
  },
  counters: { shifts: (n) => (n === 1 ? 'shift' : 'shifts') },
  legend: { origin: 'Origin', towardOrigin: 'Way to the origin' },
  timeline: { newWalls: 'new walls' },
} satisfies TextOf<typeof algorithm>;
