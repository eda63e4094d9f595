/*
 * Eller's algorithm: build one row at a time, remembering only which cells of the current row are
 * already connected. Join some neighbors in the row, then send every set down at least once.
 *
 * Bias: slight, toward straight passages; the last row is one long corridor in many places.
 * Cost: under two steps per cell, and memory for a single row.
 */
import { DisjointSets } from '../../../maze/disjoint-sets.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { carve } from '../carve.ts';
import { pickAcrossRows, rowCells, WHOLE_ROWS } from '../rows.ts';
import { Descent } from './descent.ts';

const LINE = { nextRow: 0, join: 2, keep: 3, descend: 4 };
const JOIN_CHANCE = 0.5;
const DESCEND_CHANCE = 0.5;

function* steps(maze: Maze, random: Random): Steps {
  const { grid } = maze;
  let sets = new DisjointSets(grid.width);
  let previous: Cell[] = [];

  for (let y = 0; y < grid.height; y++) {
    const row = rowCells(grid, y);
    const isLast = y === grid.height - 1;
    yield { type: 'cell-pick', line: LINE.nextRow, cell: row[0], added: row, removed: previous, count: y };
    previous = row;

    for (let x = 1; x < row.length; x++) {
      const isWanted = isLast || random.chance(JOIN_CHANCE);
      if (isWanted && sets.join(x - 1, x)) {
        yield carve(maze, row[x - 1], row[x], LINE.join, Number(isLast));
      } else {
        yield { type: 'wall-keep', line: LINE.keep, from: row[x - 1], to: row[x], count: Number(isWanted) };
      }
    }
    if (isLast) return;

    const firstBelow = grid.rowStart(y + 1);
    const descent = new Descent(sets, row.length, grid.width);
    for (let x = 0; x < row.length; x++) {
      const isWanted = random.chance(DESCEND_CHANCE);
      if (!isWanted && !descent.isLastChance(x)) continue;
      const below = pickAcrossRows(maze, random, row[x], 1);
      if (descent.goDown(x, below - firstBelow))
        yield carve(maze, row[x], below, LINE.descend, Number(!isWanted));
    }
    sets = descent.setsBelow;
  }
}

export const eller: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 1.6 * cells,
  needsWhole: WHOLE_ROWS,
  display: {
    regions: true,
    lists: [{ name: 'row', source: 'frontier', order: 'oldest' }],
    counters: ['regionsLeft'],
    legend: ['regions', 'row', 'wallChanged', 'wallKept'],
  },
};
