import type { GeneratorEntry } from '../../algorithm.ts';
import { anyNeighborOutside, cellsAsCandidates, choiceAmong } from '../../choices.ts';
import { cellsBetween, cellsOutside, cellsSwept, sizeOf, stepsOn } from '../../figures.ts';
import { huntAndKill, LINE } from './hunt-and-kill.ts';

export default {
  steps: huntAndKill,
  lines: LINE,
  expectedSteps: (cells) => 1.2 * cells,
  display: {
    styles: { inMaze: { fill: 'carved' }, walk: { draw: 'route', isListed: true } },
    figures: {
      cellsLeft: cellsOutside('inMaze'),
      hunts: stepsOn(LINE.hunt),
      length: sizeOf('walk'),
      scanned: cellsSwept,
    },
    counters: ['cellsLeft', 'hunts'],
    legend: { walker: 'walker', walk: 'route', scan: 'sweep', carved: 'carved' },
    choices: {
      [LINE.walk]: anyNeighborOutside('inMaze'),
      [LINE.hunt]: (earlier, { cell }) =>
        choiceAmong('first', cellsAsCandidates(earlier.container('besideMaze').entries()), cell),
      [LINE.attach]: (earlier, { from, cell }) => {
        const anchors = earlier.maze.neighbors(cell).filter((next) => earlier.container('inMaze').has(next));
        return choiceAmong(
          'random',
          anchors.map((anchor) => ({ from: anchor, cell })),
          cell,
          from,
        );
      },
    },
    runs: { [LINE.loop]: stepsOn(LINE.walk) },
    focus: ({ record }) =>
      record.line === LINE.hunt
        ? { cells: cellsBetween(record.from, record.cell), strength: 0.3 }
        : undefined,
    hasWalker: true,
  },
} satisfies GeneratorEntry;
