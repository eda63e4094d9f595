import { number, some } from '../../text/en-numbers.ts';
import { drawn } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

const blob = (isFirst: number): string => (isFirst ? 'first' : 'second');

export default {
  name: 'Blobby division',
  rule: 'Fill a chamber with two blobs, and wall them apart but for one gap. Then divide both blobs.',
  about: 'Ragged regions within regions, on any shape. It adds walls, in about n log n steps.',
  opening: ['It starts as one empty chamber.', 'Ragged walls will divide it, again and again.'],
  withDials: ({ room }) =>
    room > 1 && {
      about: `Ragged walls around open rooms of up to ${room * room} cells. Routes can loop within a room, so the maze is not perfect.`,
      code: { gap: `  pick a gap; push blobs over ${room * room} cells` },
    },
  code: {
    begin: 'push the whole grid as a chamber',
    loop: 'while there are chambers:',
    take: [
      '  pop one',
      (s) => [`Took the newest chamber, of ${number(s.unclaimed)} cells.`, 'Two blobs will fill it.'],
    ],
    seed: [
      '  plant two blobs in it',
      (s) => [
        `Planted the ${blob(s.isFirstBlob)} blob at ${s.at}.`,
        'Each unclaimed cell of the chamber had the same chance.',
      ],
    ],
    grow: [
      '  grow them until it is full',
      (s) => [
        `The ${blob(s.isFirstBlob)} blob claimed ${s.at}.`,
        s.unclaimed > 0
          ? `${some(s.unclaimed, 'cell is', 'cells are')} still unclaimed.`
          : 'The chamber is full.',
      ],
    ],
    gap: [
      '  pick a gap; push blobs to divide',
      (s) => [
        `Left the gap between ${s.from} and ${s.at}.`,
        `${drawn(s, 'place')} ${['Neither blob needs dividing.', 'One blob will be divided.', 'Both blobs will be divided.'][s.halvesLeft]}`,
      ],
    ],
    wall: [
      '  wall off the rest of their border',
      (s) => [`Built the wall between ${s.from} and ${s.at}.`, 'The two cells lie in different blobs.'],
    ],
  },
  counters: {
    chambersCut: (n) => (n === 1 ? 'chamber divided' : 'chambers divided'),
    wallsAdded: (n) => (n === 1 ? 'wall built' : 'walls built'),
  },
  legend: {
    chamber: 'Unclaimed',
    firstBlob: 'First blob',
    secondBlob: 'Second blob',
    waitingChamber: 'Waiting chamber',
  },
  lists: { chambers: 'Chamber stack' },
  timeline: { unclaimed: 'unclaimed cells', newChambers: 'new chambers' },
} satisfies TextOf<typeof algorithm>;
