import { defineGenerator, type Shown } from '../../common/algorithm.ts';
import { anywhereBy, decidedBy } from '../../common/choices.ts';
import { growthOf, once, sizeOf, stepsOn } from '../../common/statistics.ts';
import * as algorithm from './blobby-division.ts';
import { type KEEPS, LINE } from './blobby-division.ts';
import { nextClaim, nextSeed, pickGap, wallsBetweenBlobs } from './blobs.ts';

export default defineGenerator(algorithm, {
  frontier: 'chambers',
  expectedSteps: (cells) => 1.3 * cells * Math.log2(cells + 1),
  isImperfect: ({ room }) => room > 1,
  startsOpen: true,
  styles: {
    unclaimed: { fill: 'glanced' },
    first: { fill: 'visited' },
    second: { fill: 'backVisited' },
    chambers: { draw: 'rings', isListed: true },
  },
  statistics: {
    chambersCut: stepsOn(LINE.gap),
    wallsAdded: stepsOn(LINE.wall),
    unclaimed: sizeOf('unclaimed'),
    isFirstBlob: ({ first, record }) => Number(first.has(record.cell)),
    halvesLeft: growthOf('chambers'),
  },
  curve: ['unclaimed', 'unclaimed'],
  notable: ['newChambers', LINE.take],
  counters: ['chambersCut', 'wallsAdded'],
  legend: {
    chamber: 'glanced',
    firstBlob: 'visited',
    secondBlob: 'backVisited',
    waitingChamber: 'ring',
    wallChanged: 'wallInPlay',
  },
  choices: {
    [LINE.seed]: anywhereBy(nextSeed),
    [LINE.grow]: decidedBy(nextClaim),
    [LINE.gap]: decidedBy<Shown<typeof KEEPS>>((now) => pickGap(now, wallsBetweenBlobs(now)), {
      of: 'walls',
    }),
  },
  runs: { [LINE.begin]: once, [LINE.loop]: [LINE.take] },
});
