import { type Cell, type Grid, NONE, type Point } from './grids/grid.ts';
import { LEVEL_BRIDGE, UPRIGHT_BRIDGE } from './grids/woven.ts';
import type { Maze } from './maze.ts';
import type { Random } from './random.ts';

export function* crossingsOf({ bridges }: Grid): Generator<Cell> {
  for (let cell = 0; bridges && cell < bridges.length; cell++) if (bridges[cell] !== 0) yield cell;
}

/** A crossing's three ways: its tunnel, then the two halves of its bridge. A crossing needs all three open. */
export function waysOf({ bridges, width }: Grid, crossing: Cell): [from: Cell, to: Cell][] {
  const [over, under] = bridges?.[crossing] === UPRIGHT_BRIDGE ? [width, 1] : [1, width];
  return [
    [crossing - under, crossing + under],
    [crossing - over, crossing],
    [crossing, crossing + over],
  ];
}

/** The crossing that the way between two cells goes under, or NONE. */
export function crossingAbove(grid: Grid, from: Cell, to: Cell): Cell {
  const middle = (from + to) / 2;
  const isUnder = grid.bridges?.[middle] && waysOf(grid, middle)[0].includes(from);
  return isUnder ? middle : NONE;
}

/** The crossing that the way between two neighbors goes under, onto or off, or NONE. */
export const crossingOn = (grid: Grid, from: Cell, to: Cell): Cell =>
  [from, to].find((cell) => grid.bridges?.[cell]) ?? crossingAbove(grid, from, to);

/** The two sides of a bridge, which its tunnel passes under. */
export const railsOf = (grid: Grid, crossing: Cell): Point[][] =>
  [0, 1, 2, 3].flatMap((side) =>
    grid.tunnelSides(crossing) & (1 << side) ? [grid.sideLine(crossing, side)] : [],
  );

/**
 * Picks random cells of a blank square maze for bridges: `share` of as many as fit. No two crossings share a
 * cell, so their ways can all be open without a loop. Returns undefined if it places none.
 */
export function placeBridges(maze: Maze, share: number, random: Random): Uint8Array | undefined {
  const { grid, width } = maze;
  const isUsed = new Uint8Array(maze.cellCount);
  const sites: Cell[] = [];
  const cells = maze.cells();
  random.shuffle(cells);
  for (const cell of cells) {
    const [x, y] = [grid.column(cell), grid.row(cell)];
    const cross = [cell, cell - 1, cell + 1, cell - width, cell + width];
    // A full ring of cells around a bridge keeps the maze in one piece, whatever its outline.
    const hasRing = [-1, 0, 1].every((dy) => [-1, 0, 1].every((dx) => maze.has(grid.cellAt(x + dx, y + dy))));
    if (!hasRing || cell === maze.start || maze.goals.includes(cell) || cross.some((each) => isUsed[each]))
      continue;
    for (const each of cross) isUsed[each] = 1;
    sites.push(cell);
  }
  const bridges = new Uint8Array(maze.cellCount);
  for (const cell of sites.slice(0, Math.ceil(share * sites.length)))
    bridges[cell] = random.chance(0.5) ? UPRIGHT_BRIDGE : LEVEL_BRIDGE;
  return sites.length > 0 ? bridges : undefined;
}
