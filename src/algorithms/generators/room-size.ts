import { rangeDial } from '../common/dials.ts';
import { GRAIN } from '../common/leaning.ts';
import { range } from '../common/options.ts';

/** The dials of the generators that divide chambers. */
export const GRAIN_AND_ROOM = {
  ...GRAIN,
  room: rangeDial(
    'Room size',
    range(1, 1, 12, 'whole'),
    1,
    'A chamber of up to this many cells by this many stays open. Above 1, the maze has loops.',
  ),
};
