import type { Cell } from '../../../maze/grids/grid.ts';
import type { Shown } from '../../common/algorithm.ts';
import type { SEARCH_KEEPS } from '../search.ts';
import { costSoFar, estimate } from '../search-display.ts';
import { type DIALS, fOf, tieBreakerOf } from './astar.ts';

type Now = Shown<typeof SEARCH_KEEPS>;
type Dials = Shown<typeof SEARCH_KEEPS, typeof DIALS>['dials'];

/** What the open set of A* is ordered by, with these dials. */
export function keysOf(
  now: Now,
  cell: Cell,
  dials: Pick<Dials, 'weight' | 'ties'>,
): { f: number; h: number } {
  const h = estimate(now, cell);
  return { f: fOf(dials, costSoFar(now, cell), h), h: tieBreakerOf(dials, h) };
}
