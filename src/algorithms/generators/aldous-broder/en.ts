import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Aldous-Broder',
  about: 'No bias: every possible maze is equally likely. Very slow to find the last cells.',
  opening: [WALLED, 'One walker will wander until it has been everywhere.'],
  code: {
    plant: ['start at a random cell', (s) => [`Started at ${s.at}.`]],
    loop: 'until every cell is visited:',
    step: [
      '  step to a random neighbor',
      (s) => [`Wandered to ${s.at}.`, 'It is in the maze already, so nothing changes.'],
    ],
    carve: [
      '  if it is new: carve to it',
      (s) => [`Entered ${s.at} for the first time.`, 'The wall on the way in goes.'],
    ],
  },
  counters: { wastedMoves: (n) => (n === 1 ? 'wasted move' : 'wasted moves') },
} satisfies TextOf<typeof algorithm>;
