import { roundedCost } from '../../../maze/costs.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Shown } from '../../common/algorithm.ts';
import { byNumbers, heapOrder, lowestOf } from '../../common/choices.ts';
import { type KEEPS, LINE } from './bidirectional.ts';

// How the page tells the two searches apart.

type Now = Shown<typeof KEEPS>;

/**
 * Tells whether the search from the goal took this step: it is the one that last took a cell, or that has
 * just begun.
 */
export function isBackward(now: Now): boolean {
  let ago = 0;
  while (now.recordAgo(ago).line > LINE.take) ago++;
  const { cell, line } = now.recordAgo(ago);
  // The two searches never take the same cell: by then no better meeting is possible.
  return line === LINE.begin ? cell !== now.problem.start : now.visitedFromGoal.has(cell);
}

export const keysFromStart = (now: Now, cell: Cell): { g: number } => ({
  g: roundedCost(now.treeFromStart.costOf(cell)),
});
export const keysFromGoal = (now: Now, cell: Cell): { g: number } => ({
  g: roundedCost(now.treeFromGoal.costOf(cell)),
});

/** On a tie the search from the start goes first, so only a tie within one search is open. */
export const cheapestOfEither = lowestOf<Now>(
  (now) =>
    byNumbers([
      ...heapOrder(now.openFromStart, (cell) => keysFromStart(now, cell)),
      ...heapOrder(now.openFromGoal, (cell) => keysFromGoal(now, cell)),
    ]),
  (now, cell, winner) => isFromStart(now, cell) === isFromStart(now, winner),
);

/** Tells whether the search from the start would be the first to take an open cell. */
const isFromStart = (now: Now, cell: Cell): boolean =>
  now.openFromStart.has(cell) && keysFromStart(now, cell).g <= keysFromGoal(now, cell).g;

/** Tells whether the runner-up is as cheap as the cell taken, but on the goal's side. */
export function isSideTie(now: Now): boolean {
  const [own, rival] = now.choice?.candidates ?? [];
  return own?.numbers?.g === rival?.numbers?.g && rival?.answers === undefined;
}
