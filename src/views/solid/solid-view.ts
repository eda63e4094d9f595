import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import { HIDDEN, type Rect, type Solid, View } from '../scene/view.ts';
import type { Projection } from './projection.ts';

/** A point is hidden by what is this much nearer than it, in cells. Less would hide points behind their own patch. */
const DEPTH_SLACK = 0.4;
/** A point this far off a sheet, in cells, still counts as on its edge. */
const EDGE_SLACK = 0.01;
/** Marks are left off where cells are seen so nearly edge-on that they have less than this share of their width. */
const LEAST_FACING = 0.28;

/** A view of a grid that is folded, wholly or in part. Points of the drawing are still those of the flat one. */
export class SolidView extends View implements Solid {
  override readonly isAligned = false;
  override readonly solid = this;
  private cells: Cell[] | undefined;

  /** `flat` is the view that the pane would have of the flat drawing. */
  constructor(
    flat: View,
    scale: number,
    private readonly projection: Projection,
    readonly frame: View,
    readonly turnBy: Solid['turnBy'],
  ) {
    super(flat.grid, flat.pane, scale, frame.origin, flat.density, flat.wallShare);
  }

  override get covered(): Rect {
    return this.frame.covered;
  }

  override get cellsInSight(): number {
    const { patches, mesh } = this.projection;
    return (this.grid.cellCount * patches.length) / mesh.patches.length;
  }

  override toCanvas(point: Point): Point {
    const { sheets, width, height } = this.grid;
    // A point where two faces meet can be seen if either of them can.
    for (let sheet = 0; sheet < sheets.length; sheet++) {
      const [x, y] = [point.x - sheets[sheet].x, point.y - sheets[sheet].y];
      if (!(Math.min(x, y, width - x, height - y) > -EDGE_SLACK)) continue;
      const placed = this.projection.place(sheet, { x, y });
      const nearest = this.projection.pick(placed)?.nearness ?? placed.nearness;
      if (placed.pixels > LEAST_FACING * this.scale && nearest < placed.nearness + DEPTH_SLACK) return placed;
    }
    return HIDDEN;
  }

  override toDrawing(point: Point): Point {
    const picked = this.projection.pick(point);
    if (!picked) return HIDDEN;
    const { x, y } = this.grid.sheets[picked.sheet];
    return { x: x + picked.at.x, y: y + picked.at.y };
  }

  override beside(cell: Cell, offset: Point): ReturnType<Projection['place']> {
    const { grid } = this;
    const at = {
      x: (cell % grid.width) + 0.5 + offset.x,
      y: (grid.row(cell) % grid.height) + 0.5 + offset.y,
    };
    return this.projection.place(grid.sheetOf(cell), at);
  }

  shadeOf(cell: Cell): number {
    return this.beside(cell, { x: 0, y: 0 }).shade;
  }

  /** The cells come from the back to the front. */
  override visibleCells(): readonly Cell[] {
    this.cells ??= this.listCells();
    return this.cells;
  }

  override quads(): number[] {
    const { vertices, patches, mesh } = this.projection;
    const { width, height } = this.grid;
    const numbers: number[] = [];
    // Points keep just inside their sheet, so that no pixel at an edge takes a cell from elsewhere.
    const inside = (position: number, size: number): number =>
      Math.min(size - 0.004, Math.max(0.004, position));
    for (const patch of patches)
      for (const corner of patch) {
        const [{ x, y, shade, pixels }, { sheet, at }] = [vertices[corner], mesh.vertices[corner]];
        numbers.push(x, y, inside(at.x, width), inside(at.y, height) + sheet * height, shade, pixels);
      }
    return numbers;
  }

  /** Lists each cell that a patch in sight touches, with the last such patch. */
  private listCells(): Cell[] {
    const { grid, projection } = this;
    const cells = new Set<Cell>();
    for (const patch of projection.patches.toReversed()) {
      const [{ sheet, at: from }, { at: to }] = [
        projection.mesh.vertices[patch[0]],
        projection.mesh.vertices[patch[2]],
      ];
      for (let y = Math.floor(from.y); y < to.y; y++)
        for (let x = Math.floor(from.x); x < to.x; x++) cells.add(grid.cellAt(x, sheet * grid.height + y));
    }
    cells.delete(NONE);
    return [...cells].reverse();
  }
}
