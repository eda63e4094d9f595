import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Cell, NONE, type Point } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { View } from '../../../views/scene/view.ts';
import type { MazeDocument } from '../../document/document.ts';
import type { Stroke } from '../../drawing/brush.ts';
import { endBrush, endNear } from '../../drawing/end-brush.ts';
import { Sketch } from '../../drawing/sketch.ts';
import type { Player } from '../../player/player.ts';
import type { Tool } from '../../stage/gestures.ts';

/** An end is within this reach even where cells are tiny. */
const REACH_PX = 14;

/** The pointer in Watch, which tracks the cell under it, and drags the ends of an own maze with the editor's brush. */
export class WatchPointer implements Tool {
  readonly hovering = signal<{ readonly point: Point; readonly view: View } | undefined>(undefined);
  /** The cell of the maze that the pointer is over. */
  readonly cell: ReadonlySignal<Cell | undefined>;
  private readonly isOnEnd = signal(false);
  private readonly held = signal<{ readonly sketch: Sketch; readonly stroke: Stroke } | undefined>(undefined);

  constructor(
    private readonly doc: MazeDocument,
    player: Player,
    readonly tap: (point: Point, view: View) => void,
  ) {
    this.cell = computed(() => {
      const { point, view } = this.hovering.value ?? {};
      const maze = point && player.picture.value.scenes[0]?.maze;
      const cell = point && view ? view.cellAt(point) : NONE;
      return maze && cell < maze.cellCount && maze.has(cell) ? cell : undefined;
    });
  }

  get cursor(): string | undefined {
    return this.held.value ? 'grabbing' : this.isOnEnd.value ? 'grab' : undefined;
  }

  /** The maze as it would be if the end were let go. */
  get dragged(): Maze | undefined {
    return this.held.value?.sketch.maze;
  }

  hover(point: Point | undefined, view: View): void {
    this.isOnEnd.value = point !== undefined && this.endAt(point, view) !== NONE;
    this.hovering.value = point && { point, view };
  }

  press(point: Point, view: View): boolean {
    const end = this.endAt(point, view);
    if (!this.doc.own || end === NONE) return false;
    const sketch = new Sketch(this.doc.own);
    this.held.value = { sketch, stroke: endBrush(sketch, end).begin(point) };
    this.hovering.value = undefined;
    return true;
  }

  drag(point: Point): void {
    const held = this.held.value;
    held?.stroke.moveTo(point);
    this.held.value = held && { ...held };
  }

  release(isCancelled: boolean): void {
    const { own } = this.doc.state;
    const sketch = this.held.value?.sketch;
    this.held.value = undefined;
    if (own && sketch?.original === own.maze && sketch.revision > 0 && !isCancelled)
      this.doc.setOwn(own.adjusted(sketch.maze));
  }

  private endAt(point: Point, { cellSize, layout, grid }: View): Cell {
    return this.doc.own && layout === grid
      ? endNear(this.doc.own, point, Math.max(0.5, REACH_PX / cellSize))
      : NONE;
  }
}
