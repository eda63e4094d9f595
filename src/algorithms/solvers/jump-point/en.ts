import { cost, some } from '../../text/en-numbers.ts';
import { READY, started, tookLowestF, traced } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Jump point search',
  rule: 'A* that runs in straight lines, and keeps only the cells where a route might turn.',
  about:
    'It finds the shortest route among equal square blocks. It glances at many cells and keeps very few.',
  opening: [READY, 'The search will leap from corner to corner.'],
  code: {
    begin: ['open the start', started],
    loop: 'while any point is open:',
    take: ['  take the lowest f = g + h', tookLowestF],
    finish: ['  if it is the goal: done', traced],
    neighbors: '  for each direction worth trying:',
    jump: [
      '    run until a wall ends or blocks',
      (s) => [
        `Ran ${s.way} from ${s.from} to ${s.at}.`,
        `It glanced at ${some(s.swept, 'cell')}, with no reason to turn before there.`,
      ],
    ],
    discover: [
      '    if a way opened there: open it',
      (s) => [
        `${s.at} is a jump point, with f = ${cost(s.key)}.`,
        'A shortest route might turn or end here.',
      ],
    ],
  },
  counters: { jumps: (n) => (n === 1 ? 'jump' : 'jumps') },
  legend: { glanced: 'Jumped over' },
} satisfies TextOf<typeof algorithm>;
