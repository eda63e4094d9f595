import { crossingsOf, waysOf } from '../../maze/crossings.ts';
import type { Cell, Grid } from '../../maze/grids/grid.ts';
import { LEVEL_BRIDGE, UPRIGHT_BRIDGE, WovenGrid } from '../../maze/grids/woven.ts';
import type { Maze, MazeKind } from '../../maze/maze.ts';
import { quote, refuse } from '../../messages/message.ts';

// The words for a bridge in the field `crossings`, which version 2 of the format adds.

const BRIDGES = new Map<unknown, number>([
  ['vertical', UPRIGHT_BRIDGE],
  ['horizontal', LEVEL_BRIDGE],
]);

const entryOf = (grid: Grid, cell: Cell): unknown[] => [
  grid.column(cell),
  grid.row(cell),
  grid.bridges?.[cell] === UPRIGHT_BRIDGE ? 'vertical' : 'horizontal',
];

export const writeCrossings = (grid: Grid): unknown[] =>
  Array.from(crossingsOf(grid), (cell) => entryOf(grid, cell));

export function wovenWith(given: unknown, plain: Grid, kind: MazeKind): Grid {
  const { width, height, descriptor } = plain;
  const entries = [given].flat();
  const bridges = new Uint8Array(plain.cellCount);
  for (const entry of entries) {
    const [x, y, name] = Array.isArray(entry) ? entry : [];
    const isInside =
      Number.isInteger(x) && Number.isInteger(y) && x > 0 && y > 0 && x < width - 1 && y < height - 1;
    const isApart = [0, -1, 1, -width, width].every((offset) => !bridges[y * width + x + offset]);
    const bridge =
      descriptor.isSquareLattice && kind === 'walls' && isInside && isApart ? BRIDGES.get(name) : undefined;
    bridges[y * width + x] = bridge ?? refuse('badCrossing', quote(entry));
  }
  return entries.length > 0 ? new WovenGrid(width, height, bridges) : plain;
}

export function checkCrossings(maze: Maze): void {
  for (const cell of crossingsOf(maze.grid))
    if (!waysOf(maze.grid, cell).every(([from, to]) => maze.passages(from).includes(to)))
      refuse('badCrossing', quote(entryOf(maze.grid, cell)));
}
