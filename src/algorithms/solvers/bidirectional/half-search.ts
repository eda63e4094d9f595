import { Heap } from '../../../containers/heap.ts';
import { SearchTree } from '../../../containers/search-tree.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import type { MazeEvent } from '../../events.ts';

/** One of the two searches of a bidirectional search. */
export class HalfSearch {
  readonly tree: SearchTree;
  private readonly open = new Heap();

  constructor(
    cellCount: number,
    private readonly backward: boolean,
  ) {
    this.tree = new SearchTree(cellCount);
  }

  discover(cell: Cell, parent: Cell, cost: number, line: number): MazeEvent {
    const { backward } = this;
    this.tree.attach(cell, parent, cost);
    this.open.add(cell, cost);
    return { type: 'discover', line, from: parent, to: cell, value: cost, backward, count: Number(backward) };
  }

  /** The cost of the cell that `take` would give; infinite if there is none. */
  lowestCost(): number {
    while (this.open.size > 0 && this.tree.isClosed(this.open.next)) this.open.take();
    return this.open.size > 0 ? this.open.lowestPriority : Number.POSITIVE_INFINITY;
  }

  take(): Cell {
    const cell = this.open.take();
    this.tree.close(cell);
    return cell;
  }
}
