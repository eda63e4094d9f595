import { crossingsOf } from '../../maze/crossings.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { FLOOR, type Maze } from '../../maze/maze.ts';

/** A run of bits in a cell's look: the one 32-bit word that says how the cell is drawn. */
export interface BitField {
  readonly shift: number;
  readonly mask: number;
}

const bits = (shift: number, width: number): BitField => ({ shift, mask: ((1 << width) - 1) << shift });

/** The OPEN field has a bit for each side without a wall. */
export const OPEN = bits(0, 6);
// The fields from MARK to GROUND lie together because together they index the table of colors.
export const MARK = bits(6, 4);
/** How lately the cell got its mark, from 0 for long ago up to FRESHEST. */
export const FRESHNESS = bits(10, 3);
/** The TINT field is 0 for no tint; then come the colors of regions, then the levels of distance from the start. */
export const TINT = bits(13, 7);
/** Which of the current step's three highlights the cell is in. */
export const SPOTLIGHT = bits(20, 2);
/** The GROUND field holds the cell's cost minus 1, SOLID_GROUND or ABSENT_GROUND. */
export const GROUND = bits(22, 4);
/** The CLEAR_CORNERS field has a bit for each side whose clockwise end touches no wall, as in the middle of a room. */
export const CLEAR_CORNERS = bits(26, 6);

export const FRESHEST = 7;
export const SOLID_GROUND = 14;
export const ABSENT_GROUND = 15;
export const REGION_TINTS = 13;
export const FIRST_HEAT_TINT = 16;
export const HEAT_TINTS = 112;

export const Mark = {
  none: 0,
  carved: 1,
  frontier: 2,
  visited: 3,
  backFrontier: 4,
  backVisited: 5,
  /** The cell is on the walker's route. */
  trail: 6,
  abandoned: 7,
  filled: 8,
  glanced: 9,
  /** A player has colored the cell. */
  walked: 10,
} as const;
export type MarkName = keyof typeof Mark;

export const fieldOf = (look: number, field: BitField): number => (look & field.mask) >>> field.shift;

export const withField = (look: number, field: BitField, value: number): number =>
  (look & ~field.mask) | (value << field.shift);

/** The looks of FLOOR, SOLID and ABSENT, in that order. */
const LOOK_BY_GROUND = Int32Array.of(0, SOLID_GROUND << GROUND.shift, ABSENT_GROUND << GROUND.shift);

/** How a cell looks before any algorithm has touched it, apart from gaps in the border. */
export function plainLook(maze: Maze, cell: Cell): number {
  const ground = maze.ground[cell];
  if (ground !== FLOOR) return LOOK_BY_GROUND[ground];
  // Which sides of a block are open depends on its neighbors, and is worked out only for those that are drawn.
  return ((maze.costOf(cell) - 1) << GROUND.shift) | (maze.kind === 'walls' ? openSides(maze, cell) : 0);
}

/** A bridge shows its tunnel's sides as open, once it has been built. */
const openSides = ({ open, grid }: Maze, cell: Cell): number =>
  open[cell] && open[cell] | grid.tunnelSides(cell);

/** Looks go to the GPU in rows of this many. */
export const LOOKS_PER_ROW = 2048;

export function plainLooks(maze: Maze): Uint32Array<ArrayBuffer> {
  const looks = new Uint32Array(Math.ceil(maze.cellCount / LOOKS_PER_ROW) * LOOKS_PER_ROW);
  const { ground, costs, open } = maze;
  const sides = maze.kind === 'walls' ? OPEN.mask : 0;
  // This loop is `plainLook` without a branch: among blocks the processor cannot predict where the rock is.
  for (let cell = 0; cell < ground.length; cell++) {
    const floor = (open[cell] & sides) | (costs ? (costs[cell] - 1) << GROUND.shift : 0);
    looks[cell] = LOOK_BY_GROUND[ground[cell]] | (floor & -Number(ground[cell] === FLOOR));
  }
  for (const cell of crossingsOf(maze.grid)) looks[cell] = plainLook(maze, cell);
  for (const { cell, side } of maze.openings) looks[cell] |= 1 << side;
  return looks;
}
