/*
 * Not a generator, but a finish for any of them: opening dead ends turns a perfect maze into one with
 * loops, and so with more than one route.
 */
import type { Cell } from '../../maze/grids/grid.ts';
import type { Building, Steps } from '../common/algorithm.ts';
import { AFTERWARD } from '../common/events.ts';
import { carve } from './carve.ts';

export function* openLoops({ maze, walls, random, make }: Building, share: number): Steps {
  // One passage means one bit.
  const isDeadEnd = (cell: Cell): boolean => (maze.open[cell] & (maze.open[cell] - 1)) === 0;
  const deadEnds = maze.cells().filter(isDeadEnd);
  const toOpen = make.variable('deadEndsToOpen');
  toOpen.value = Math.round(share * deadEnds.length);

  for (let turn = 0; turn < deadEnds.length && toOpen.value > 0; turn++) {
    const cell = random.deal(deadEnds, turn);
    if (!isDeadEnd(cell)) continue;
    const [entry] = maze.passages(cell);
    const walled = maze.neighbors(cell).filter((next) => next !== entry);
    if (walled.length === 0) continue;
    const next = random.pick(walled);
    toOpen.value = Math.max(0, toOpen.value - (isDeadEnd(next) ? 2 : 1));
    yield carve(walls, cell, next, AFTERWARD);
  }
}
