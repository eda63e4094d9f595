import type { GeneratorEntry } from '../../common/algorithm.ts';
import { anyNeighborOutside, cellsAsCandidates, choiceAmong, options } from '../../common/choices.ts';
import { cellsBetween, cellsOutside, stepsOn } from '../../common/figures.ts';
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
      options,
    },
    curve: ['walk', 'walk'],
    notable: ['hunts', LINE.hunt],
    counters: ['cellsLeft', 'hunts'],
    legend: { walker: 'walker', walk: 'route', scan: 'setting', carved: 'carved' },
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
        ? { cells: cellsBetween(record.from, record.cell), isSetting: true }
        : undefined,
    hasWalker: true,
  },
} satisfies GeneratorEntry;
