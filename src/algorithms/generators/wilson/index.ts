import { defineGenerator, type Shown } from '../../common/algorithm.ts';
import { anywhereBy, wayAmong } from '../../common/choices.ts';
import { cellsLeft, shrinkOf, sizeOf, stepsOn } from '../../common/statistics.ts';
import { allAround } from '../walking.ts';
import * as algorithm from './wilson.ts';
import { cellsOutside, type KEEPS, LINE } from './wilson.ts';

const anyOutside = anywhereBy((now: Shown<typeof KEEPS>) => now.choose.among(cellsOutside(now)));
const anyWay = wayAmong(allAround);

export default defineGenerator(algorithm, {
  expectedSteps: (cells) => cells * Math.log(cells),
  styles: { walk: { fill: 'trail', draw: 'route', isListed: true }, inMaze: { fill: 'carved' } },
  statistics: {
    cellsLeft,
    loopsErased: stepsOn(LINE.eraseLoop),
    length: sizeOf('walk'),
    erased: shrinkOf('walk'),
    toCarve: ({ walk }) => Math.max(0, walk.size - 1),
    hasArrived: ({ inMaze, record }) => Number(inMaze.has(record.cell)),
  },
  curve: ['walk', 'walk'],
  notable: ['walks', LINE.startWalk],
  counters: ['cellsLeft', 'loopsErased'],
  legend: { walker: 'walker', walk: 'route', dropped: 'dropped', carved: 'carved' },
  choices: {
    [LINE.plant]: anyOutside,
    [LINE.startWalk]: anyOutside,
    [LINE.step]: anyWay,
    [LINE.eraseLoop]: anyWay,
  },
  runs: { [LINE.loop]: [LINE.step, LINE.eraseLoop], [LINE.step]: [LINE.step, LINE.eraseLoop] },
  hasWalker: true,
});
