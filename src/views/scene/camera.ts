import type { Cell, Grid, Point } from '../../maze/grids/grid.ts';
import { isOnSquares, type Layout, type PaneRect, View } from './view.ts';

/** The widest that a cell is drawn, in CSS pixels: when the whole maze is in view, and when zoomed in. */
const LARGEST_FITTED_CELL = 110;
const LARGEST_CELL = 160;

export interface Framing extends Point {
  readonly zoom: number;
}

export const FITTED: Framing = { zoom: 1, x: 0.5, y: 0.5 };

/** The part of the maze that is looked at. Its values are relative, so they outlast changes of size and pane. */
export class Camera {
  /** A zoom of 1 fits the whole maze. */
  zoom = 1;
  /** The point in the middle of the pane, in shares of the drawing's width and height. */
  private focus: Point = { x: FITTED.x, y: FITTED.y };

  get isFitted(): boolean {
    return this.zoom === 1;
  }

  /** The framing is undefined while the whole maze is in view. */
  get framing(): Framing | undefined {
    return this.isFitted ? undefined : { zoom: this.zoom, ...this.focus };
  }

  set framing(framing: Framing | undefined) {
    const { zoom, x, y } = framing ?? FITTED;
    this.zoom = zoom;
    this.focus = { x, y };
  }

  fit(): void {
    this.framing = undefined;
  }

  view(grid: Grid, pane: PaneRect, density: number, wallShare: number, layout: Layout = grid): View {
    const fitted = fittedScale(layout, pane, density);
    const wanted = Math.min(fitted * this.zoom, Math.max(fitted, LARGEST_CELL * density));
    const scale = wholeIfPossible({ grid, layout }, wanted);
    const x = pane.x + pane.width / 2 - this.focus.x * layout.extent.width * scale;
    const y = pane.y + pane.height / 2 + sinkOf(pane, density) - this.focus.y * layout.extent.height * scale;
    return new View(grid, pane, scale, { x, y }, density, wallShare, layout);
  }

  /** Zooms so that what lies under `anchor` stays there. */
  zoomBy(given: View, factor: number, anchor: Point): void {
    const view = frameOf(given);
    const { layout, pane, density } = view;
    const held = view.toDrawing(anchor);
    const fitted = fittedScale(layout, pane, density);
    this.zoom = Math.max(1, Math.min(this.zoom * factor, (LARGEST_CELL * density) / fitted));
    const scale = wholeIfPossible(view, fitted * this.zoom);
    const x = held.x + (pane.x + pane.width / 2 - anchor.x) / scale;
    const y = held.y + (pane.y + pane.height / 2 + sinkOf(pane, density) - anchor.y) / scale;
    this.lookAt(layout, { x, y });
  }

  panBy(view: View, dx: number, dy: number): void {
    const { layout, scale } = frameOf(view);
    const { width, height } = layout.extent;
    this.lookAt(layout, { x: this.focus.x * width - dx / scale, y: this.focus.y * height - dy / scale });
  }

  /** Pans a share of the way that brings a cell into the middle third of the pane. Returns true if the camera moved. */
  follow(view: View, cell: Cell, share: number): boolean {
    const { pane } = view;
    const at = view.beside(cell, { x: 0, y: 0 });
    const excess = (offset: number, size: number): number =>
      Math.sign(offset - size / 2) * Math.max(0, Math.abs(offset - size / 2) - size / 6);
    const dx = excess(at.x - pane.x, pane.width);
    const dy = excess(at.y - pane.y, pane.height);
    if (this.isFitted || Math.hypot(dx, dy) < 2) return false;
    const before = this.focus;
    this.panBy(view, -dx * share, -dy * share);
    return this.focus.x !== before.x || this.focus.y !== before.y;
  }

  private lookAt({ extent }: Layout, { x, y }: Point): void {
    // The room to pan opens up with the zoom, so that zooming out always ends at the fitted view.
    const room = Math.min(0.5, this.zoom - 1);
    const limit = (share: number): number => Math.min(Math.max(share, 0.5 - room), 0.5 + room);
    this.focus = { x: limit(x / extent.width), y: limit(y / extent.height) };
  }
}

export const frameOf = (view: View): View => view.solid?.frame ?? view;

/** The axis above the maze needs more room than what lies below it. */
const sinkOf = (pane: PaneRect, density: number): number => (pane.isSnug ? 0 : 4 * density);

export function fittedScale({ extent, descriptor }: Layout, pane: PaneRect, density: number): number {
  // The margins hold the labelled arrows at the entrance and the exit, and the numbers along a seam.
  const isSnug = pane.isSnug && !descriptor?.isSpace;
  const sideMargin = (isSnug ? 6 : pane.width / density < 430 ? 23 : 38) * density;
  const width = Math.max(1, pane.width - 2 * sideMargin);
  const height = Math.max(1, pane.height - 2 * (isSnug ? 3 : descriptor?.isSpace ? 26 : 18) * density);
  const largest = pane.isSnug ? Number.POSITIVE_INFINITY : LARGEST_FITTED_CELL * density;
  return Math.min(width / extent.width, height / extent.height, largest);
}

/** Square cells of a whole number of pixels are sharp; that is worth a slightly smaller picture. */
function wholeIfPossible({ grid, layout }: Pick<View, 'grid' | 'layout'>, scale: number): number {
  const whole = Math.floor(scale);
  return isOnSquares(grid, layout) && whole >= 3 && whole / scale > 0.8 ? whole : scale;
}
