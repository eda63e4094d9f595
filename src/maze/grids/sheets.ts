/*
 * Glossary
 *   space   a grid that is not one flat piece: floors, a wrapped grid, a cube or a sphere
 *   sheet   a rectangle of square cells, such as a floor or a face; cell = (sheet × height + y) × width + x
 *   joint   two edges of sheets that are glued together
 *   seam    a joint whose edges lie apart in the flat drawing
 *   link    a way between neighbors that lie apart in the flat drawing: across a seam, or up a stair
 */
import { type Cell, Grid, NONE, type Norm, type Point, type ShapeDescriptor, type Size } from './grid.ts';
import { DOWN, LEFT, RIGHT, SQUARE, squareSide, UP } from './square.ts';

/** The two sides of a cell that have no edge. Only the cells of a stair have a neighbor there. */
export const UPSTAIRS = 4;
export const DOWNSTAIRS = 5;

const EDGES = 0b1111;

export const SPACE: ShapeDescriptor = { ...SQUARE, isSquareLattice: false, isSpace: true };

export type Edge = readonly [sheet: number, side: number];

/** The edges of a joint run against each other, as when paper is glued. A half twist makes them run the same way. */
export type Joint = readonly [Edge, Edge, 'twisted'?];

/** Sheets of square cells, joined at their edges. */
export abstract class SheetGrid extends Grid {
  override readonly edgeCount = 4;
  readonly extent: Size;
  /** For each side of each sheet, the edge that it is glued to. */
  private readonly glued: ({ readonly edge: Edge; readonly isTwisted: boolean } | undefined)[] = [];

  constructor(
    width: number,
    height: number,
    override readonly sheets: readonly Point[],
    readonly joints: readonly Joint[],
  ) {
    super(width, height, sheets.length * width * height, sheets.length * height);
    const [right, bottom] = (['x', 'y'] as const).map((axis) => Math.max(...sheets.map((at) => at[axis])));
    this.extent = { width: right + width, height: bottom + height };
    for (const [first, second, twist] of joints) {
      this.glued[4 * first[0] + first[1]] = { edge: second, isTwisted: twist !== undefined };
      this.glued[4 * second[0] + second[1]] = { edge: first, isTwisted: twist !== undefined };
    }
  }

  abstract override lengthBy(norm: Norm, from: Cell, to: Cell): number;

  neighbor(cell: Cell, side: number): Cell {
    const { width, height } = this;
    if (side >= UPSTAIRS)
      return this.stairsAt(cell) & (1 << side) ? cell + (side === UPSTAIRS ? width : -width) * height : NONE;
    const x = cell % width;
    const y = this.row(cell) % height;
    if (side === UP) return y > 0 ? cell - width : this.beyond(cell, side, x);
    if (side === RIGHT) return x < width - 1 ? cell + 1 : this.beyond(cell, side, y);
    if (side === DOWN) return y < height - 1 ? cell + width : this.beyond(cell, side, width - 1 - x);
    return x > 0 ? cell - 1 : this.beyond(cell, side, height - 1 - y);
  }

  override innerSides(cell: Cell): number {
    const isInside = (cell + 1) % this.width > 1 && (this.row(cell) + 1) % this.height > 1;
    return isInside ? EDGES | this.stairsAt(cell) : super.innerSides(cell);
  }

  override sideFacing(cell: Cell, neighbor: Cell): number {
    const offset = neighbor - cell;
    const usual = offset === 1 ? RIGHT : offset === -1 ? LEFT : offset > 0 ? DOWN : UP;
    return this.neighbor(cell, usual) === neighbor ? usual : this.sideToward(cell, neighbor);
  }

  override sideOnward(from: Cell, to: Cell): number {
    const behind = this.sideToward(to, from);
    return behind === NONE ? NONE : behind ^ (behind < UPSTAIRS ? 2 : 1);
  }

  override isSameHeading(from: Cell, to: Cell, otherFrom: Cell, otherTo: Cell): boolean {
    return this.sideOnward(from, to) === this.sideFacing(otherFrom, otherTo);
  }

  override isAlongRow(from: Cell, to: Cell): boolean {
    const side = from < to ? this.sideFacing(from, to) : this.sideFacing(to, from);
    return side === LEFT || side === RIGHT;
  }

  override isLink(from: Cell, to: Cell): boolean {
    const [a, b] = [this.center(from), this.center(to)];
    const side = Math.abs(a.x - b.x) + Math.abs(a.y - b.y) > 1 ? this.sideToward(from, to) : NONE;
    return side !== NONE;
  }

  center(cell: Cell): Point {
    const { x, y } = this.sheets[this.sheetOf(cell)];
    return { x: x + (cell % this.width) + 0.5, y: y + (this.row(cell) % this.height) + 0.5 };
  }

  /** What shuts a stair is a short bar across the middle of its cell. */
  sideLine(cell: Cell, side: number): Point[] {
    const { x, y } = this.center(cell);
    if (side < UPSTAIRS) return squareSide(x - 0.5, y - 0.5, side);
    return this.neighbor(cell, side) === NONE ? [] : [-0.3, 0.3].map((offset) => ({ x: x + offset, y }));
  }

  locate(x: number, y: number): Cell {
    const { width, height } = this;
    const sheet = this.sheets.findIndex(
      (at) => x >= at.x && x < at.x + width && y >= at.y && y < at.y + height,
    );
    if (sheet < 0) return NONE;
    const at = this.sheets[sheet];
    return this.cellAt(Math.floor(x - at.x), sheet * height + Math.floor(y - at.y));
  }

  fewestMoves(from: Cell, to: Cell): number {
    return this.lengthBy(sum, from, to);
  }

  override straightMoves(from: Cell, to: Cell): number {
    return this.lengthBy(hypotenuse, from, to);
  }

  /** The cell at a place on an edge, counted clockwise. */
  cellOnEdge([sheet, side]: Edge, along: number): Cell {
    const [right, bottom] = [this.width - 1, this.height - 1];
    const x = side === UP ? along : side === RIGHT ? right : side === DOWN ? right - along : 0;
    const y = side === UP ? 0 : side === RIGHT ? along : side === DOWN ? bottom : bottom - along;
    return (sheet * this.height + y) * this.width + x;
  }

  lengthOfEdge([, side]: Edge): number {
    return side === UP || side === DOWN ? this.width : this.height;
  }

  private stairsAt(cell: Cell): number {
    return this.stairs?.[cell] ?? 0;
  }

  private beyond(cell: Cell, side: number, along: number): Cell {
    const glued = this.glued[4 * this.sheetOf(cell) + side];
    if (!glued) return NONE;
    return this.cellOnEdge(glued.edge, glued.isTwisted ? along : this.lengthOfEdge(glued.edge) - 1 - along);
  }
}

const sum: Norm = (a, b) => a + b;
const hypotenuse: Norm = (a, b) => Math.sqrt(a * a + b * b);
