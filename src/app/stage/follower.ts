import type { Cell } from '../../maze/grids/grid.ts';
import type { Camera, Framing } from '../../views/scene/camera.ts';
import type { View } from '../../views/scene/view.ts';
import { wantsStillness } from '../ui/media.ts';

const SMALLEST_PLAYABLE_CELL_PX = 7;
const CLOSE_UP_CELL_PX = 20;

/** Keeps the action in view. After the user moves the camera, it waits until the action moves again. */
export class Follower {
  private action: Cell | undefined;
  private isWaiting = false;
  /** The size of the drawing that the camera last zoomed in on. */
  private closedInOn = '';

  /** `chosen` gives the user's own view, which the camera starts from and goes back to. */
  constructor(
    private readonly camera: Camera,
    private readonly chosen: () => Framing | undefined,
  ) {}

  yieldToUser(): void {
    this.isWaiting = true;
  }

  /** Returns true while the camera needs more frames. */
  follow(
    action: Cell | undefined,
    view: View | undefined,
    distance: 'closer' | 'playable',
    seconds: number,
  ): boolean {
    if (this.action !== undefined && action !== this.action) this.isWaiting = false;
    this.action = action;
    if (action === undefined) {
      const wasClose = this.closedInOn !== '';
      if (wasClose) this.camera.framing = this.chosen();
      this.closedInOn = '';
      return wasClose;
    }
    if (!view || action >= view.grid.cellCount) return true;
    const { width, height } = view.grid.extent;
    if (this.closedInOn !== `${width} ${height}`) {
      this.closedInOn = `${width} ${height}`;
      this.isWaiting = this.chosen() !== undefined && distance === 'closer';
      if (!this.chosen()) this.closeIn(action, view, distance);
      return true;
    }
    const share = wantsStillness() ? 1 : 1 - Math.exp(-8 * Math.max(seconds, 1 / 60));
    return !this.isWaiting && this.camera.follow(view, action, share);
  }

  private closeIn(action: Cell, view: View, distance: 'closer' | 'playable'): void {
    const fittedSize = view.cellSize / this.camera.zoom;
    if (distance === 'playable' && fittedSize >= SMALLEST_PLAYABLE_CELL_PX) {
      this.camera.fit();
      return;
    }
    const size = Math.max(CLOSE_UP_CELL_PX, distance === 'closer' ? 1.8 * fittedSize : 0);
    if (size > view.cellSize)
      this.camera.zoomBy(view, size / view.cellSize, view.beside(action, { x: 0, y: 0 }));
  }
}
