import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Carving, Cut } from '../cells/kept-maze.ts';
import type { History } from './history.ts';
import { cellOfMaze, sideOfMaze, stored } from './store.ts';

/** The line and the depth of calls at each step of a run. */
export interface Course {
  readonly lines: readonly number[];
  readonly depths: readonly number[];
}

export function carvingOf({ store, first, changes }: History, course: Course): Carving {
  const { maze } = stored(store, first);
  const [now, claims] = [maze.clone(), new Uint8Array(maze.cellCount)];
  const claim = (cell: Cell, state = 0): void => {
    claims[cellOfMaze(store, cell)] = [0, 1, 2, 3].reduce(
      (bits, side) => bits | (((state >> side) & 1) << sideOfMaze(store, side)),
      0,
    );
  };
  for (const [cell, state] of first.entries()) claim(cell, state);
  const cuts = changes.flatMap(({ step, cell, state }): Cut[] => {
    const from = cellOfMaze(store, cell);
    if (store.kind === 'blocks') return [{ step, from, to: from, isOpen: state !== 0 }];
    claim(cell, state);
    return [0, 1, 2, 3].flatMap((side) => {
      const to = now.neighbor(from, side);
      const isOpen = ((claims[from] >> side) & 1) + ((claims[to] >> (side ^ 2)) & 1) > 0;
      if (to === NONE || isOpen === now.isOpen(from, side)) return [];
      now[isOpen ? 'removeWall' : 'addWall'](from, to);
      return [{ step, from, to, isOpen }];
    });
  });
  return { first: maze, cuts, until: cuts.length > 0 ? endOf(cuts, course) : 0 };
}

/** A generator still unwinds after its last cut. It is done when it returns, or comes to a line that it has not run before. */
function endOf(cuts: readonly Cut[], { lines, depths }: Course): number {
  const [from, to] = [cuts[cuts.length >> 1].step, cuts[cuts.length - 1].step];
  const outermost = depths.slice(from, to + 1).reduce((a, b) => Math.min(a, b));
  const known = new Set(lines.slice(cuts[0].step, to + 1));
  let step = to + 1;
  while (depths[step] > outermost || (depths[step] === outermost && known.has(lines[step]))) step++;
  return step;
}
