import { distanceBetween, type Point } from '../../maze/grids/grid.ts';
import type { Camera } from '../../views/scene/camera.ts';
import type { View } from '../../views/scene/view.ts';

/** What a mode does with the pointer. Points are in the drawing's own units, and HIDDEN beside a solid. */
export interface Tool {
  /** The pointer moved with nothing held, or left the maze. */
  hover(point: Point | undefined, view: View): void;
  /** Returns true to take the drag, which otherwise pans. */
  press?(point: Point, view: View, isTouch: boolean, onCanvas: Point): boolean;
  drag?(point: Point, view: View, onCanvas: Point): void;
  /** Each move is costly and replaces the last, so `drag` is spared the points between two frames. */
  readonly followsLatestOnly?: boolean;
  /** A press that was not taken as a drag, and did not move. Returns true if it was of use. */
  tap?(point: Point, view: View): boolean;
  /** Whether a tap here would be of use. */
  claims?(point: Point, view: View): boolean;
  /** Asks about a place: by a right click, a long press, or a tap that was of no other use. */
  inspect?(point: Point, view: View): void;
  /** `isCancelled` is true when the press turned out to be the start of a pinch. */
  release?(isCancelled: boolean): void;
}

export interface GestureHost {
  /** Without a camera, nothing pans or zooms. */
  readonly camera?: Camera;
  readonly tool: Tool | undefined;
  /** Inside someone else's page, the wheel scrolls that page unless Ctrl is held, and so does one finger that no tool takes. */
  readonly sharesScrolling: boolean;
  /** The view of the pane nearest to a point on the canvas. */
  viewAt(point: Point): View | undefined;
  redraw(): void;
  cameraMoved?(): void;
  prepareForPress?(): void;
}

const TAP_SLACK_PX = 5;
const LONG_PRESS_MS = 500;

