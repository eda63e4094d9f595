import { refuse } from '../../messages/message.ts';
import { type Cell, Grid, NONE, type Point, type ShapeDescriptor, type Size } from './grid.ts';
import { DOWN, LEFT, RIGHT, UP } from './square.ts';

const HALF_BASE = Math.sqrt(3) / 2;
const ROW_PITCH = 1.5;

export const TRIANGLE: ShapeDescriptor = {
  sizeFields: ['width', 'height'],
  makeGrid: (width, height) => (width < 2 ? refuse('triangleTooNarrow') : new TriangleGrid(width, height)),
  outline: 'ragged',
  isSquareLattice: false,
  hasRings: false,
  neighborsAbove: 'alternating',
  columnsPerRowHeight: Math.sqrt(3),
};

/**
 * Triangles that point up and down by turns; (0, 0) points up. Sides are named as on a square grid:
 * one that points up lacks UP, and one that points down lacks DOWN.
 */
export class TriangleGrid extends Grid {
  readonly shape = 'triangle';
  readonly descriptor = TRIANGLE;
  readonly sideCount = 4;
  override readonly straightStride = 2;
  readonly extent: Size = { width: (this.width + 1) * HALF_BASE, height: this.height * ROW_PITCH };

  neighbor(cell: Cell, side: number): Cell {
    const column = this.column(cell);
    const row = this.row(cell);
    if (side === RIGHT) return this.cellAt(column + 1, row);
    if (side === LEFT) return this.cellAt(column - 1, row);
    if (side !== this.baseSide(cell)) return NONE;
    return this.cellAt(column, side === DOWN ? row + 1 : row - 1);
  }

  override across(cell: Cell, side: number): Cell {
    return cell + (side === RIGHT ? 1 : side === LEFT ? -1 : side === DOWN ? this.width : -this.width);
  }

  override innerSides(cell: Cell): number {
    return this.isOnBorder(cell)
      ? super.innerSides(cell)
      : (1 << LEFT) | (1 << RIGHT) | (1 << this.baseSide(cell));
  }

  center(cell: Cell): Point {
    const depth = this.baseSide(cell) === DOWN ? 1 : 0.5;
    return { x: (this.column(cell) + 1) * HALF_BASE, y: this.row(cell) * ROW_PITCH + depth };
  }

  sideLine(cell: Cell, side: number): Point[] {
    const base = this.baseSide(cell);
    if (side !== base && side !== LEFT && side !== RIGHT) return [];
    const { x, y } = this.center(cell);
    const towardBase = base === DOWN ? 1 : -1;
    const tip = { x, y: y - towardBase };
    const left = { x: x - HALF_BASE, y: y + towardBase / 2 };
    const right = { x: x + HALF_BASE, y: left.y };
    const line = side === RIGHT ? [tip, right] : side === LEFT ? [left, tip] : [right, left];
    return base === DOWN ? line : line.reverse();
  }

  override sideAfter(cell: Cell, side: number): number {
    const next = super.sideAfter(cell, side);
    return next === RIGHT || next === LEFT || next === this.baseSide(cell) ? next : next + 1;
  }

  locate(x: number, y: number): Cell {
    // Each strip, half a base wide, is cut in two by one slanted side.
    const row = Math.floor(y / ROW_PITCH);
    const strip = Math.floor(x / HALF_BASE);
    const across = x / HALF_BASE - strip;
    const down = y / ROW_PITCH - row;
    const slant = (strip + row) & 1 ? down : 1 - down;
    return this.cellAt(across >= slant ? strip : strip - 1, row);
  }

  fewestMoves(from: Cell, to: Cell): number {
    // Every move crosses exactly one of the three families of lines that draw the grid.
    const rising = (cell: Cell): number => (this.column(cell) + this.row(cell)) >> 1;
    const falling = (cell: Cell): number => (this.column(cell) - this.row(cell) + 1) >> 1;
    return (
      Math.abs(this.row(from) - this.row(to)) +
      Math.abs(rising(from) - rising(to)) +
      Math.abs(falling(from) - falling(to))
    );
  }

  private baseSide(cell: Cell): number {
    return (this.column(cell) + this.row(cell)) & 1 ? UP : DOWN;
  }
}
