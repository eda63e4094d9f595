import { type Cell, Grid, NONE, type Point, type ShapeDescriptor, type Size } from './grid.ts';

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

const CORNER_X = [0, 1, 1, 0, 0];
const CORNER_Y = [0, 0, 1, 1, 0];

/** A side of the unit square whose top left corner is at (x, y). */
export const squareSide = (x: number, y: number, side: number): Point[] =>
  [side, side + 1].map((corner) => ({ x: x + CORNER_X[corner], y: y + CORNER_Y[corner] }));

export const SQUARE: ShapeDescriptor = {
  sizeFields: ['width', 'height'],
  makeGrid: (width, height) => new SquareGrid(width, height),
  outline: 'rectangle',
  hasSquareCells: true,
  isSquareLattice: true,
  hasRings: false,
  neighborsAbove: 'one',
  columnsPerRowHeight: 1,
};

export class SquareGrid extends Grid {
  readonly shape = 'square';
  readonly descriptor = SQUARE;
  readonly sideCount = 4;
  readonly extent: Size = { width: this.width, height: this.height };
  private readonly offsets = Int32Array.of(-this.width, 1, this.width, -1);

  neighbor(cell: Cell, side: number): Cell {
    const { width } = this;
    if (side === UP) return cell >= width ? cell - width : NONE;
    if (side === DOWN) return cell + width < this.cellCount ? cell + width : NONE;
    if (side === RIGHT) return (cell + 1) % width !== 0 ? cell + 1 : NONE;
    return cell % width !== 0 ? cell - 1 : NONE;
  }

  override across(cell: Cell, side: number): Cell {
    return cell + this.offsets[side];
  }

  override innerSides(cell: Cell): number {
    const { width } = this;
    const column = cell % width;
    const vertical = (+(cell >= width) << UP) | (+(cell + width < this.cellCount) << DOWN);
    return vertical | (+(column < width - 1) << RIGHT) | (+(column > 0) << LEFT);
  }

  override sideFacing(cell: Cell, neighbor: Cell): number {
    const offset = neighbor - cell;
    if (offset === this.width) return DOWN;
    if (offset === -this.width) return UP;
    return offset === 1 ? RIGHT : LEFT;
  }

  /** This version avoids branches, which the processor would mispredict. */
  override flipWallsAhead(sidesByCell: Uint32Array, cell: Cell, sides: number): void {
    const last = this.cellCount - 1;
    sidesByCell[cell] ^= sides;
    sidesByCell[Math.min(cell + 1, last)] ^= ((sides >> RIGHT) & 1) << LEFT;
    sidesByCell[Math.min(cell + this.width, last)] ^= ((sides >> DOWN) & 1) << UP;
  }

  override sideToward(cell: Cell, other: Cell): number {
    const side = this.sideFacing(cell, other);
    return this.neighbor(cell, side) === other ? side : NONE;
  }

  center(cell: Cell): Point {
    return { x: this.column(cell) + 0.5, y: this.row(cell) + 0.5 };
  }

  sideLine(cell: Cell, side: number): Point[] {
    return squareSide(this.column(cell), this.row(cell), side);
  }

  locate(x: number, y: number): Cell {
    return this.cellAt(Math.floor(x), Math.floor(y));
  }

  fewestMoves(from: Cell, to: Cell): number {
    const rows = this.row(from) - this.row(to);
    return Math.abs(from - to - rows * this.width) + Math.abs(rows);
  }
}
