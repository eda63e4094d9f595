import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { GeneratorEntry } from '../../common/algorithm.ts';
import { anyWall, cellsAsCandidates, choiceAmong, options } from '../../common/choices.ts';
import type { Focus, Moment } from '../../common/display.ts';
import { once, regionSize, regionsLeftAfter, stepsOn } from '../../common/figures.ts';
import { LINE, regionMerge } from './region-merge.ts';

/** A larger neighbor gets its number, but no light. */
const MOST_CELLS_LIT = 20_000;

const regionsLeft = regionsLeftAfter(LINE.separate, LINE.removeWall);
const regionOf = (now: Moment, cell: Cell): Cell[] => now.container('regions').cellsOfSet(cell, now.maze);

/** Each wall between a cell's region and another, and that other's name. */
function borderOf(now: Moment, member: Cell): { from: Cell; cell: Cell; neighbor: Cell }[] {
  const { maze } = now;
  const regions = now.container('regions');
  const own = regions.setOf(member);
  const walls = [];
  for (const from of regionOf(now, member)) {
    for (let side = 0; side < maze.grid.sideCount; side++) {
      const cell = maze.neighbor(from, side);
      const neighbor = cell === NONE ? own : regions.setOf(cell);
      if (neighbor !== own) walls.push({ from, cell, neighbor });
    }
  }
  return walls;
}

/** By each neighbor's name, one of its cells on the border. */
const neighborsOf = (now: Moment, member: Cell): Map<Cell, Cell> =>
  new Map(borderOf(now, member).map(({ neighbor, cell }) => [neighbor, cell]));

function focus(now: Moment, isMoving: boolean): Focus | undefined {
  const { line, from, cell } = now.record;
  if (line === LINE.separate) return undefined;
  if (line === LINE.removeWall) {
    if (!isMoving) return undefined;
    const [cells, beside] = now.before((earlier) => [from, cell].map((each) => regionOf(earlier, each)));
    return { cells, beside, floodsFrom: [from, cell] };
  }
  const picked = line === LINE.pickRegion ? cell : now.recordAgo(1).cell;
  const others = [...neighborsOf(now, picked).values()].map((badge) => ({
    badge,
    cells: now.container('regions').sizeOfSet(badge) > MOST_CELLS_LIT ? [] : regionOf(now, badge),
  }));
  const beside = line === LINE.pickNeighbor ? regionOf(now, cell) : [];
  return { cells: regionOf(now, picked), beside, others };
}

export default {
  steps: regionMerge,
  lines: LINE,
  expectedSteps: (cells) => 3 * (cells - 1),
  weaves: true,
  display: {
    styles: { regions: { draw: 'tints', isListed: true } },
    figures: {
      regionsLeft,
      options,
      size: regionSize('regions'),
      neighbors: (now) => neighborsOf(now, now.record.cell).size,
      sharedWalls: (now) => now.recordAgo(now.record.line - LINE.pickNeighbor).lookedAt,
    },
    curve: ['regionsLeft', 'regions'],
    notable: ['merges', LINE.removeWall],
    counters: ['regionsLeft'],
    legend: {
      pickedRegion: 'picked',
      otherNeighbors: 'others',
      neighborRegion: 'beside',
      sharedWalls: 'wallInPlay',
    },
    choices: {
      [LINE.pickRegion]: (earlier, { cell }) => ({
        ...choiceAmong('random', [{ cell }], cell),
        of: 'regions',
        among: regionsLeft(earlier),
      }),
      [LINE.pickNeighbor]: (earlier, { cell }) => ({
        ...choiceAmong(
          'random',
          cellsAsCandidates([...neighborsOf(earlier, earlier.record.cell).keys()]),
          cell,
        ),
        of: 'regions',
      }),
      [LINE.removeWall]: anyWall((earlier, { from }) =>
        borderOf(earlier, from).filter(({ neighbor }) => neighbor === earlier.record.cell),
      ),
    },
    runs: { [LINE.separate]: once, [LINE.loop]: stepsOn(LINE.pickRegion) },
    focus,
  },
} satisfies GeneratorEntry;
