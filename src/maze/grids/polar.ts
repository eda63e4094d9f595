import { type Cell, Grid, NONE, type Point, type ShapeDescriptor, type Size } from './grid.ts';

// Sides of a cell in a ring. Side 1 also faces outward, where the next ring splits in two.
// The center cell has six sides instead, one for each cell of ring 1.
export const OUTWARD = 0;
export const CLOCKWISE = 2;
export const INWARD = 3;
export const COUNTERCLOCKWISE = 4;

const TURN = 2 * Math.PI;
/** The centers of neighbors are never this far apart. */
const LONGEST_MOVE = 1.5;

/** A ring doubles its cells whenever that brings their width closer to 1. */
const ringLength = (ring: number): number => (ring === 0 ? 1 : 6 << Math.round(Math.log2(ring)));

function ringStarts(rings: number): Int32Array {
  const starts = new Int32Array(rings + 2);
  for (let ring = 0; ring <= rings; ring++) starts[ring + 1] = starts[ring] + ringLength(ring);
  return starts;
}

/** Cells are looked up in blocks of 2 to this power. */
const BLOCK_BITS = 7;

/** Lists the ring in which each block of cells begins. */
function ringsOfBlocks(starts: Int32Array, cellCount: number): Uint16Array {
  let ring = 0;
  return new Uint16Array((cellCount >> BLOCK_BITS) + 1).map((_, block) => {
    while (starts[ring + 1] <= block << BLOCK_BITS) ring++;
    return ring;
  });
}

export const POLAR: ShapeDescriptor = {
  sizeFields: ['height'],
  makeGrid: (_, rings) => new PolarGrid(rings),
  outline: 'disc',
  isSquareLattice: false,
  hasRings: true,
  neighborsAbove: 'one',
  columnsPerRowHeight: 1,
};

/** Rings around a center cell. Ring r has radius r, and is numbered clockwise from the top. */
export class PolarGrid extends Grid {
  readonly shape = 'polar';
  readonly descriptor = POLAR;
  readonly sideCount = 6;
  readonly extent: Size = { width: 2 * this.height - 1, height: 2 * this.height - 1 };
  private readonly starts = ringStarts(this.height);
  /** This table is built on first use, since a grid may be made only to find that it is too large. */
  private ringsByBlock: Uint16Array | undefined;

  constructor(rings: number) {
    super(ringLength(rings - 1), rings, ringStarts(rings)[rings]);
  }

  override rowStart(ring: number): Cell {
    return this.starts[ring];
  }

  override row(cell: Cell): number {
    this.ringsByBlock ??= ringsOfBlocks(this.starts, this.cellCount);
    let ring = this.ringsByBlock[cell >> BLOCK_BITS];
    while (this.starts[ring + 1] <= cell) ring++;
    return ring;
  }

  neighbor(cell: Cell, side: number): Cell {
    if (cell === 0) return this.cellAt(side, 1);
    const ring = this.row(cell);
    const place = cell - this.starts[ring];
    const length = this.lengthOf(ring);
    if (side === CLOCKWISE) return this.starts[ring] + ((place + 1) % length);
    if (side === COUNTERCLOCKWISE) return this.starts[ring] + ((place + length - 1) % length);
    if (side === INWARD)
      return this.starts[ring - 1] + Math.floor((place * this.lengthOf(ring - 1)) / length);
    const split = this.splitOf(ring);
    return side < split ? this.cellAt(place * split + side, ring + 1) : NONE;
  }

  override innerSides(cell: Cell): number {
    const ring = this.row(cell);
    if (ring === 0) return super.innerSides(cell);
    const outward = ring === this.height - 1 ? 0 : (1 << this.splitOf(ring)) - 1;
    return outward | (1 << CLOCKWISE) | (1 << INWARD) | (1 << COUNTERCLOCKWISE);
  }

  center(cell: Cell): Point {
    const ring = this.row(cell);
    return this.pointAt(ring, (this.column(cell) + 0.5) / this.lengthOf(ring));
  }

  sideLine(cell: Cell, side: number): Point[] {
    if (cell === 0) return this.arc(0.5, side / 6, (side + 1) / 6);
    const ring = this.row(cell);
    const span = 1 / this.lengthOf(ring);
    const first = this.column(cell) * span;
    const last = first + span;
    if (side === CLOCKWISE) return [this.pointAt(ring + 0.5, last), this.pointAt(ring - 0.5, last)];
    if (side === COUNTERCLOCKWISE) return [this.pointAt(ring - 0.5, first), this.pointAt(ring + 0.5, first)];
    if (side === INWARD) return this.arc(ring - 0.5, last, first);
    const split = this.splitOf(ring);
    if (side >= split) return [];
    return this.arc(ring + 0.5, first + (span * side) / split, first + (span * (side + 1)) / split);
  }

  override sideAfter(cell: Cell, side: number): number {
    if (cell === 0) return super.sideAfter(cell, side);
    if (side === COUNTERCLOCKWISE) return OUTWARD;
    return side === OUTWARD && this.splitOf(this.row(cell)) === 1 ? CLOCKWISE : side + 1;
  }

  locate(x: number, y: number): Cell {
    const right = x - this.extent.width / 2;
    const up = this.extent.height / 2 - y;
    const ring = Math.round(Math.sqrt(right * right + up * up));
    if (ring >= this.height) return NONE;
    const turns = (Math.atan2(right, up) / TURN + 1) % 1;
    return this.starts[ring] + Math.floor(turns * this.lengthOf(ring));
  }

  /** Two moves have the same heading if both go round a ring, both inward or both outward. */
  override isSameHeading(from: Cell, to: Cell, otherFrom: Cell, otherTo: Cell): boolean {
    return this.row(to) - this.row(from) === this.row(otherTo) - this.row(otherFrom);
  }

  fewestMoves(from: Cell, to: Cell): number {
    return Math.max(Math.abs(this.row(from) - this.row(to)), Math.ceil(this.straightMoves(from, to)));
  }

  override straightMoves(from: Cell, to: Cell): number {
    // The distance is rounded, because sines differ between machines in their last bits.
    return Math.fround(super.straightMoves(from, to) / LONGEST_MOVE);
  }

  private lengthOf(ring: number): number {
    return this.starts[ring + 1] - this.starts[ring];
  }

  /** How many cells of the next ring touch each cell of this one. */
  private splitOf(ring: number): number {
    return ring === this.height - 1 ? 1 : this.lengthOf(ring + 1) / this.lengthOf(ring);
  }

  private pointAt(radius: number, turns: number): Point {
    const middle = this.extent.width / 2;
    return { x: middle + radius * Math.sin(turns * TURN), y: middle - radius * Math.cos(turns * TURN) };
  }

  private arc(radius: number, from: number, to: number): Point[] {
    // The arc has enough pieces to stay within 1/500 of a cell of the circle.
    const pieces = Math.ceil(Math.abs(to - from) * TURN * Math.sqrt(radius * 62));
    return Array.from({ length: pieces + 1 }, (_, i) =>
      this.pointAt(radius, from + ((to - from) * i) / pieces),
    );
  }
}
