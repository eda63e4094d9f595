import { some } from '../../text/en-numbers.ts';
import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Sidewinder',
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
        s.row ? undefined : 'The first row has nowhere to go up, so it is one run.',
      ],
    ],
    close: [
      '    tails: open one of its cells up',
      (s) =>
        s.row
          ? [`Closed a run of ${some(s.length, 'cell')}.`, `It opens upward at ${s.from}.`]
          : ['The first row is done.'],
    ],
  },
  legend: { run: 'Current run' },
  lists: { run: 'Run' },
} satisfies TextOf<typeof algorithm>;
