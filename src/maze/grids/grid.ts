/*
 * Glossary
 *   cell      an integer from 0 to cellCount - 1, numbered row by row
 *   side      one of a cell's edges, numbered clockwise from the first that faces up; after those come its stairs
 *   neighbor  the cell across a side, whether or not a wall stands between them; or at the far end of a tunnel
 *   row       a line of cells; on a polar grid, a ring. Rows count on through floors and faces (see sheets.ts)
 *   place     a cell as people name it: x and y, and then its floor or face if the grid has several
 *   point     a position in the drawing, where the centers of neighbors are about 1 apart and y points down
 */

export type Cell = number;
export const NONE = -1;

export const SHAPES = ['square', 'hex', 'triangle', 'polar', 'cube', 'sphere'] as const;
export type Shape = (typeof SHAPES)[number];

export const WRAPS = ['none', 'cylinder', 'torus', 'mobius'] as const;
export type Wrap = (typeof WRAPS)[number];

/** What kind of grid one is. Only a square one can have floors or wrap. */
export interface Form {
  readonly shape: Shape;
  readonly floors?: number;
  readonly wrap?: Wrap;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const distanceBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** All that is needed to make a grid. */
export interface GridPlan extends Form, Size, Partial<Pick<Grid, 'bridges' | 'stairs'>> {}

/** The length of a line that goes this far along each of two axes. */
export type Norm = (across: number, down: number) => number;

/**
 * What the rest of the program may know of a shape. Each shape has its descriptor beside its grid, and
 * `shapes.ts` lists them. Code outside this folder reads these traits, and never compares a shape's name.
 */
export interface ShapeDescriptor {
  /** The fields of a size that the shape reads. It ignores the other. */
  readonly sizeFields: readonly (keyof Size)[];
  /** Makes the grid without checking the limits on size, which `createGrid` does. */
  makeGrid(width: number, height: number): Grid;
  /** The edge of the drawing. A `ragged` one is a rectangle whose edge the cells do not fill. */
  readonly outline: 'rectangle' | 'ragged' | 'disc' | 'net';
  /** True if the cells are unit squares, with the sides UP, RIGHT, DOWN and LEFT. */
  readonly hasSquareCells?: boolean;
  /** True if the grid is not one flat piece, and so has a solid form too. */
  readonly isSpace?: boolean;
  /** True if the cells are squares in one flat piece, so that rows and columns say all about which of them touch. */
  readonly isSquareLattice: boolean;
  /** True if the rows are rings around a center, so that some sides are arcs and the height counts rings. */
  readonly hasRings: boolean;
  /** How many cells of the row before it an inner cell touches. With `alternating`, every other cell touches none. */
  readonly neighborsAbove: 'one' | 'two' | 'alternating';
  /** Roughly how many columns are as wide as one row is high, for fitting a grid to a page. */
  readonly columnsPerRowHeight: number;
}

/** A grid says which cells there are, which of them touch, and where they lie. It knows nothing of walls. */
export abstract class Grid {
  abstract readonly shape: Shape;
  abstract readonly descriptor: ShapeDescriptor;
  /** Sides are numbered below this. A cell may lack some of them. */
  abstract readonly sideCount: number;
  /** How many of a cell's sides can be edges, where the others are stairs. */
  readonly edgeCount: number | undefined = undefined;
  /** The size of the drawing, which starts at (0, 0). */
  abstract readonly extent: Size;
  /** The top left corner of each floor or face in the drawing. */
  readonly sheets: readonly Point[] = [{ x: 0, y: 0 }];
  readonly floors: number = 1;
  readonly wrap: Wrap = 'none';
  /** Each cell's bits for the sides that are stairs. Only a grid of several floors has stairs. */
  readonly stairs: Uint8Array | undefined = undefined;
  /** The bridge in each cell, or 0. Only a woven grid has bridges. */
  readonly bridges: Uint8Array | undefined = undefined;
  /** The most columns or rows that one move can cover. */
  readonly longestMove: number = 1;
  /** Along a straight corridor, a move has the same heading as the one this many moves before it. */
  readonly straightStride: number = 1;

  constructor(
    /** The number of cells in the longest row. */
    readonly width: number,
    /** The number of rows on one floor or face. */
    readonly height: number,
    readonly cellCount: number = width * height,
    readonly rowCount: number = height,
  ) {}

  /** The cell across a side; NONE at the border, and for a side that the cell lacks. */
  abstract neighbor(cell: Cell, side: number): Cell;

  /** Like `neighbor`, for a side that is known to have one; a grid may skip its checks. */
  across(cell: Cell, side: number): Cell {
    return this.neighbor(cell, side);
  }

  /** A bit mask of the cell's sides that have a neighbor. */
  innerSides(cell: Cell): number {
    let sides = 0;
    for (let side = 0; side < this.sideCount; side++)
      if (this.neighbor(cell, side) !== NONE) sides |= 1 << side;
    return sides;
  }

  /** A cell's column and row, which `cellAt` turns back into the cell. */
  coordinates(cell: Cell): Point {
    return { x: this.column(cell), y: this.row(cell) };
  }

  sheetOf(cell: Cell): number {
    return (this.row(cell) / this.height) | 0;
  }

