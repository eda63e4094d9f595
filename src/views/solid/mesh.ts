import type { Fold, Vector } from '../../maze/grids/folding.ts';
import type { Grid, Point, Size } from '../../maze/grids/grid.ts';

/** A corner of a patch. */
export interface Vertex {
  readonly sheet: number;
  /** Where the vertex is on its sheet, in cells. */
  readonly at: Point;
  readonly position: Vector;
  /** How far the position moves for a cell to the right, and for a cell down. */
  readonly right: Vector;
  readonly down: Vector;
  /** The unit vector that points out of the drawn side. */
  readonly normal: Vector;
}

/** Slopes are measured over this share of a cell. */
const NUDGE = 1e-3;

/** A folded grid, with each sheet cut into patches that are flat enough to be drawn as two triangles. */
export class Mesh {
  /** The vertices of each sheet, row by row. */
  readonly vertices: Vertex[] = [];
  /** The indices of each patch's four vertices, clockwise from the top left. */
  readonly patches: (readonly number[])[] = [];

  /** `cuts` says how many patches a sheet has across and down. */
  constructor(
    readonly grid: Grid,
    fold: Fold,
    readonly cuts: Size,
  ) {
    for (const sheet of grid.sheets.keys())
      for (let row = 0; row <= cuts.height; row++)
        for (let column = 0; column <= cuts.width; column++) {
          if (row < cuts.height && column < cuts.width)
            this.patches.push(this.cornersFrom(this.vertices.length));
          const at = { x: (column * grid.width) / cuts.width, y: (row * grid.height) / cuts.height };
          this.vertices.push(vertexAt(fold, sheet, at));
        }
  }

  /**
   * The three vertices around a point of a sheet, each with its share in that point. A point just off the sheet goes by
   * the nearest patch.
   */
  around(sheet: number, { x, y }: Point): { corners: readonly number[]; shares: readonly number[] } {
    const { cuts, grid } = this;
    const [across, down] = [(x * cuts.width) / grid.width, (y * cuts.height) / grid.height];
    const column = Math.min(cuts.width - 1, Math.max(0, Math.floor(across)));
    const row = Math.min(cuts.height - 1, Math.max(0, Math.floor(down)));
    const [a, b, c, d] = this.patches[(sheet * cuts.height + row) * cuts.width + column];
    const [u, v] = [across - column, down - row];
    return u > v
      ? { corners: [a, b, c], shares: [1 - u, u - v, v] }
      : { corners: [a, c, d], shares: [1 - v, u, v - u] };
  }

  private cornersFrom(topLeft: number): number[] {
    const below = topLeft + this.cuts.width + 1;
    return [topLeft, topLeft + 1, below + 1, below];
  }
}

export function vertexAt(fold: Fold, sheet: number, at: Point): Vertex {
  const position = fold(sheet, at.x, at.y);
  // A slope is taken toward the inside of the sheet, since beyond its edge a cube turns a corner.
  const [dx, dy] = [at.x > 0 ? -NUDGE : NUDGE, at.y > 0 ? -NUDGE : NUDGE];
  const slope = ([x, y, z]: Vector, step: number): Vector => [
    (x - position[0]) / step,
    (y - position[1]) / step,
    (z - position[2]) / step,
  ];
  const [right, down] = [slope(fold(sheet, at.x + dx, at.y), dx), slope(fold(sheet, at.x, at.y + dy), dy)];
  const [x, y, z] = [0, 1, 2].map(
    (axis) => down[(axis + 1) % 3] * right[(axis + 2) % 3] - down[(axis + 2) % 3] * right[(axis + 1) % 3],
  );
  const length = Math.hypot(x, y, z);
  return { sheet, at, position, right, down, normal: [x / length, y / length, z / length] };
}
