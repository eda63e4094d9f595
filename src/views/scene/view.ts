import { type Cell, type Grid, NONE, type Point } from '../../maze/grids/grid.ts';

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** The part of the canvas that one maze has. A snug pane has no margins for labels. */
export interface PaneRect extends Rect {
  readonly isSnug?: boolean;
}

/** Where cells are drawn. A grid is its own layout; the tree view has another. */
export type Layout = Pick<Grid, 'extent' | 'center' | 'locate'> & Partial<Pick<Grid, 'descriptor'>>;

/** What only the view of a folded grid has. */
export interface Solid {
  /** The flat view of the solid's picture, which the camera zooms and pans. */
  readonly frame: View;
  /** Turns the solid as a drag of so many pixels would. */
  turnBy(dx: number, dy: number): void;
  /** How far a cell lies in shadow, from 0 to 1. */
  shadeOf(cell: Cell): number;
}

/** A point that cannot be seen, such as one behind a solid. A line breaks off there, and a mark is left out. */
export const HIDDEN: Point = { x: Number.NaN, y: Number.NaN };
export const isHidden = ({ x }: Point): boolean => Number.isNaN(x);

/** `View.quads` gives this many numbers for each corner. */
export const NUMBERS_PER_CORNER = 6;

/** A woven maze's walls are thicker by this share of a cell, which leaves room to show a way going under a bridge. */
const WOVEN_EXTRA = 0.17;

/** The cells in sight when they were last listed. They stay the same while the camera rests. */
const lastSeen = new WeakMap<Grid, { key: string; cells: readonly Cell[] }>();

/** Where a grid's drawing lies on the canvas. All lengths are in device pixels. */
export class View {
  readonly wallWidth: number;
  /** The same as a share of a cell, before it is rounded to whole pixels. */
  readonly wallShare: number;
  /** Cells are a whole number of pixels, so upright and level lines can be perfectly sharp. */
  readonly isAligned: boolean;
  readonly origin: Point;
  readonly solid: Solid | undefined = undefined;

  constructor(
    readonly grid: Grid,
    readonly pane: PaneRect,
    /** Pixels per unit of the drawing: about a cell's width. */
    readonly scale: number,
    origin: Point,
    /** Device pixels per CSS pixel. */
    readonly density: number,
    /** Wall thickness as a share of a cell. */
    wallShare: number,
    readonly layout: Layout = grid,
  ) {
    // A single pixel of a dense screen is a hairline, which only tiny cells need.
    const thinnest = scale >= 7 * density ? Math.floor(density) : 1;
    this.wallShare = grid.bridges ? Math.min(wallShare + WOVEN_EXTRA, 0.7) : wallShare;
    this.wallWidth = Math.max(1, thinnest, Math.round(scale * this.wallShare));
    this.isAligned = isOnSquares(grid, layout) && Number.isInteger(scale);
    this.origin = { x: align(origin.x, this.wallWidth), y: align(origin.y, this.wallWidth) };
  }

  /** A cell's width in CSS pixels: what decides how much detail the eye can take. */
  get cellSize(): number {
    return this.scale / this.density;
  }

  /** How clearly walls show: from 0, where cells are too small for walls to be more than a tone, to 1. */
  get wallClarity(): number {
    return Math.min(1, Math.max(0, (this.scale - 2) / (this.isAligned ? 1 : 2.5)));
  }

  /** The part of the pane that the drawing covers. */
  get covered(): Rect {
    const { pane, origin, scale, layout } = this;
    const x = Math.max(pane.x, origin.x);
    const y = Math.max(pane.y, origin.y);
    const right = Math.min(pane.x + pane.width, origin.x + layout.extent.width * scale);
    const bottom = Math.min(pane.y + pane.height, origin.y + layout.extent.height * scale);
    return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
  }

  toCanvas({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  toDrawing({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  centerOf(cell: Cell): Point {
    return this.toCanvas(this.layout.center(cell));
  }

  /** The point of the canvas that lies at an offset, in cells, from a cell's center. It is given even if it is hidden. */
  beside(cell: Cell, offset: Point): Point {
    const { x, y } = this.layout.center(cell);
    return this.toCanvas({ x: x + offset.x, y: y + offset.y });
  }

  /**
   * The quadrilaterals that the cells cover, from the back to the front. A corner is its x and y on the canvas, its x and y
   * in the drawing with the sheets one below another, its shade, and the pixels to a cell there.
   */
  quads(): number[] {
    const { grid, pane, scale } = this;
    const { width, height } = grid.sheets.length > 1 ? grid : grid.extent;
    return grid.sheets.flatMap((corner, sheet) => {
      const first = this.toCanvas(corner);
      const [left, top] = [Math.max(pane.x, first.x), Math.max(pane.y, first.y)];
      const right = Math.min(pane.x + pane.width, first.x + width * scale);
      const bottom = Math.min(pane.y + pane.height, first.y + height * scale);
      // The nudge gives a pixel that lies exactly between two cells always to the same one.
      const at = (x: number, y: number): number[] => [
        x,
        y,
        (x + 0.02 - first.x) / scale,
        (y + 0.02 - first.y) / scale + sheet * height,
        0,
        scale,
      ];
      return left < right && top < bottom
        ? [at(left, top), at(right, top), at(right, bottom), at(left, bottom)].flat()
        : [];
    });
  }

  /** The cell at a point of the drawing, or NONE. */
  cellAt({ x, y }: Point): Cell {
    return this.layout.locate(x, y);
  }

  /** Roughly how many cells show in the pane. */
  get cellsInSight(): number {
    const { covered, scale, grid } = this;
    return (
      (grid.cellCount * covered.width * covered.height) /
      (grid.extent.width * grid.extent.height * scale * scale)
    );
  }

  /** Lists the cells that show in the pane, which is slow unless they are few. */
  visibleCells(): readonly Cell[] {
    const key = JSON.stringify([this.covered, this.origin, this.scale]);
    const seen = lastSeen.get(this.grid);
    const cells = seen?.key === key ? seen.cells : [...this.findCells()];
    lastSeen.set(this.grid, { key, cells });
    return cells;
  }

  private findCells(): Iterable<Cell> {
    const { grid, covered, scale } = this;
    if (this.cellsInSight > 0.5 * grid.cellCount) {
      return Array.from({ length: grid.cellCount }, (_, cell) => cell);
    }
    // No cell of any shape can hide between probes this close together.
    const spacing = grid.descriptor.hasSquareCells ? 1 : 0.45;
    const first = this.toDrawing(covered);
    const cells = new Set<Cell>();
    for (let y = first.y - 1; y < first.y + covered.height / scale + 1; y += spacing) {
      for (let x = first.x - 1; x < first.x + covered.width / scale + 1; x += spacing)
        cells.add(grid.locate(x, y));
    }
    cells.delete(NONE);
    return cells;
  }
}

export const isOnSquares = (grid: Grid, layout: Layout): boolean =>
  layout === grid && grid.descriptor.hasSquareCells === true;

/** The nearest place for the middle of a line of this width at which it covers whole pixels. */
export const align = (position: number, width: number): number =>
  Math.round(position - width / 2) + width / 2;

export const contains = (rect: Rect, { x, y }: Point): boolean =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
