/*
 * Sidewinder: in each row, extend a run of cells to the right until a coin says stop, then open one
 * cell of the run to the row above.
 *
 * Bias: strong. The top row is one corridor, and no route to it ever has to go down.
 * Cost: about a step and a half per cell, and memory for a single run.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { carve } from '../carve.ts';
import { pickAcrossRows, rowCells, WHOLE_ROWS } from '../rows.ts';

const LINE = { beginRun: 1, extend: 3, close: 4 };

function* steps(maze: Maze, random: Random): Steps {
  for (let y = 0; y < maze.height; y++) {
    const row = rowCells(maze.grid, y);
    let run: Cell[] = [];

    for (const cell of row) {
      if (run.length === 0) yield { type: 'cell-pick', line: LINE.beginRun, cell, added: [cell] };
      run.push(cell);

      const atEnd = cell === row[row.length - 1];
      if (!atEnd && (y === 0 || random.chance(0.5))) {
        yield Object.assign(carve(maze, cell, cell + 1, LINE.extend, y), { added: [cell + 1] });
      } else if (y > 0) {
        const exit = random.pick(run);
        const above = pickAcrossRows(maze, random, exit, -1);
        yield Object.assign(carve(maze, exit, above, LINE.close, run.length), { removed: run });
        run = [];
      } else {
        yield { type: 'cell-pick', line: LINE.close, cell, removed: run };
      }
    }
  }
}

export const sidewinder: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 1.5 * cells,
  needsWhole: WHOLE_ROWS,
  display: {
    lists: [{ name: 'run', source: 'frontier', order: 'oldest' }],
    counters: ['cellsLeft'],
    legend: ['run', 'carved', 'wallChanged'],
  },
};
