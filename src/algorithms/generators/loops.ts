/*
 * Not a generator, but a finish for any of them: opening dead ends turns a perfect maze into one with
 * loops, and so with more than one route.
 */
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Random } from '../../maze/random.ts';
import type { Steps } from '../algorithm.ts';
import { AFTERWARD } from '../events.ts';
import { carve } from './carve.ts';

export function* openLoops(maze: Maze, random: Random, share: number): Steps {
  // One passage means one bit.
  const isDeadEnd = (cell: Cell): boolean => (maze.open[cell] & (maze.open[cell] - 1)) === 0;
  const deadEnds = maze.cells().filter(isDeadEnd);
  let toOpen = Math.round(share * deadEnds.length);

  for (let turn = 0; turn < deadEnds.length && toOpen > 0; turn++) {
    const cell = random.deal(deadEnds, turn);
    if (!isDeadEnd(cell)) continue;
    const [entry] = maze.passages(cell);
    const walled = maze.neighbors(cell).filter((next) => next !== entry);
    if (walled.length === 0) continue;
    const next = random.pick(walled);
    toOpen -= isDeadEnd(next) ? 2 : 1;
    yield carve(maze, cell, next, AFTERWARD, Math.max(0, toOpen));
  }
}
