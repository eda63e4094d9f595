import { some } from '../../text/en-numbers.ts';
import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Wilson',
  about: 'No bias: every possible maze is equally likely. Slow to start, then ever faster.',
  opening: [WALLED, 'Random walks will find the maze, one after another.'],
  code: {
    plant: [
      'start the maze with one cell',
      (s) => [`The maze is just ${s.at}.`, 'The first walk has to stumble on it.'],
    ],
    startWalk: [
      'for each cell outside the maze:',
      (s) => [`Began a walk at ${s.at}.`, 'It goes on until it touches the maze.'],
    ],
    loop: '  until the walk meets the maze:',
    step: [
      '    step to a random neighbor',
      (s) =>
        s.hasArrived
          ? [`Reached the maze at ${s.at}.`, 'The walk becomes a passage.']
          : [`Stepped to ${s.at}.`, `The walk is ${some(s.length, 'cell')} long.`],
    ],
    eraseLoop: [
      '    if that closes a loop: erase it',
      (s) => [`Ran into the walk at ${s.at}.`, `Erased a loop of ${some(s.erased, 'cell')}.`],
    ],
    carve: [
      '  carve along the walk',
      (s) => [
        `Carved to ${s.at}.`,
        s.toCarve ? `${some(s.toCarve, 'cell')} of the walk to go.` : 'The whole walk is in the maze.',
      ],
    ],
  },
  counters: { loopsErased: (n) => (n === 1 ? 'loop erased' : 'loops erased') },
} satisfies TextOf<typeof algorithm>;
