import { type Cell, Grid, type Point, type ShapeDescriptor, type Size } from './grid.ts';

/** The distance from a cell's center to its corners. */
const RADIUS = 1 / Math.sqrt(3);
const ROW_PITCH = 1.5 * RADIUS;

// Sides, clockwise: up-right, right, down-right, down-left, left, up-left.
const HALF_COLUMNS = [1, 2, 1, -1, -2, -1];
const ROWS = [-1, 0, 1, 1, 0, -1];
const ALL_SIDES = 0b11_1111;
const CORNER_X = [0, 0.5, 0.5, 0, -0.5, -0.5, 0];
const CORNER_Y = [-1, -0.5, 0.5, 1, 0.5, -0.5, -1].map((y) => y * RADIUS);

export const HEX: ShapeDescriptor = {
  sizeFields: ['width', 'height'],
  makeGrid: (width, height) => new HexGrid(width, height),
  outline: 'ragged',
  isSquareLattice: false,
  hasRings: false,
  neighborsAbove: 'two',
  columnsPerRowHeight: 1,
};

/** Hexagons with a corner on top. Odd rows sit half a cell to the right. */
export class HexGrid extends Grid {
  readonly shape = 'hex';
  readonly descriptor = HEX;
  readonly sideCount = 6;
  readonly extent: Size = {
    width: this.width + (this.height > 1 ? 0.5 : 0),
    height: (this.height - 1) * ROW_PITCH + 2 * RADIUS,
  };

  neighbor(cell: Cell, side: number): Cell {
    return this.cellAt((this.halfColumn(cell) + HALF_COLUMNS[side]) >> 1, this.row(cell) + ROWS[side]);
  }

  override across(cell: Cell, side: number): Cell {
    return cell + ROWS[side] * this.width + (((this.row(cell) & 1) + HALF_COLUMNS[side]) >> 1);
  }

  override innerSides(cell: Cell): number {
    return this.isOnBorder(cell) ? super.innerSides(cell) : ALL_SIDES;
  }

  center(cell: Cell): Point {
    return { x: this.halfColumn(cell) / 2 + 0.5, y: this.row(cell) * ROW_PITCH + RADIUS };
  }

  sideLine(cell: Cell, side: number): Point[] {
    const { x, y } = this.center(cell);
    return [side, side + 1].map((corner) => ({ x: x + CORNER_X[corner], y: y + CORNER_Y[corner] }));
  }

  locate(x: number, y: number): Cell {
    // A point belongs to the nearest center, which is in the row above it or the row below.
    const above = Math.floor((y - RADIUS) / ROW_PITCH);
    const columnIn = (row: number): number => Math.floor(x - (row & 1) / 2);
    const distanceTo = (row: number): number =>
      (x - columnIn(row) - (row & 1) / 2 - 0.5) ** 2 + (y - row * ROW_PITCH - RADIUS) ** 2;
    const row = distanceTo(above) <= distanceTo(above + 1) ? above : above + 1;
    return this.cellAt(columnIn(row), row);
  }

  fewestMoves(from: Cell, to: Cell): number {
    const rows = Math.abs(this.row(from) - this.row(to));
    const halfColumns = Math.abs(this.halfColumn(from) - this.halfColumn(to));
    return rows + Math.max(0, (halfColumns - rows) / 2);
  }

  private halfColumn(cell: Cell): number {
    return 2 * this.column(cell) + (this.row(cell) & 1);
  }
}
