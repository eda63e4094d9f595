import { shapesWhere } from '../../../maze/grids/shapes.ts';
import { defineGenerator } from '../../common/algorithm.ts';
import { asCandidates, inOrder } from '../../common/choices.ts';
import { growthOf, once, stepsOn } from '../../common/statistics.ts';
import { cellsOf, leanToUpright, sizeOf } from './chamber.ts';
import { cutSoFar, exclusionOf, nextWall } from './cutting.ts';
import * as algorithm from './division.ts';
import { LINE } from './division.ts';

export default defineGenerator(algorithm, {
  frontier: 'chambers',
  expectedSteps: (cells) => 1.8 * cells,
  isImperfect: ({ room }) => room > 1,
  startsOpen: true,
  needsWhole: { what: 'rectangles', shapes: shapesWhere(({ isSquareLattice }) => isSquareLattice) },
  styles: { chambers: { fill: 'frontier', isListed: true } },
  statistics: {
    chambersCut: stepsOn(LINE.gap),
    wallsAdded: stepsOn(LINE.wall),
    across: (now) => sizeOf(now.maze.grid, cutSoFar(now))[0],
    down: (now) => sizeOf(now.maze.grid, cutSoFar(now))[1],
    lean: (now) => Math.sign(leanToUpright(now, cutSoFar(now))),
    isUpright: ({ record }) => Number(record.cell - record.from === 1),
    stepsOfCut: (now) => cutSoFar(now).steps,
    halvesLeft: growthOf('chambers'),
  },
  curve: ['chambers', 'chambers'],
  notable: ['newChambers', LINE.take],
  counters: ['chambersCut', 'wallsAdded'],
  legend: { chamber: 'setting', waitingChamber: 'frontier', wallChanged: 'wallInPlay' },
  choices: {
    // The whole grid is pushed and popped within the first step.
    [LINE.take]: inOrder('newest', ({ chambers }) =>
      asCandidates(chambers.size ? chambers.entries().toReversed() : [0]),
    ),
    [LINE.wall]: nextWall,
    [LINE.gap]: nextWall,
  },
  exclusionOf,
  runs: { [LINE.begin]: once, [LINE.loop]: [LINE.take] },
  focus: (now) => ({ cells: cellsOf(now.maze.grid, cutSoFar(now)), isSetting: true }),
});
