import type { Cell } from '../../../maze/grids/grid.ts';
import type { GeneratorEntry } from '../../algorithm.ts';
import { type Chooser, cellsAsCandidates, choiceAmong } from '../../choices.ts';
import type { Focus, Moment } from '../../display.ts';
import { atStep, cellsSwept, once, regionsLeftAfter, stepsOn } from '../../figures.ts';
import { LINE, regionMerge } from './region-merge.ts';

const regionOf = (now: Moment, cell: Cell): Cell[] => now.container('regions').cellsOfSet(cell, now.maze);
const nameOf = (now: Moment, cell: Cell): Cell => now.container('regions').setOf(cell);

/** Each wall between a cell's region and another. */
const borderOf = (now: Moment, cell: Cell): { from: Cell; cell: Cell }[] =>
  regionOf(now, cell).flatMap((from) =>
    now.maze
      .neighbors(from)
      .flatMap((next) => (nameOf(now, next) === nameOf(now, from) ? [] : [{ from, cell: next }])),
  );

const anyOfRegions = (now: Moment, cells: Iterable<Cell>, taken: Cell): ReturnType<Chooser> =>
  choiceAmong(
    'random',
    cellsAsCandidates([...new Set(Array.from(cells, (cell) => nameOf(now, cell)))]),
    taken,
  );

function focus(now: Moment): Focus | undefined {
  const { line, cell } = now.record;
  if (line === LINE.pickRegion) return { cells: regionOf(now, cell), strength: 1 };
  if (line !== LINE.pickNeighbor) return undefined;
  return { cells: regionOf(now, now.recordAgo(1).cell), beside: regionOf(now, cell), strength: 1 };
}

export default {
  steps: regionMerge,
  lines: LINE,
  expectedSteps: (cells) => 3 * (cells - 1),
  display: {
    styles: { regions: { draw: 'tints' } },
    figures: {
      regionsLeft: regionsLeftAfter(LINE.removeWall),
      size: atStep((now, cell) => now.container('regions').sizeOfSet(cell)),
      sharedWalls: cellsSwept,
    },
    counters: ['regionsLeft'],
    legend: {
      pickedRegion: 'picked',
      neighborRegion: 'beside',
      sharedWalls: 'wallInPlay',
      otherRegions: 'regions',
    },
    choices: {
      [LINE.pickRegion]: (earlier, { cell }) => anyOfRegions(earlier, earlier.maze.cells(), cell),
      [LINE.pickNeighbor]: (earlier, { cell }) =>
        anyOfRegions(
          earlier,
          borderOf(earlier, earlier.record.cell).map((wall) => wall.cell),
          cell,
        ),
      [LINE.removeWall]: (earlier, { from, cell }) => {
        const shared = borderOf(earlier, from).filter(
          (wall) => nameOf(earlier, wall.cell) === earlier.record.cell,
        );
        return choiceAmong('random', shared, cell, from);
      },
    },
    runs: { [LINE.separate]: once, [LINE.loop]: stepsOn(LINE.pickRegion) },
    focus,
  },
} satisfies GeneratorEntry;
