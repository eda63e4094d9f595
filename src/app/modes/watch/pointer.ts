import { NONE, type Point } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { View } from '../../../views/scene/view.ts';
import type { MazeDocument } from '../../document/document.ts';
import type { Stroke } from '../../drawing/brush.ts';
import { endBrush, endNear } from '../../drawing/end-brush.ts';
import { Sketch } from '../../drawing/sketch.ts';
import type { Tool } from '../../stage/gestures.ts';

/** In CSS pixels: an end is within reach even where cells are tiny. */
const REACH = 14;

/** The pointer in Watch: it drags the ends of an own maze with the editor's brush, and passes the rest on. */
export class WatchPointer implements Tool {
  private isOnEnd = false;
  private held: { readonly sketch: Sketch; readonly stroke: Stroke } | undefined;

  constructor(
    private readonly doc: MazeDocument,
    private readonly hovering: Tool,
    private readonly redraw: () => void,
    readonly tap: (point: Point, view: View) => void,
  ) {}

  get cursor(): string | undefined {
    return this.held ? 'grabbing' : this.isOnEnd ? 'grab' : undefined;
  }

  /** The maze as it would be if the end were let go. */
  get dragged(): Maze | undefined {
    return this.held?.sketch.maze;
  }

  hover(point: Point | undefined, view: View): void {
    const isOnEnd = point !== undefined && this.endAt(point, view) !== NONE;
    if (isOnEnd !== this.isOnEnd) this.redraw();
    this.isOnEnd = isOnEnd;
    this.hovering.hover(point, view);
  }

  press(point: Point, view: View): boolean {
    const end = this.endAt(point, view);
    if (!this.doc.own || end === NONE) return false;
    const sketch = new Sketch(this.doc.own);
    this.held = { sketch, stroke: endBrush(sketch, end).begin(point) };
    this.hovering.hover(undefined, view);
    return true;
  }

  drag(point: Point): void {
    this.held?.stroke.moveTo(point);
    this.redraw();
  }

  release(isCancelled: boolean): void {
    const { held, doc } = this;
    const { own } = doc.state;
    this.held = undefined;
    if (own && held?.sketch.original === own.maze && held.sketch.revision > 0 && !isCancelled)
      doc.setOwn(own.adjusted(held.sketch.maze));
    this.redraw();
  }

  private endAt(point: Point, { cellSize, layout, grid }: View): number {
    return this.doc.own && layout === grid
      ? endNear(this.doc.own, point, Math.max(0.5, REACH / cellSize))
      : NONE;
  }
}
