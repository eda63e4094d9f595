import { connectedShare } from '../../maze/areas.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import type { Size } from '../../maze/grids/grid.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/grids/square.ts';
import { message } from '../../messages/message.ts';
import type { Hints, Reading } from '../common/reading.ts';
import { mazeOfCellWalls } from './cell-list.ts';

/** Four bits for each cell, row by row. Which bit is which side, and whether it is a wall, has yet to be found. */
export interface BitGrid extends Size {
  readonly cells: Uint8Array;
}

/** The number of each side's bit, clockwise from the top. */
export type BitOrder = readonly number[];

export const CLOCKWISE: BitOrder = [0, 1, 2, 3];

const ORDERS = CLOCKWISE.reduce<BitOrder[]>(
  (orders) =>
    orders.flatMap((order) => CLOCKWISE.filter((bit) => !order.includes(bit)).map((bit) => [...order, bit])),
  [[]],
);

/** Neighbors may disagree on this share of the walls, or of the passages if those are fewer. */
const MOST_DISAGREEMENT = 0.15;

/** The order under which neighbors agree on the walls between them; undefined if there is none. */
export function agreeingOrder({ width, cells }: BitGrid, orders = ORDERS): BitOrder | undefined {
  const [beside, above] = [new Uint32Array(256), new Uint32Array(256)];
  cells.forEach((bits, cell) => {
    if (cell % width > 0) beside[16 * cells[cell - 1] + bits]++;
    if (cell >= width) above[16 * cells[cell - width] + bits]++;
  });
  const disagreement = (order: BitOrder): number => {
    // Counts the walls that none, one or both of their two cells name.
    const named = [0, 0, 0];
    for (let pair = 0; pair < 256; pair++) {
      const has = (bits: number, side: number): number => (bits >> order[side]) & 1;
      named[has(pair >> 4, RIGHT) + has(pair, LEFT)] += beside[pair];
      named[has(pair >> 4, DOWN) + has(pair, UP)] += above[pair];
    }
    return named[1] / Math.max(1, Math.min(named[0], named[2]));
  };
  const shares = orders.map(disagreement);
  const least = Math.min(...shares);
  return least <= MOST_DISAGREEMENT ? orders[shares.indexOf(least)] : undefined;
}

/** The share of the border whose bits are set. */
export function borderShare({ width, height, cells }: BitGrid, order: BitOrder): number {
  const has = (cell: number, side: number): number => (cells[cell] >> order[side]) & 1;
  let count = 0;
  for (let x = 0; x < width; x++) count += has(x, UP) + has(cells.length - 1 - x, DOWN);
  for (let y = 0; y < height; y++) count += has(y * width, LEFT) + has((y + 1) * width - 1, RIGHT);
  return count / (2 * (width + height));
}

/** A maze without its ends. Unless `invert` says so, the border tells whether a set bit is a wall or a passage. */
export function mazeOfBits(
  grid: BitGrid,
  order: BitOrder,
  hints: Hints,
): Omit<Reading, 'summary'> & { areOpen: boolean } {
  const { width, height } = createGrid('square', grid.width, grid.height);
  const read = (areOpen: boolean): ReturnType<typeof mazeOfCellWalls> => {
    const wallsOf = (bits: number): number =>
      order.reduce((walls, bit, side) => walls | ((((bits >> bit) & 1) ^ Number(areOpen)) << side), 0);
    const walls = Uint8Array.from({ length: 16 }, (_, bits) => wallsOf(bits));
    return mazeOfCellWalls(
      width,
      height,
      grid.cells.map((bits) => walls[bits]),
    );
  };
  // Some files list inner walls alone.
  const isInDoubt = hints.invert === undefined && borderShare(grid, order) < 0.5;
  const areOpen =
    hints.invert ?? (isInDoubt && connectedShare(read(true).maze) >= connectedShare(read(false).maze));
  const { maze, notices } = read(areOpen);
  if (maze.openings.length > 1.5 * (width + height)) maze.openings = [];
  return {
    maze,
    areOpen,
    notices: isInDoubt ? [message('sidesAssumed', areOpen), ...notices] : notices,
    alternatives: isInDoubt ? [{ ...hints, invert: !areOpen }] : [],
  };
}
