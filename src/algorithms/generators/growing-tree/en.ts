import { drawnFrom, startedAtRandom, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Growing tree',
  rule: 'Grow from an active cell: usually the newest, and sometimes one at random.',
  about:
    'From the backtracker’s corridors to Prim’s short dead ends, as randomness rises. Two steps per cell.',
  opening: [WALLED, 'The maze will grow from a list of active cells.'],
  withDials: ({ grow }) =>
    grow !== 'newest' && {
      rule: `Grow from an active cell: the ${grow} one, or sometimes one at random.`,
      about:
        'Long straight runs that fan out from the first cell, and blur as randomness rises. Two steps per cell.',
      code: { take: `  take the ${grow}, or one at random` },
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
