import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Backtracker',
  about: 'Long winding corridors and few dead ends. Two steps per cell, and a deep stack.',
  opening: [WALLED, 'One walker will carve the whole maze.'],
  code: {
    start: ['push a random cell', (s) => [`Started at ${s.at}.`]],
    loop: 'while the stack is not empty:',
    look: '  if the top has unvisited neighbors:',
    carve: [
      '    carve to one and push it',
      (s) => [
        `Carved to ${s.at}.`,
        s.unvisited === 1
          ? 'It was the only unvisited neighbor.'
          : `It was one of ${s.unvisited} unvisited neighbors.`,
      ],
    ],
    stepBack: [
      '  else: pop',
      (s) => [`Stepped back to ${s.at}.`, `Every neighbor of ${s.from} is in the maze.`],
    ],
  },
} satisfies TextOf<typeof algorithm>;
