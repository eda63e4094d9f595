import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Replay } from '../../timeline/replay.ts';

/** The children of each cell. */
export type Branches = readonly (readonly Cell[])[];

/**
 * The cell from which a whole run reached each cell: last for a search, and first for a walker. The run's
 * route overrides both.
 */
function parentsIn(run: Replay): Int32Array {
  const { trace, maze } = run;
  const parents = new Int32Array(maze.cellCount).fill(NONE);
  for (let step = 1; step <= trace.length; step++) {
    const { type, from, cell } = trace.record(step) ?? run.record;
    if (
      type === 'discover' ||
      ((type === 'move' || (type === 'line' && from !== cell)) && parents[cell] === NONE)
    )
      parents[cell] = from;
  }
  const route = run.at(trace.length, (end) => end.drawnAs('route')[0]?.entries().slice() ?? []);
  for (let i = 1; i < route.length; i++) parents[route[i]] = route[i - 1];
  return parents;
}

/**
 * The maze hung from its start. Where there are loops, a solver's run decides which passages are the branches,
 * and what it never reached hangs by the shortest way.
 */
export function hang(maze: Maze, run: Replay | undefined): Branches {
  const children = Array.from({ length: maze.cellCount }, (): Cell[] => []);
  const wanted = run && parentsIn(run);
  const waysFrom = (cell: Cell): Cell[] => run?.moment.problem.ways(cell) ?? maze.passages(cell);
  const hung = new Set([maze.start]);
  for (const isFirstPass of [true, false]) {
    for (const cell of hung) {
      for (const next of waysFrom(cell)) {
        if (hung.has(next) || (isFirstPass && wanted?.[next] !== cell)) continue;
        hung.add(next);
        children[cell].push(next);
      }
    }
  }
  // Branches keep the order that they have in the maze, from left to right.
  for (const each of children) each.sort((a, b) => maze.grid.center(a).x - maze.grid.center(b).x || b - a);
  return children;
}
