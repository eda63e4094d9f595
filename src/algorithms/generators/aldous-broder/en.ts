import { grained, oneOfWays, startedAtRandom, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Aldous-Broder',
  rule: 'Wander at random. Whenever a cell is new, remove the wall on the way in.',
  about: 'No bias: every possible maze is equally likely. Very slow to find the last cells.',
  opening: [WALLED, 'One walker will wander until it has been everywhere.'],
  withDials: ({ grain }) =>
    grain !== 0 && {
      about: grained(grain, 'So mazes are no longer equally likely. Very slow to find the last cells.'),
    },
  code: {
    plant: ['start at a random cell', startedAtRandom],
    loop: 'until every cell is visited:',
    step: [
      '  step to a random neighbor',
      (s) => [`Wandered ${s.way}, ${oneOfWays(s)}.`, `${s.at} is in the maze already, so nothing changes.`],
    ],
    carve: [
      '  if it is new: carve to it',
      (s) => [`Wandered ${s.way}, ${oneOfWays(s)}.`, `${s.at} is new, so the wall on the way in goes.`],
    ],
  },
  counters: { wastedMoves: (n) => (n === 1 ? 'wasted move' : 'wasted moves') },
  timeline: { newCells: 'new cells' },
} satisfies TextOf<typeof algorithm>;
