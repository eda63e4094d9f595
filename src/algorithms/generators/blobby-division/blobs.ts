import type { Bag } from '../../../containers/bag.ts';
import type { Stack } from '../../../containers/stack.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Deciding } from '../../common/algorithm.ts';
import { drawAndAttach } from '../walking.ts';

// The decisions of blobby division.

type Now = Deciding<Record<'unclaimed' | 'rim', typeof Bag> & Record<'first' | 'second', typeof Stack>>;

interface Wall {
  readonly from: Cell;
  readonly cell: Cell;
}

export const nextSeed = ({ choose, unclaimed }: Now): Cell => choose.among(unclaimed);

/** A cell of the rim, and the claimed neighbor whose blob takes it. */
export const nextClaim = ({ maze, choose, rim, first, second }: Now): Wall =>
  drawAndAttach(choose, rim, (cell) =>
    maze.neighbors(cell).filter((next) => first.has(next) || second.has(next)),
  );

/** The walls go from a cell of the first blob to one of the second, in reading order. */
export const wallsBetweenBlobs = ({ maze, first, second }: Now): Wall[] =>
  Array.from(first.entries().toSorted()).flatMap((from) =>
    maze.neighbors(from).flatMap((cell) => (second.has(cell) ? { from, cell } : [])),
  );

export function pickGap({ choose }: Now, border: readonly Wall[]): Wall {
  const { leaning } = choose;
  return border[
    choose.one([...border.keys()], leaning && ((i) => leaning.ofWall(border[i].from, border[i].cell)))
  ];
}

/** Connected cells have a loop among them if as many pairs of them touch as there are cells. */
export function hasLoop(maze: Maze, cells: Int32Array, has: (cell: Cell) => boolean): boolean {
  const ends = cells.reduce((count, cell) => count + maze.neighbors(cell).filter(has).length, 0);
  return ends >= 2 * cells.length;
}
