import { number, some } from '../../text/en-numbers.ts';
import { WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Eller',
  rule: 'Row by row, join some neighbors, then send every set down at least once.',
  about: 'Nearly even, but for a long last row. It needs only one row, so it could go on forever.',
  opening: [WALLED, 'The maze will be built a row at a time.'],
  code: {
    nextRow: [
      'for each row:',
      (s) => [
        `Began row ${number(s.row)}, with ${some(s.sets, 'set')}.`,
        s.row ? 'Cells with the same number are already connected above.' : 'Each cell is a set of its own.',
      ],
    ],
    toss: '  for each pair in it, toss a coin:',
    join: [
      '    if sets differ and heads: join',
      (s) => [
        `Joined ${s.from} and ${s.at}.`,
        s.isLastRow
          ? 'Their sets differed, and the last row must join all sets.'
          : 'Their sets differed, and the coin showed heads.',
      ],
    ],
    keep: [
      '    else: keep the wall',
      (s) => [
        `Kept the wall after ${s.from}.`,
        s.isOneSet ? 'Both cells are in one set; a gap would make a loop.' : 'The coin showed tails.',
      ],
    ],
    descend: [
      '  toss for each cell; heads: go down',
      (s) => [`Went down to ${s.at}.`, 'The coin showed heads, so the cell below joins the set.'],
    ],
    lastChance: [
      '    or if its set would be cut off',
      (s) => [`Went down to ${s.at}.`, 'The coin showed tails, but this was the set’s last chance.'],
    ],
  },
  legend: { row: 'Current row' },
  lists: { row: 'Current row' },
  timeline: { rows: 'new rows' },
} satisfies TextOf<typeof algorithm>;
