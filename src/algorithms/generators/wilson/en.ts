import { number, some } from '../../text/en-numbers.ts';
import { drawnFrom, grained, oneOfWays, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Wilson',
  rule: 'Walk at random until you touch the maze, erasing loops. Then carve the walk.',
  about: 'No bias: every possible maze is equally likely. Slow to start, then ever faster.',
  opening: [WALLED, 'Random walks will find the maze, one after another.'],
  withDials: ({ grain }) =>
    grain !== 0 && {
      about: grained(grain, 'So mazes are no longer equally likely. Slow to start, then ever faster.'),
    },
  code: {
    plant: [
      'start the maze with one cell',
      (s) => [
        `The maze is just ${s.at}, 1 of ${number(s.cells)} cells.`,
        'The first walk has to stumble on it.',
      ],
    ],
    startWalk: [
      'for each cell outside the maze:',
      (s) => [`Began a walk at ${s.at}.`, drawnFrom(s.cellsLeft, 'outside cell')],
    ],
    loop: '  until the walk meets the maze:',
    step: [
      '    step to a random neighbor',
      (s) => [
        `Stepped ${s.way}, ${oneOfWays(s)}.`,
        s.hasArrived
          ? `${s.at} is in the maze, so the walk becomes a passage.`
          : `The walk is ${some(s.length, 'cell')} long.`,
      ],
    ],
    eraseLoop: [
      '    if that closes a loop: erase it',
      (s) => [
        `Stepped ${s.way} into its own walk at ${s.at}.`,
        `That closed a loop, so ${some(s.erased, 'cell is', 'cells are')} erased.`,
      ],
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
  timeline: { walks: 'new walks' },
  legend: { dropped: 'Loop erased' },
} satisfies TextOf<typeof algorithm>;
