import type { GeneratorEntry } from '../../algorithm.ts';
import { cellsAsCandidates, choiceAmong } from '../../choices.ts';
import type { Focus, Moment } from '../../display.ts';
import { growthOf, once, stepsOn } from '../../figures.ts';
import { division, LINE, sizeBetween } from './division.ts';

/** The chamber stays lit while its wall goes up. */
function focus(now: Moment): Focus | undefined {
  if (now.record.line < LINE.take) return undefined;
  let ago = 0;
  while (now.recordAgo(ago).line !== LINE.take) ago++;
  const { from, cell } = now.recordAgo(ago);
  const [width, height] = sizeBetween(now.maze, from, cell);
  const cells = Array.from(
    { length: width * height },
    (_, i) => from + Math.floor(i / width) * now.maze.width + (i % width),
  );
  return { cells, strength: 0.16 };
}

export default {
  steps: division,
  lines: LINE,
  expectedSteps: (cells) => 1.8 * cells,
  startsOpen: true,
  needsWhole: { what: 'rectangles', shapes: ['square'] },
  display: {
    styles: { chambers: { fill: 'frontier', isListed: true } },
    figures: {
      chambersCut: stepsOn(LINE.gap),
      wallsAdded: stepsOn(LINE.wall),
      across: ({ maze, record }) => sizeBetween(maze, record.from, record.cell)[0],
      down: ({ maze, record }) => sizeBetween(maze, record.from, record.cell)[1],
      halvesLeft: growthOf('chambers'),
    },
    counters: ['chambersCut', 'wallsAdded'],
    legend: { chamber: 'chamber', waitingChamber: 'frontier', wallChanged: 'wallInPlay' },
    choices: {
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
    focus,
  },
} satisfies GeneratorEntry;
