import { drawn, startedAtRandom, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Backtracker',
  rule: 'Carve into a new neighbor while there is one. When stuck, step back.',
  about: 'Long winding corridors and few dead ends. Two steps per cell, and a deep stack.',
  opening: [WALLED, 'One walker will carve the whole maze.'],
  withDials: ({ straightness }) =>
    straightness > 0 && {
      about: 'Long straight corridors and few dead ends. Two steps per cell, and a deep stack.',
    },
  code: {
    start: ['push a random cell', startedAtRandom],
    loop: 'while the stack is not empty:',
    look: '  if the top has unvisited neighbors:',
    carve: [
      '    carve to one and push it',
      (s) => [`Carved ${s.way} to ${s.at}.`, drawn(s, 'unvisited neighbor')],
    ],
    stepBack: [
      '  else: pop',
      (s) => [`Stepped back to ${s.at}.`, `Every neighbor of ${s.from} is in the maze.`],
    ],
  },
} satisfies TextOf<typeof algorithm>;