/** Turns pointer events into panning, zooming and the use of a tool. */
export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private heldTool: Tool | undefined;
  /** Where a press that may still be a tap began, in CSS pixels. */
  private tapAt: (Point & { readonly timeStamp: number }) | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly host: GestureHost,
    signal?: AbortSignal,
  ) {
    const options = { signal, passive: false };
    canvas.addEventListener('pointerdown', (event) => this.press(event), options);
    canvas.addEventListener('pointermove', (event) => this.move(event), options);
    canvas.addEventListener('pointerup', (event) => this.release(event), options);
    canvas.addEventListener('pointercancel', (event) => this.release(event), options);
    canvas.addEventListener('pointerleave', (event) => this.hover(event, false), options);
    // The browser's click after a touch is prevented, since it would land on whatever the touch has just opened.
    canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), options);
    canvas.addEventListener('wheel', (event) => this.wheel(event), options);
    canvas.addEventListener('touchmove', (event) => this.keepFromScrolling(event), options);
    canvas.addEventListener(
      'contextmenu',
      (event) => host.camera && (host.tool?.press ?? host.tool?.inspect) && event.preventDefault(),
      options,
    );
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - left) * this.canvas.width) / width,
      y: ((clientY - top) * this.canvas.height) / height,
    };
  }

  private press(event: PointerEvent): void {
    this.host.prepareForPress?.();
    const point = this.pointOf(event);
    const view = this.host.viewAt(point);
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, point);
    this.letGoOfTool(true);
    const { tool } = this.host;
    this.tapAt = undefined;
    if (!view || this.pointers.size > 1 || event.button === 1) return;
    const isTouch = event.pointerType !== 'mouse';
    if (event.button === 0 && tool?.press?.(view.toDrawing(point), view, isTouch, point))
      this.heldTool = tool;
    else this.tapAt = { x: event.clientX, y: event.clientY, timeStamp: event.timeStamp };
  }

  private move(event: PointerEvent): void {
    const before = this.pointers.get(event.pointerId);
    const point = this.pointOf(event);
    const view = this.host.viewAt(point);
    if (!view) return;
    if (!before || this.heldTool) {
      // The browser reports one move per frame, but remembers the curve that the pointer really took.
      const curve = this.host.tool?.followsLatestOnly ? [] : (event.getCoalescedEvents?.() ?? []);
      for (const each of curve.length > 0 ? curve : [event]) {
        if (this.heldTool) this.heldTool.drag?.(view.toDrawing(this.pointOf(each)), view, this.pointOf(each));
        else this.hover(each, true);
      }
      if (before) this.pointers.set(event.pointerId, point);
      return;
    }
    if (this.tapAt && Math.hypot(event.clientX - this.tapAt.x, event.clientY - this.tapAt.y) < TAP_SLACK_PX)
      return;
    this.tapAt = undefined;
    this.pointers.set(event.pointerId, point);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    // One pointer turns a solid; the middle button and two fingers pan it.
    if (view.solid && !other && event.buttons !== 4) {
      view.solid.turnBy(point.x - before.x, point.y - before.y);
      this.host.tool?.hover(undefined, view);
      this.host.redraw();
      return;
    }
    if (!this.host.camera || (!other && event.pointerType === 'touch' && this.host.sharesScrolling)) return;
    const apart = (from: Point, to: Point): number => Math.max(1, distanceBetween(from, to));
    // With two fingers, zooming around the one that is still keeps both on their cells.
    if (other) this.host.camera.zoomBy(view, apart(point, other) / apart(before, other), other);
    const share = other ? 0.5 : 1;
    const along = other ? projection(point, before, other) : { x: 0, y: 0 };
    this.host.camera.panBy(
      view,
      (point.x - before.x - along.x) * share,
      (point.y - before.y - along.y) * share,
    );
    this.host.tool?.hover(undefined, view);
    this.host.cameraMoved?.();
  }

  /** An embed's style lets a touch scroll the page around it, unless the touch is needed here. */
  private keepFromScrolling(event: TouchEvent): void {
    if (event.cancelable && (this.heldTool || (this.host.camera && this.pointers.size > 1)))
      event.preventDefault();
  }

  private release(event: PointerEvent): void {
    this.pointers.delete(event.pointerId);
    this.letGoOfTool(false);
    const point = this.pointOf(event);
    const view = this.host.viewAt(point);
    const { tool } = this.host;
    if (this.tapAt && view && event.type === 'pointerup') {
      const isLong = event.pointerType !== 'mouse' && event.timeStamp - this.tapAt.timeStamp > LONG_PRESS_MS;
      const asks = event.button !== 0 || (isLong && tool?.inspect !== undefined);
      if (asks || !tool?.tap?.(view.toDrawing(point), view)) tool?.inspect?.(view.toDrawing(point), view);
    }
    this.tapAt = undefined;
  }

  private letGoOfTool(isCancelled: boolean): void {
    this.heldTool?.release?.(isCancelled);
    this.heldTool = undefined;
  }

  private hover(event: PointerEvent, isOver: boolean): void {
    const point = this.pointOf(event);
    const view = this.host.viewAt(point);
    if (view) this.host.tool?.hover(isOver ? view.toDrawing(point) : undefined, view);
  }

  private wheel(event: WheelEvent): void {
    const point = this.pointOf(event);
    const view = this.host.viewAt(point);
    if (!view || !this.host.camera || (this.host.sharesScrolling && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as small wheel steps with Ctrl held.
    const strength = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.002;
    this.host.camera.zoomBy(view, Math.exp(-pixels * strength), point);
    this.host.cameraMoved?.();
  }
}

/** The part of a finger's move that is toward or away from the other finger; the zoom accounts for it. */
function projection(point: Point, before: Point, other: Point): Point {
  const [dx, dy] = [before.x - other.x, before.y - other.y];
  const share = ((point.x - before.x) * dx + (point.y - before.y) * dy) / Math.max(1, dx * dx + dy * dy);
  return { x: dx * share, y: dy * share };
}
