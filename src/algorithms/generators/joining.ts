import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Focus, Moment, Views } from '../common/display.ts';

// What the page shows of generators that join regions, and of the loops that they avoid.

/** A longer search would hold up the step, and its loop could not be made out. */
const MOST_CELLS_SEARCHED = 60_000;

/** The way between the step's two cells that does not cross the wall between them. */
export function wayAround(now: Moment): Cell[] | undefined {
  const { from, cell } = now.record;
  const cameFrom = new Map([[from, NONE]]);
  for (const [here] of cameFrom) {
    if (here === cell || cameFrom.size > MOST_CELLS_SEARCHED) break;
    for (const next of now.passages(here))
      if (!cameFrom.has(next) && (here !== from || next !== cell)) cameFrom.set(next, here);
  }
  const way: Cell[] = [];
  for (let at = cameFrom.has(cell) ? cell : NONE; at !== NONE; at = cameFrom.get(at) ?? NONE) way.push(at);
  return way.length > 0 ? way : undefined;
}

/** Highlights the smaller of two regions, which the larger one's color floods when the wall between them goes. */
export const smallerFlooded =
  <Name extends string>(regions: Name) =>
  (now: Moment & Views<Name>, isMoving: boolean): Focus | undefined => {
    const { type, from, cell } = now.record;
    if (!isMoving || type !== 'wall-removal') return undefined;
    return now.before((earlier) => {
      const sets = earlier[regions];
      const smaller = sets.sizeOf(from) < sets.sizeOf(cell) ? from : cell;
      return { cells: [], beside: sets.cellsOfSet(smaller), floodsFrom: [smaller] };
    });
  };
