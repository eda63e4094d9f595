/*
 * Sidewinder: in each row, extend a run of cells to the right until a coin says stop, then open one
 * cell of the run to the row above.
 *
 * Bias: strong. The top row is one corridor, and no route to it ever has to go down.
 * Cost: about a step and a half per cell, and memory for a single run.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';
import { pickAcrossRows, rowCells } from '../rows.ts';

export const LINE = linesNamed('nextRow', 'beginRun', 'toss', 'extend', 'close');

export function* sidewinder({ maze, walls, random, make }: Building): Steps {
  const inMaze = make.set('inMaze');
  const run = make.queue('run');

  function extendTo(cell: Cell): Cell[] {
    run.add(cell);
    inMaze.add(cell);
    return [cell];
  }

  for (let y = 0; y < maze.height; y++) {
    const row = rowCells(maze.grid, y);
    for (const cell of row) {
      if (run.size === 0) yield { type: 'cell-pick', line: LINE.beginRun, cell, added: extendTo(cell) };

      if (cell !== row[row.length - 1] && (y === 0 || random.chance(0.5))) {
        yield Object.assign(carve(walls, cell, cell + 1, LINE.extend), { added: extendTo(cell + 1) });
        continue;
      }
      const removed = run.toArray();
      run.clear();
      if (y === 0) yield { type: 'cell-pick', line: LINE.close, cell, removed };
      else {
        const exit = random.pick(removed);
        yield Object.assign(carve(walls, exit, pickAcrossRows(maze, random, exit, -1), LINE.close), {
          removed,
        });
      }
    }
  }
}
