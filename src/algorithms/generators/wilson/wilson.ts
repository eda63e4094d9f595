/*
 * Wilson's algorithm: walk at random from a cell outside the maze, erase each loop as it closes, and
 * carve what is left of the walk once it touches the maze.
 *
 * Bias: none, unless it is given a grain. Every possible maze is equally likely.
 * Cost: the first walks are long, because the maze is a small target; the last are a step or two.
 */

import { CellSet } from '../../../containers/cell-set.ts';
import { Trail } from '../../../containers/trail.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Random } from '../../../maze/random.ts';
import { type Building, type Deciding, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { Pool } from '../../common/chooser.ts';
import { GRAIN } from '../../common/leaning.ts';
import { carve } from '../carve.ts';
import { Deck } from '../deck.ts';
import { allAround } from '../walking.ts';

export const LINE = linesNamed('plant', 'startWalk', 'loop', 'step', 'eraseLoop', 'carve');
export const KEEPS = { inMaze: CellSet, walk: Trail };
export const DIALS = GRAIN;

export default function* wilson(building: Building<typeof KEEPS>): Steps {
  const { maze, walls, choose, inMaze, walk } = building;
  const outside = cellsOutside(building);

  const root = choose.among(outside);
  inMaze.add(root);
  yield { type: 'plant', line: LINE.plant, cell: root };

  for (const cells = maze.countCells(); inMaze.size < cells; ) {
    walk.push(choose.among(outside));
    yield { type: 'start', line: LINE.startWalk, cell: walk.top };

    while (!inMaze.has(walk.top)) {
      const from = walk.top;
      const to = choose.way(from, allAround(building, from));
      if (walk.walkTo(to)) yield { type: 'loop-erasure', line: LINE.eraseLoop, from, to };
      else yield { type: 'move', line: LINE.step, from, to };
    }

    while (walk.size > 1) {
      const from = walk.pop();
      inMaze.add(walk.top);
      yield carve(walls, from, walk.top, LINE.carve);
    }
    walk.clear();
  }
}

/** A cell that is drawn ends up in the maze, so going once through a shuffled deck finds them all. */
export function cellsOutside({ maze, inMaze }: Deciding<typeof KEEPS>): Pool {
  let deck: Deck | undefined;
  function draw(random: Random): Cell {
    deck ??= new Deck(maze.cells());
    for (;;) {
      const cell = deck.draw(random);
      if (!inMaze.has(cell)) return cell;
    }
  }
  return { draw, entries: () => maze.cells().filter((cell) => !inMaze.has(cell)) };
}
