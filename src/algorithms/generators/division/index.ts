import type { Cell } from '../../../maze/grids/grid.ts';
import type { GeneratorEntry } from '../../common/algorithm.ts';
import { anyWall, type Chooser, cellsAsCandidates, choiceAmong, options } from '../../common/choices.ts';
import type { Moment } from '../../common/display.ts';
import { growthOf, once, stepsOn } from '../../common/figures.ts';
import { division, LINE, sizeBetween } from './division.ts';

/** The cells of the chamber that is being cut, row by row. */
function chamberOf(now: Moment): Cell[] {
  let ago = 0;
  while (now.recordAgo(ago).line !== LINE.take) ago++;
  const { from, cell } = now.recordAgo(ago);
  const [width, height] = sizeBetween(now.maze, from, cell);
  return Array.from(
    { length: width * height },
    (_, i) => from + Math.floor(i / width) * now.maze.width + (i % width),
  );
}

/** The chamber's walls that run the same way as the step's: those in line with it, or those abreast of it. */
const wallsLike = (areInLine: boolean): Chooser =>
  anyWall((earlier, step) => {
    const { grid } = earlier.maze;
    const across = step.cell - step.from;
    const placeOf = (cell: Cell): number =>
      (across === 1) === areInLine ? grid.column(cell) : grid.row(cell);
    const cells = chamberOf(earlier).filter((cell) => placeOf(cell) === placeOf(step.cell));
    return cells.slice(areInLine ? 0 : 1).map((cell) => ({ from: cell - across, cell }));
  });

export default {
  steps: division,
  lines: LINE,
  expectedSteps: (cells) => 1.8 * cells,
  startsOpen: true,
  needsWhole: { what: 'rectangles', shapes: ['square'] },
  display: {
    styles: { chambers: { fill: 'frontier', isListed: true } },
    figures: {
      options,
      chambersCut: stepsOn(LINE.gap),
      wallsAdded: stepsOn(LINE.wall),
      across: ({ maze, record }) => sizeBetween(maze, record.from, record.cell)[0],
      down: ({ maze, record }) => sizeBetween(maze, record.from, record.cell)[1],
      halvesLeft: growthOf('chambers'),
    },
    curve: ['chambers', 'chambers'],
    notable: ['newChambers', LINE.take],
    counters: ['chambersCut', 'wallsAdded'],
    legend: { chamber: 'setting', waitingChamber: 'frontier', wallChanged: 'wallInPlay' },
    choices: {
      [LINE.wall]: (earlier, step) =>
        earlier.record.line === LINE.take ? wallsLike(false)(earlier, step) : undefined,
      [LINE.gap]: wallsLike(true),
      // The whole grid is pushed and popped within the first step.
      [LINE.take]: (earlier, { from }) =>
        choiceAmong(
          'newest',
          cellsAsCandidates(
            earlier.stepsOn(LINE.take) === 0 ? [from] : earlier.container('chambers').entries().toReversed(),
          ),
          from,
        ),
    },
    runs: { [LINE.begin]: once, [LINE.loop]: stepsOn(LINE.take) },
    focus: (now) => ({ cells: chamberOf(now), isSetting: true }),
  },
} satisfies GeneratorEntry;
