import type { CellSet } from '../../../containers/cell-set.ts';
import type { Heap } from '../../../containers/heap.ts';
import type { SearchTree } from '../../../containers/search-tree.ts';
import { roundedCost } from '../../../maze/costs.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import type { MazeEvent } from '../../common/events.ts';
import { discover } from '../search.ts';

/** The search from the start, or the search from the goals. */
export class HalfSearch {
  constructor(
    readonly open: Heap,
    readonly visited: CellSet,
    readonly tree: SearchTree,
  ) {}

  reach(from: Cell, to: Cell, cost: number, line: number): MazeEvent {
    this.open.add(to, roundedCost(cost));
    return discover(this.tree, from, to, cost, line);
  }
}
