import { number, some } from '../../text/en-numbers.ts';
import { grained, WALLED } from '../../text/en-phrases.ts';
import type { Facts, TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

/** Words the tosses that opened nothing, and so had no step of their own. */
const stayed = (s: Facts<'stayed' | 'canCloseLoop'>, where: string): string =>
  s.stayed === 0
    ? ''
    : `${some(s.stayed, 'cell')} ${where} tossed tails${s.canCloseLoop ? ' or would have closed a loop' : ''}. `;

export default {
  name: 'Eller',
  rule: 'Row by row, join some neighbors, then send every set down at least once.',
  about: 'Nearly even, but for a long last row. It needs only one row, so it could go on forever.',
  opening: [WALLED, 'The maze will be built a row at a time.'],
  withDials: ({ grain }) =>
    grain !== 0 && {
      about: grained(grain, 'It needs only one row, so it could go on forever.'),
    },
  code: {
    nextRow: [
      'for each row:',
      (s) => [
        `Began row ${number(s.row)}, with ${some(s.sets, 'set')}.`,
        s.row
          ? `${stayed(s, 'at the end of the row above')}A cell that is joined from above has that set’s number, and any other a new one.`
          : 'Each cell is a set of its own.',
      ],
    ],
    toss: '  for each pair in it, toss a coin:',
    join: [
      '    heads, and sets differ: join',
      (s) => [
        `Joined ${s.from} and ${s.at}.`,
        'The coin showed heads, and their sets differed. The larger keeps its number.',
      ],
    ],
    joinAll: [
      '    last row: join if sets differ',
      (s) => [`Joined ${s.from} and ${s.at}.`, 'The last row needs no coin: it must join all sets.'],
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
      (s) => [
        `Went down to ${s.at}.`,
        `${stayed(s, 'on the way')}${s.from} tossed heads, so the cell below joins its set.`,
      ],
    ],
    lastChance: [
      '    or if it is its set’s last chance',
      (s) => [
        `Went down to ${s.at}.`,
        `${stayed(s, 'on the way')}${s.from} tossed tails, but it is the last of a set that has not gone down.`,
      ],
    ],
  },
  legend: { row: 'Current row' },
  lists: { row: 'Current row' },
  timeline: { rows: 'new rows' },
} satisfies TextOf<typeof algorithm>;
