/*
 * Opening dead ends turns a perfect maze into one with loops, and so with more than one route. This is not a
 * generator, but can follow any of them.
 */
import { Variable } from '../../containers/numbers.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Building, Steps } from '../common/algorithm.ts';
import { AFTERWARD } from '../common/events.ts';
import { carve } from './carve.ts';
import { Deck } from './deck.ts';

export const LOOPS_KEEP = { deadEndsToOpen: Variable };

export function* openLoops(
  { maze, walls, choose, deadEndsToOpen: toOpen }: Building<typeof LOOPS_KEEP>,
  share: number,
): Steps {
  // A dead end has one passage, and so one bit set.
  const isDeadEnd = (cell: Cell): boolean => (maze.open[cell] & (maze.open[cell] - 1)) === 0;
  const deadEnds = maze.cells().filter(isDeadEnd);
  toOpen.value = Math.round(share * deadEnds.length);
  const undealt = new Deck(deadEnds);

  while (undealt.size > 0 && toOpen.value > 0) {
    const cell = choose.among(undealt);
    if (!isDeadEnd(cell)) continue;
    const [entry] = maze.passages(cell);
    const walled = maze.neighbors(cell).filter((next) => next !== entry);
    if (walled.length === 0) continue;
    const next = choose.one(walled);
    toOpen.value = Math.max(0, toOpen.value - (isDeadEnd(next) ? 2 : 1));
    yield carve(walls, cell, next, AFTERWARD);
  }
}
