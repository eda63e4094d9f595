import { number, some } from '../../text/en-numbers.ts';
import { READY } from '../../text/en-phrases.ts';
import type { Facts, TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

const newWalls = (s: Facts<'newWalls'>): string =>
  s.newWalls ? `It sees ${some(s.newWalls, 'new wall')}.` : 'It sees no new walls.';

export default {
  name: 'Flood fill',
  rule: 'Number the cells by distance to the goal, and walk downhill. Renumber when a wall surprises.',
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
        `${some(s.swept, 'cell is', 'cells are')} farther than it thought.`,
      ],
    ],
    move: [
      '  move downhill, and look around',
      (s) => [
        `Moved ${s.way}, downhill to ${number(s.distance)}.`,
        `${s.options === 1 ? 'It was the only way.' : s.ties ? `${s.rival} is as low, but comes later going clockwise.` : `The next lowest way has ${number(s.rivalDistance)}.`} ${newWalls(s)}`,
      ],
    ],
  },
  counters: { floods: (n) => (n === 1 ? 'flood' : 'floods') },
  legend: { renumbered: 'Renumbered', knownWall: 'Known wall', unknownWall: 'Unknown wall' },
  timeline: { floods: 'new floods' },
} satisfies TextOf<typeof algorithm>;
