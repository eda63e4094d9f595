import { type Cell, distanceBetween } from '../../maze/grids/grid.ts';
import { type Camera, FITTED, type Framing, fittedScale, frameOf } from '../../views/scene/camera.ts';
import type { View } from '../../views/scene/view.ts';
import { wantsStillness } from '../ui/media.ts';

/** A cell this large has room for a finger, and for a letter beside a number. */
const CHOOSABLE_CELL_PX = 46;
/** A close-up that would zoom in less than this is not worth the motion. */
const LEAST_ZOOM = 1.25;

/** Eases the camera to some cells that must be told apart, and afterwards back to the user's own view. */
export class CloseUp {
  private cells: readonly Cell[] | undefined;
  private isMoving = false;

  constructor(
    private readonly camera: Camera,
    private readonly chosen: () => Framing | undefined,
  ) {}

  yieldToUser(): void {
    this.isMoving = false;
  }

  /** Returns true if the camera moved. */
  follow(
    cells: readonly Cell[] | undefined,
    view: View | undefined,
    seconds: number,
    isTurning: boolean,
  ): boolean {
    this.isMoving ||= cells !== this.cells || (cells !== undefined && isTurning);
    this.cells = cells;
    if (!this.isMoving || !view) return false;
    const [from, to] = [
      this.camera.framing ?? FITTED,
      cells ? this.framingOf(cells, view) : (this.chosen() ?? FITTED),
    ];
    const isThere = Math.abs(Math.log(to.zoom / from.zoom)) + from.zoom * distanceBetween(to, from) < 0.01;
    const share = 1 - Math.exp(-9 * Math.max(seconds, 1 / 60));
    this.isMoving = !isThere && !wantsStillness();
    const eased = (key: keyof Framing): number => from[key] + (to[key] - from[key]) * share;
    this.camera.framing = this.isMoving ? { zoom: eased('zoom'), x: eased('x'), y: eased('y') } : to;
    return true;
  }

  private framingOf(cells: readonly Cell[], view: View): Framing {
    const frame = frameOf(view);
    const { layout, pane, density } = frame;
    const fitted = fittedScale(layout, pane, density);
    const centers = cells.map((cell) => frame.toDrawing(view.beside(cell, { x: 0, y: 0 })));
    const [across, down] = (['x', 'y'] as const).map((axis) => centers.map((center) => center[axis]));
    const span = (places: number[]): number => Math.max(...places) - Math.min(...places) + 4;
    const scale = Math.min(CHOOSABLE_CELL_PX * density, pane.width / span(across), pane.height / span(down));
    if (scale < LEAST_ZOOM * fitted) return FITTED;
    // The camera stops where a cell's width of margin shows beside the maze.
    const middle = (places: number[], extent: number, room: number): number => {
      const margin = Math.min(extent / 2, room / scale / 2 - 1);
      return (
        Math.min(Math.max((Math.min(...places) + Math.max(...places)) / 2, margin), extent - margin) / extent
      );
    };
    const { width, height } = layout.extent;
    return {
      zoom: scale / fitted,
      x: middle(across, width, pane.width),
      y: middle(down, height, pane.height),
    };
  }
}
