import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Directions } from '../cells/corrections.ts';
import type { Reading } from '../cells/read-maze.ts';
import { Referee } from './referee.ts';

const OFFSETS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

/** A script's task under one open reading. */
export interface Task {
  readonly start: Cell;
  readonly goals: readonly Cell[];
  readonly directions: Directions;
  /** Symbols other than the wall's that are in the way. */
  readonly avoided: readonly string[];
}

/**
 * A referee for each way in which scripts measure a route: with its numbers as costs or not, a diagonal as one move or as √2,
 * and cutting corners or not. The first allows every move that any does. A route is the shortest if it is so by any of them.
 */
export function refereesFor({ maze, use }: Reading, { start, goals, directions, avoided }: Task): Referee[] {
  const { grid } = maze;
  const isOpen = (x: number, y: number): boolean => {
    const cell = grid.cellAt(x, y);
    return cell !== NONE && maze.isFloor(cell) && !avoided.includes(use.symbols.cells[cell] ?? '');
  };
  const refereeBy = (hasCosts: boolean, diagonalLength: number, cutsCorners: boolean): Referee =>
    new Referee(maze, {
      start,
      goals,
      ways(cell) {
        const [x, y] = [grid.column(cell), grid.row(cell)];
        return OFFSETS.slice(0, directions)
          .filter(
            ([dx, dy]) => isOpen(x + dx, y + dy) && (cutsCorners || (isOpen(x + dx, y) && isOpen(x, y + dy))),
          )
          .map(([dx, dy]) => grid.cellAt(x + dx, y + dy))
          .filter((next) => maze.kind === 'blocks' || maze.passages(cell).includes(next));
      },
      cost: (from, to) =>
        (hasCosts ? maze.costOf(to) : 1) * (grid.sideToward(from, to) === NONE ? diagonalLength : 1),
    });
  const isDiagonal = directions === 8;
  return (maze.costs ? [true, false] : [false]).flatMap((hasCosts) =>
    (isDiagonal ? [true, false] : [true]).flatMap((cutsCorners) =>
      (isDiagonal ? [1, Math.SQRT2] : [1]).map((length) => refereeBy(hasCosts, length, cutsCorners)),
    ),
  );
}
