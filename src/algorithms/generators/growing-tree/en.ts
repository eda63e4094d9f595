import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Growing tree',
  about:
    'From the backtracker’s corridors to Prim’s short dead ends, as randomness rises. Two steps per cell.',
  opening: [WALLED, 'The maze will grow from a list of active cells.'],
  code: {
    plant: ['make one cell active', (s) => [`Started at ${s.at}.`]],
    loop: 'while any cell is active:',
    take: '  take the newest, or one at random',
    look: '  if it has an unvisited neighbor:',
    carve: [
      '    carve to it and make it active',
      (s) => [
        `Grew to ${s.at}.`,
        s.wasNewest ? `${s.from} was the newest active cell.` : `${s.from} was taken at random.`,
      ],
    ],
    retire: ['  else: retire it', (s) => [`Retired ${s.at}.`, 'It has no unvisited neighbor.']],
  },
  legend: { active: 'Active' },
  lists: { active: 'Active cells' },
} satisfies TextOf<typeof algorithm>;
