import { defineGenerator } from '../../common/algorithm.ts';
import { anywhereBy, asCandidates, decidedBy, inOrder, wayAmong } from '../../common/choices.ts';
import { cellsBetween, cellsLeft, sizeOf, stepsOn } from '../../common/statistics.ts';
import { anyCell, unvisitedAround } from '../walking.ts';
import * as algorithm from './hunt-and-kill.ts';
import { anchorFor, LINE } from './hunt-and-kill.ts';

export default defineGenerator(algorithm, {
  expectedSteps: (cells) => 1.2 * cells,
  styles: { inMaze: { fill: 'carved' }, walk: { draw: 'route', isListed: true } },
  statistics: { cellsLeft, hunts: stepsOn(LINE.hunt), beside: sizeOf('besideMaze') },
  curve: ['walk', 'walk'],
  notable: ['hunts', LINE.hunt],
  counters: ['cellsLeft', 'hunts'],
  legend: { walker: 'walker', walk: 'route', scan: 'setting', carved: 'carved' },
  choices: {
    [LINE.start]: (earlier, step) =>
      earlier.inMaze.size === 0 ? anywhereBy(anyCell)(earlier, step) : undefined,
    [LINE.walk]: wayAmong(unvisitedAround),
    [LINE.hunt]: inOrder('first', ({ besideMaze }) => asCandidates(besideMaze.entries())),
    [LINE.attach]: decidedBy((earlier, { cell }) => ({ from: anchorFor(earlier, cell), cell })),
  },
  runs: { [LINE.loop]: [LINE.walk] },
  focus: ({ record: { line, from, cell } }) =>
    line === LINE.hunt ? { cells: cellsBetween(from, cell), isSetting: true } : undefined,
  hasWalker: true,
});