  placeOf(cell: Cell): number[] {
    const place = [this.column(cell), this.row(cell) % this.height];
    return this.sheets.length > 1 ? [...place, this.sheetOf(cell)] : place;
  }

  /** The cell at a place, or NONE. Without a floor or face, y is the row, which counts on through all of them. */
  cellOf(place: unknown): Cell {
    const isPlace =
      Array.isArray(place) &&
      place.every(Number.isInteger) &&
      (place.length === 2 ||
        (place.length === 3 && this.sheets.length > 1 && place[1] >= 0 && place[1] < this.height));
    return isPlace ? this.cellAt(place[0], place[1] + (place[2] ?? 0) * this.height) : NONE;
  }

  abstract center(cell: Cell): Point;

  /** The side as a line running clockwise around the cell; empty for a side that the cell lacks. */
  abstract sideLine(cell: Cell, side: number): Point[];

  /** The cell under a point, or NONE. */
  abstract locate(x: number, y: number): Cell;

  /** No walk between the two cells takes fewer moves than this. */
  abstract fewestMoves(from: Cell, to: Cell): number;

  /** The straight line between two cells, measured in the grid's longest move. */
  straightMoves(from: Cell, to: Cell): number {
    const a = this.center(from);
    const b = this.center(to);
    return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
  }

  /** The distance between two square cells by a norm, measured in the grid's longest move. */
  lengthBy(norm: Norm, from: Cell, to: Cell): number {
    const [across, down] = [this.column(from) - this.column(to), this.row(from) - this.row(to)];
    return norm(Math.abs(across), Math.abs(down)) / this.longestMove;
  }

  row(cell: Cell): number {
    return (cell / this.width) | 0;
  }

  /** The first cell of a row; cellCount for the row past the last. */
  rowStart(row: number): Cell {
    return row * this.width;
  }

  column(cell: Cell): number {
    return cell - this.rowStart(this.row(cell));
  }

  /** The cell at whole-number coordinates, or NONE. */
  cellAt(column: number, row: number): Cell {
    if (column < 0 || row < 0 || row >= this.rowCount) return NONE;
    const cell = this.rowStart(row) + column;
    return cell < this.rowStart(row + 1) ? cell : NONE;
  }

  /** The side of `cell` that `other` lies across, or NONE. */
  sideToward(cell: Cell, other: Cell): number {
    for (let side = 0; side < this.sideCount; side++) {
      if (this.neighbor(cell, side) === other) return side;
    }
    return NONE;
  }

  /** Like `sideToward`, for cells that are known to touch; a grid may skip its checks. */
  sideFacing(cell: Cell, neighbor: Cell): number {
    const sides = this.innerSides(cell);
    for (let side = 0; side < this.sideCount; side++)
      if (sides & (1 << side) && this.across(cell, side) === neighbor) return side;
    return NONE;
  }

  /** The side of `to` that lies straight ahead for a walker who comes from its neighbor; NONE if they are no neighbors. */
  sideOnward(from: Cell, to: Cell): number {
    return this.sideToward(from, to);
  }

  isAlongRow(from: Cell, to: Cell): boolean {
    return this.row(from) === this.row(to);
  }

  /** Tells whether two cells are neighbors that lie apart in the drawing. */
  isLink(_from: Cell, _to: Cell): boolean {
    return false;
  }

  /** Tells whether the move from one cell to its neighbor goes the same way as a later move in the same corridor. */
  isSameHeading(from: Cell, to: Cell, otherFrom: Cell, otherTo: Cell): boolean {
    return this.sideFacing(from, to) === this.sideFacing(otherFrom, otherTo);
  }

  /** Flips the bits of some sides that lead to higher cells, in the cell's own word and in those across them. */
  flipWallsAhead(sidesByCell: Uint32Array, cell: Cell, sides: number): void {
    sidesByCell[cell] ^= sides;
    for (let side = 0; sides >> side !== 0; side++) {
      if ((sides & (1 << side)) === 0) continue;
      const next = this.across(cell, side);
      sidesByCell[next] ^= 1 << this.sideFacing(next, cell);
    }
  }

  /** A bit mask of a bridge's sides that its tunnel passes under. */
  tunnelSides(_cell: Cell): number {
    return 0;
  }

  sideMiddle(cell: Cell, side: number): Point {
    const line = this.sideLine(cell, side);
    const before = line[(line.length - 1) >> 1];
    const after = line[line.length >> 1];
    return { x: (before.x + after.x) / 2, y: (before.y + after.y) / 2 };
  }

  /** The sides that make up the cell's outline. */
  sides(cell: Cell): number[] {
    const all = Array.from({ length: this.edgeCount ?? this.sideCount }, (_, side) => side);
    return all.filter((side) => this.sideLine(cell, side).length > 0);
  }

  /** The cell's next side, going clockwise. */
  sideAfter(_cell: Cell, side: number): number {
    return (side + 1) % (this.edgeCount ?? this.sideCount);
  }

  polygon(cell: Cell): Point[] {
    return this.sides(cell).flatMap((side) => this.sideLine(cell, side).slice(1));
  }

  /** Tells whether a cell is in the first or last row or column. The grid's rows must all be equally long. */
  protected isOnBorder(cell: Cell): boolean {
    const { width } = this;
    return cell < width || cell + width >= this.cellCount || (cell + 1) % width < 2;
  }
}
