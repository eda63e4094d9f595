import type { Containers } from '../../containers/containers.ts';
import type { SearchTree } from '../../containers/search-tree.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Answer, Steps } from '../common/algorithm.ts';
import type { MazeEvent } from '../common/events.ts';

// The steps that every search has.

/** Attaches a cell to the tree, and returns the event that says so. A root is reached from itself. */
export function discover(tree: SearchTree, from: Cell, to: Cell, cost: number, line: number): MazeEvent {
  tree.attach(to, from === to ? NONE : from, cost);
  return { type: 'discover', line, from, to, value: cost };
}

/** The last step: it shows the route, and answers with it. */
export function* announce(make: Containers, path: Cell[], line: number): Steps<Answer> {
  const route = make.stack('route');
  for (const cell of path) route.push(cell);
  yield { type: 'route', line, cell: route.top, path: path.slice() };
  return path;
}
