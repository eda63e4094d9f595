import { ChangeLog } from '../../containers/change-log.ts';
import { Containers } from '../../containers/containers.ts';
import { hasBit, type Layer } from '../../containers/layer.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Steps } from './algorithm.ts';

const NO_CELLS: readonly Cell[] = Object.freeze([]);

/** A source's events, each with the cells that joined and left one of its containers. Only the library's callers need these. */
export function* withFrontier<Result>(
  maze: Maze,
  frontier: string,
  source: (make: Containers) => Steps<Result>,
): Steps<Result> {
  const log = new ChangeLog('bits', { time: 0, isCrowded: false });
  const make = new Containers(maze, (name, use) =>
    name === frontier && use === 'members' ? log : undefined,
  );
  const steps = source(make);
  let next = steps.next();
  const { words: members } = make.layers.find((layer) => layer.log === log) as Layer;
  for (; !next.done; next = steps.next()) {
    let added: Cell[] | undefined;
    let removed: Cell[] | undefined;
    for (let at = 0; at < log.length; at++) {
      const cell = log.places[at];
      if (hasBit(members, cell)) added = withCell(added, cell);
      else removed = withCell(removed, cell);
    }
    log.length = 0;
    yield Object.assign(next.value, { added: added ?? NO_CELLS, removed: removed ?? NO_CELLS });
  }
  return next.value;
}

/** A cell that came and went within one step is logged twice in a row, and listed once. */
function withCell(cells: Cell[] | undefined, cell: Cell): Cell[] {
  if (cells === undefined) return [cell];
  if (cells[cells.length - 1] !== cell) cells.push(cell);
  return cells;
}
