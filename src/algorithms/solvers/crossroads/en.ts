import { some } from '../../text/en-numbers.ts';
import { READY } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Crossroads',
  about:
    'Plain backtracking. It always finds a route, though not always the shortest, and enters no cell twice.',
  opening: [READY, 'A walker will try it, one way at a time.'],
  code: {
    start: [
      'stand at the start',
      (s) => [`Starting at ${s.at}.`, 'It walks straight on for as long as it can.'],
    ],
    loop: 'until the goal is reached:',
    look: '  if several ways are open:',
    mark: [
      '    mark a crossroad',
      (s) => [`Marked a crossroad at ${s.at}.`, `It has ${s.ways} unvisited ways out.`],
    ],
    move: [
      '  if a way is open: move',
      (s) => [
        `Moved to ${s.at}.`,
        s.crossroads
          ? `${some(s.crossroads, 'crossroad still has', 'crossroads still have')} a way to try.`
          : 'There is no crossroad to fall back on.',
      ],
    ],
    backtrack: [
      '  else: back to the last crossroad',
      (s) => [
        `Stuck at ${s.from}, so back to ${s.at}.`,
        `${some(s.abandoned, 'cell is', 'cells are')} abandoned.`,
      ],
    ],
  },
  counters: { crossroads: (n) => (n === 1 ? 'crossroad' : 'crossroads') },
  legend: { crossroad: 'Crossroad' },
  lists: { crossroads: 'Crossroad stack' },
} satisfies TextOf<typeof algorithm>;
