import { CellSet } from '../../containers/cell-set.ts';
import { FoundRoute } from '../../containers/found-route.ts';
import { Heap } from '../../containers/heap.ts';
import { SearchTree } from '../../containers/search-tree.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Answer, Steps } from '../common/algorithm.ts';
import type { MazeEvent } from '../common/events.ts';

// The containers and the steps that every search has.

export const SEARCH_KEEPS = { visited: CellSet, tree: SearchTree, route: FoundRoute };
export const BEST_FIRST_KEEPS = { openSet: Heap, ...SEARCH_KEEPS };

/** Attaches a cell to the tree, and returns the event that says so. A root is reached from itself. */
export function discover(tree: SearchTree, from: Cell, to: Cell, cost: number, line: number): MazeEvent {
  tree.attach(to, from === to ? NONE : from, cost);
  return { type: 'discover', line, from, to, value: cost };
}

/** Yields a search's last step, which shows the route, and returns the route. */
export function* announce(route: FoundRoute, path: Cell[], line: number): Steps<Answer> {
  route.show(path);
  yield { type: 'route', line, cell: path[path.length - 1], path: path.slice() };
  return path;
}
