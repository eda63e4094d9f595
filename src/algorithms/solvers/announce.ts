import type { Cell } from '../../maze/grids/grid.ts';
import type { Answer, Steps } from '../algorithm.ts';

/** A search's last step: it shows the route, and answers with it. */
export function* announce(path: readonly Cell[], line: number): Steps<Answer> {
  yield { type: 'route', line, cell: path[path.length - 1], path: [...path] };
  return path;
}
