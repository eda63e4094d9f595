import { number } from '../../text/en-numbers.ts';
import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Sidewinder',
  rule: 'Toss a coin at each cell: extend the run, or end it and open one of its cells upward.',
  about: 'One corridor along the top, and the way up is never blocked. Quick, and remembers one run.',
  opening: [WALLED, 'Each row will be cut into runs.'],
  code: {
    nextRow: 'for each row:',
    beginRun: ['  begin a run', (s) => [`Began a run at ${s.at}.`]],
    toss: '  at each cell, toss a coin:',
    extend: [
      '    heads: extend the run',
      (s) => [
        `Extended the run to ${s.at}.`,
        s.row ? 'The coin showed heads.' : 'The first row has nowhere to go up, so it is one run.',
      ],
    ],
    close: [
      '    tails: open one of its cells up',
      (s) =>
        s.row
          ? [
              `${s.isRowEnd ? 'The row ends' : 'Tails'}, so the run opens upward at ${s.from}.`,
              s.runLength === 1
                ? 'That is its only cell.'
                : `That was drawn from its ${number(s.runLength)} cells.`,
            ]
          : ['The first row is done.'],
    ],
  },
  legend: { run: 'Current run' },
  lists: { run: 'Run' },
  timeline: { runs: 'ends of runs' },
} satisfies TextOf<typeof algorithm>;
