import { number, some } from '../../text/en-numbers.ts';
import { byOrder, READY, started } from '../../text/en-phrases.ts';
import type { Facts, TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

const closing = (s: Facts<'routes' | 'wasStopped', { limit: number }>): string =>
  s.wasStopped
    ? `It had counted ${some(s.routes, 'route')} at its limit of ${number(s.dials.limit)} repeated moves. Each loop can double the ways to try.`
    : `It tried everything, and counted ${some(s.routes, 'route')}.`;

export default {
  name: 'All routes',
  rule: 'Mark a cell on the way in and unmark it on the way out, so that every route is found. Keep the shortest.',
  about: 'Each loop can double the number of routes, so 30 loops may give a billion. It stops at a limit.',
  opening: [READY, 'A walker will try every route, and count those that reach the goal.'],
  closing,
  code: {
    start: ['mark the start', started],
    loop: 'until all is tried, or the limit:',
    count: [
      '  at a goal: count it; keep the shortest',
      (s) => [
        `Found route ${number(s.routes)}, of ${some(s.length, 'move')}.`,
        s.length < s.fewestBefore
          ? 'It is the shortest so far, and the search goes on.'
          : `The shortest so far has ${number(s.fewestBefore)}.`,
      ],
    ],
    move: [
      '  go on to an unmarked cell; mark it',
      (s) => [
        `Moved ${s.way} to ${s.at}.`,
        s.wasSeen
          ? 'It has been here before, but by another route.'
          : s.options === 1
            ? 'It was the only way left.'
            : s.dials.order === 'fixed'
              ? `It is the first of ${s.options} ways, clockwise.`
              : byOrder(s),
      ],
    ],
    backtrack: [
      '  or else unmark this one; step back',
      (s) => [
        `Unmarked ${s.from}, and stepped back to ${s.at}.`,
        'Another route may pass through that cell.',
      ],
    ],
    finish: ['give the shortest', (s) => [`The shortest has ${some(s.length, 'move')}.`, closing(s)]],
  },
  counters: { routes: (n) => (n === 1 ? 'route' : 'routes') },
  legend: { shortest: 'Shortest so far', unmarked: 'Unmarked again' },
  timeline: { routes: 'routes found' },
} satisfies TextOf<typeof algorithm>;
