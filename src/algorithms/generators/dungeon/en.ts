import { number } from '../../text/en-numbers.ts';
import { drawn, WALLED } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: 'Dungeon',
  rule: 'Place rooms, fill the rest with corridors, join them with doors, and trim the dead ends.',
  about: 'A level for a game: rooms, most with two doors or more, and corridors between them.',
  opening: [WALLED, 'Rooms come first, and corridors fill the rest.'],
  withDials: ({ rooms }) =>
    rooms === 0 && {
      about: 'With no rooms to try, it is all corridor.',
      opening: [WALLED, 'Corridors will fill it all.'],
    },
  code: {
    pickRoom: [
      'try a room at random, many times',
      (s) =>
        s.roomSize > 0
          ? [`A room of ${number(s.roomSize)} cells fits around ${s.at}.`, 'It touches no other room.']
          : [`No room fits around ${s.at}.`, 'This one is too small, or would touch another.'],
    ],
    hollow: [
      '  if it fits: hollow it out',
      (s) => [`Removed the wall between ${s.from} and ${s.at}.`, 'A room has no walls inside.'],
    ],
    startCorridor: [
      'for each space that is left:',
      (s) => [`Began a corridor at ${s.at}.`, 'It is the first cell that is in no room or corridor.'],
    ],
    corridor: ['  fill it with corridor', (s) => [`Carved ${s.way} to ${s.at}.`, drawn(s, 'free neighbor')]],
    door: [
      'open doors until all is one region',
      (s) => [
        `Opened a door from ${s.from} to ${s.at}.`,
        'The room and the corridor were in different regions.',
      ],
    ],
    secondDoor: [
      'give each room a second door',
      (s) => [
        `Opened a second door, from ${s.from} to ${s.at}.`,
        'It is far from the first. Trimming may yet shut one.',
      ],
    ],
    trim: [
      'fill in dead ends, to taste',
      (s) => [`Filled in ${s.at}.`, `It led nowhere but back to ${s.from}.`],
    ],
  },
  counters: { doors: (n) => (n === 1 ? 'door' : 'doors'), trimmed: () => 'filled in' },
  legend: { site: 'Room tried', rock: 'Filled in' },
  timeline: { doors: 'doors' },
} satisfies TextOf<typeof algorithm>;
