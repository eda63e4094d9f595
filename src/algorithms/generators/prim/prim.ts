/*
 * Prim's algorithm, in its frontier form: keep the cells that touch the maze, and attach one of them at
 * random until none is left.
 *
 * Bias: strong. Passages radiate from the first cell, with very many short dead ends.
 * Cost: at most two steps per cell.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';

export const LINE = linesNamed('plant', 'loop', 'take', 'attach', 'grow');

export function* prim({ maze, walls, random, make }: Building): Steps {
  const inMaze = make.set('inMaze');
  const frontier = make.bag('frontier');

  function growFrontier(cell: Cell): Cell[] {
    const added = maze.neighbors(cell).filter((next) => !inMaze.has(next) && !frontier.has(next));
    for (const next of added) frontier.add(next);
    return added;
  }

  const first = random.pick(maze.cells());
  inMaze.add(first);
  yield { type: 'plant', line: LINE.plant, cell: first, added: growFrontier(first) };

  while (frontier.size > 0) {
    const cell = frontier.draw(random);
    const anchor = random.pick(maze.neighbors(cell).filter((next) => inMaze.has(next)));
    inMaze.add(cell);
    yield carve(walls, anchor, cell, LINE.attach);

    const added = growFrontier(cell);
    if (added.length > 0) yield { type: 'cell-pick', line: LINE.grow, cell, added };
  }
}
