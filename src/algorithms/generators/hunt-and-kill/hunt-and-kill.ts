/*
 * Hunt and kill: carve a random walk until it is boxed in (the kill), then scan from the top for the
 * first unvisited cell beside the maze (the hunt), attach it, and walk on from there.
 *
 * Bias: long corridors and few dead ends, like the backtracker, but with shorter routes.
 * Cost: about a step per cell. Each hunt reads again from the first unfinished row.
 */

import { CellSet } from '../../../containers/cell-set.ts';
import { Stack } from '../../../containers/stack.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { type Building, type Deciding, linesNamed, type Steps } from '../../common/algorithm.ts';
import { GRAIN_AND_STRAIGHTNESS } from '../../common/leaning.ts';
import { carve } from '../carve.ts';
import { anyCell, visitedAround } from '../walking.ts';
import { Hunter } from './hunter.ts';

export const LINE = linesNamed('start', 'loop', 'walk', 'hunt', 'attach');
export const KEEPS = { inMaze: CellSet, walk: Stack, besideMaze: CellSet };
export const DIALS = GRAIN_AND_STRAIGHTNESS;

export default function* huntAndKill(building: Building<typeof KEEPS>): Steps {
  const { maze, walls, choose, inMaze, walk, besideMaze } = building;
  const hunter = new Hunter(maze, inMaze, besideMaze);

  for (let here = anyCell(building); ; ) {
    walk.push(here);
    let unvisited = hunter.visit(here);
    yield { type: 'start', line: LINE.start, cell: here };

    while (unvisited.length > 0) {
      const from = walk.top;
      walk.push(choose.way(from, unvisited));
      unvisited = hunter.visit(walk.top);
      yield carve(walls, from, walk.top, LINE.walk);
    }

    const { from, to } = hunter.scan();
    if (to === NONE) return;
    walk.clear();
    yield { type: 'scan', line: LINE.hunt, from, to, count: to - from + 1 };

    here = to;
    const anchor = anchorFor(building, here);
    inMaze.add(here);
    yield carve(walls, anchor, here, LINE.attach);
  }
}

export const anchorFor = (now: Deciding<typeof KEEPS>, cell: Cell): Cell =>
  now.choose.way(cell, visitedAround(now, cell));
