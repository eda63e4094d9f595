import { defineGenerator, type Shown } from '../../common/algorithm.ts';
import { decidedBy } from '../../common/choices.ts';
import { cellsLeft, sizeBefore } from '../../common/statistics.ts';
import { WHOLE_ROWS } from '../rows.ts';
import * as algorithm from './sidewinder.ts';
import { type KEEPS, LINE, nextWall } from './sidewinder.ts';

const toss = decidedBy<Shown<typeof KEEPS>>((now) => nextWall(now, now.run.top) ?? { cell: now.run.top }, {
  of: 'walls',
});

export default defineGenerator(algorithm, {
  frontier: 'run',
  expectedSteps: (cells) => 1.5 * cells,
  needsWhole: WHOLE_ROWS,
  styles: { inMaze: { fill: 'carved' }, run: { fill: 'frontier', isListed: true } },
  statistics: {
    cellsLeft,
    runLength: sizeBefore('run'),
    isRowEnd: ({ maze: { grid }, inMaze, record }) =>
      Number(inMaze.size === grid.rowStart(grid.row(record.from) + 1)),
  },
  curve: ['inMaze', 'inMaze'],
  notable: ['runs', LINE.close],
  counters: ['cellsLeft'],
  legend: { run: 'frontier', carved: 'carved' },
  choices: { [LINE.extend]: toss, [LINE.close]: toss },
  exclusionOf: () => 'notAtRun',
  runs: {
    [LINE.nextRow]: ({ maze, inMaze }) => (inMaze.size > 0 ? maze.grid.row(inMaze.size - 1) + 1 : 0),
    [LINE.toss]: [LINE.extend, LINE.close],
  },
});
