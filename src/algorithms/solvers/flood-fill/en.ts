import { number, some } from '../../text/en-numbers.ts';
import { READY } from '../../text/en-phrases.ts';
import type { Facts, TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

const newWalls = (s: Facts<'newWalls'>): string =>
  s.newWalls ? `It sees ${some(s.newWalls, 'new wall')}.` : 'It sees no new walls.';

export default {
  name: 'Flood fill',
  about:
    'A micromouse’s first run: it always arrives, learning the walls on the way. Surprises cost a new flood.',
  opening: [READY, 'The mouse knows where the goal is, but none of the walls.'],
  code: {
    firstFlood: [
      'number cells as if without walls',
      () => [
        'Numbered every cell by its distance to the goal.',
        'The mouse assumes that there are no walls.',
      ],
    ],
    start: ['put the mouse at the start', (s) => [`The mouse is at ${s.at}.`, newWalls(s)]],
    loop: 'until the goal is reached:',
    check: '  if new walls prove numbers wrong:',
    flood: [
      '    flood them again',
      (s) => [
        'The new walls prove the numbers wrong.',
        `${some(s.renumbered, 'cell is', 'cells are')} farther than it thought.`,
      ],
    ],
    move: [
      '  move downhill, and look around',
      (s) => [`Moved to ${s.at}, which seems ${number(s.distance)} from the goal.`, newWalls(s)],
    ],
  },
  counters: { floods: (n) => (n === 1 ? 'flood' : 'floods') },
  legend: { knownWall: 'Known wall', unknownWall: 'Unknown wall' },
} satisfies TextOf<typeof algorithm>;
