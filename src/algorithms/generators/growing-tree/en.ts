import { drawnFrom, startedAtRandom, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Growing tree',
  rule: 'Keep a list of active cells, and grow from one of them: the newest, or one at random.',
  about:
    'From the backtracker’s corridors to Prim’s short dead ends, as randomness rises. Two steps per cell.',
  opening: [WALLED, 'The maze will grow from a list of active cells.'],
  withDials({ grow, randomness }) {
    const taken =
      randomness === 1 ? 'one at random' : `the ${grow}${randomness > 0 ? ', or one at random' : ''}`;
    return {
      rule: `Keep a list of active cells, and grow from one of them: ${taken}.`,
      ...(grow !== 'newest' && {
        about:
          'The lower the randomness, the more its passages fan out from the first cell. Two steps per cell.',
      }),
      code: { take: `  take ${taken}` },
    };
  },
  code: {
    plant: ['make one cell active', startedAtRandom],
    loop: 'while any cell is active:',
    take: '  take the newest, or one at random',
    look: '  if it has an unvisited neighbor:',
    carve: [
      '    carve to it and make it active',
      (s) => [
        `Grew ${s.way} from ${s.from}, ${s.wasUsual ? `the ${s.dials.grow} active cell` : 'taken at random'}.`,
        drawnFrom(s.unvisited, 'unvisited neighbor'),
      ],
    ],
    retire: [
      '  else: retire it',
      (s) => [
        `Retired ${s.at}, ${s.wasUsual ? `the ${s.dials.grow} active cell` : 'taken at random'}.`,
        'It has no unvisited neighbor.',
      ],
    ],
  },
  legend: { active: 'Active' },
  lists: { active: 'Active cells' },
  timeline: { active: 'active cells', retirements: 'retirements' },
} satisfies TextOf<typeof algorithm>;
