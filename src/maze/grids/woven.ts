import { type Cell, NONE, type Point } from './grid.ts';
import { DOWN, LEFT, RIGHT, SquareGrid, UP } from './square.ts';

/** The sides that a crossing's bridge leads through, one bit each. Its tunnel goes under the other two. */
export const UPRIGHT_BRIDGE = (1 << UP) | (1 << DOWN);
export const LEVEL_BRIDGE = (1 << LEFT) | (1 << RIGHT);
const ALL_SIDES = UPRIGHT_BRIDGE | LEVEL_BRIDGE;

/**
 * A square grid with crossings. The cell of a crossing is its bridge, and has only two neighbors. The cells on its
 * other two sides are each other's neighbors, through the tunnel. So an algorithm needs to know nothing of crossings.
 */
export class WovenGrid extends SquareGrid {
  override readonly longestMove = 2;

  /** `bridges` holds each cell's bridge, or 0. No bridge lies on the border or beside another. */
  constructor(
    width: number,
    height: number,
    override readonly bridges: Uint8Array,
  ) {
    super(width, height);
  }

  override neighbor(cell: Cell, side: number): Cell {
    if (this.tunnelSides(cell) & (1 << side)) return NONE;
    return super.neighbor(cell, side) === NONE ? NONE : this.across(cell, side);
  }

  override across(cell: Cell, side: number): Cell {
    const next = super.across(cell, side);
    return this.tunnelSides(next) & (1 << side) ? super.across(next, side) : next;
  }

  override innerSides(cell: Cell): number {
    return this.bridges[cell] || super.innerSides(cell);
  }

  override sideFacing(cell: Cell, neighbor: Cell): number {
    if (this.row(cell) === this.row(neighbor)) return neighbor > cell ? RIGHT : LEFT;
    return neighbor > cell ? DOWN : UP;
  }

  /** A bridge is drawn with its sides open while the tunnel under it is. */
  override flipWallsAhead(sidesByCell: Uint32Array, cell: Cell, sides: number): void {
    sidesByCell[cell] ^= sides;
    for (const side of [RIGHT, DOWN].filter((each) => sides & (1 << each))) {
      const [beside, next] = [super.across(cell, side), this.across(cell, side)];
      sidesByCell[next] ^= 1 << this.sideFacing(next, cell);
      if (beside !== next) sidesByCell[beside] ^= this.tunnelSides(beside);
    }
  }

  override sides(cell: Cell): number[] {
    return super.sides(cell).filter((side) => (this.tunnelSides(cell) & (1 << side)) === 0);
  }

  override polygon(cell: Cell): Point[] {
    return [UP, RIGHT, DOWN, LEFT].map((side) => this.sideLine(cell, side)[1]);
  }

  override fewestMoves(from: Cell, to: Cell): number {
    const [across, down] = [this.column(from) - this.column(to), this.row(from) - this.row(to)];
    return Math.ceil(Math.abs(across) / 2) + Math.ceil(Math.abs(down) / 2);
  }

  override straightMoves(from: Cell, to: Cell): number {
    return super.straightMoves(from, to) / this.longestMove;
  }

  override tunnelSides(cell: Cell): number {
    return this.bridges[cell] && ALL_SIDES ^ this.bridges[cell];
  }
}
