import type { CellSet } from '../../../containers/cell-set.ts';
import type { Containers } from '../../../containers/containers.ts';
import type { Heap } from '../../../containers/heap.ts';
import type { SearchTree } from '../../../containers/search-tree.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { MazeEvent } from '../../common/events.ts';

/** What each search calls its containers. */
export const FROM_START = { open: 'openFromStart', visited: 'visitedFromStart', tree: 'treeFromStart' };
export const FROM_GOAL = { open: 'openFromGoal', visited: 'visitedFromGoal', tree: 'treeFromGoal' };

/** One of the two searches. */
export class HalfSearch {
  readonly open: Heap;
  readonly visited: CellSet;
  readonly tree: SearchTree;
  private readonly backward: boolean;

  constructor(make: Containers, names: typeof FROM_START) {
    this.open = make.heap(names.open);
    this.visited = make.set(names.visited);
    this.tree = make.searchTree(names.tree);
    this.backward = names === FROM_GOAL;
  }

  reach(from: Cell, to: Cell, cost: number, line: number): MazeEvent {
    this.open.add(to, cost);
    this.tree.attach(to, from === to ? NONE : from, cost);
    return { type: 'discover', line, from, to, value: cost, backward: this.backward };
  }
}
