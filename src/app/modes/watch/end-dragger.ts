import { reopenEnds } from '../../../maze/ends.ts';
import { type Cell, NONE, type Point } from '../../../maze/grids/grid.ts';
import { distanceBetween } from '../../../maze/sweep.ts';
import type { Ink } from '../../../views/scene/ink.ts';
import type { View } from '../../../views/scene/view.ts';
import type { Tool } from '../../stage/gestures.ts';
import { currentPalette } from '../../ui/theme.ts';
import type { Context } from '../mode.ts';

/** In CSS pixels: an end is within reach even where cells are tiny. */
const REACH = 14;

/** Lets the start and the goals of an own maze be dragged while it is watched. Hovering is passed on. */
export class EndDragger implements Tool {
  private pointed = NONE;
  private held: { readonly from: Cell; to: Cell } | undefined;

  constructor(
    private readonly context: Context,
    private readonly hovering: Tool,
  ) {}

  get cursor(): string | undefined {
    return this.held ? 'grabbing' : this.pointed === NONE ? undefined : 'grab';
  }

  hover(point: Point | undefined, view: View): void {
    const end = point ? this.endNear(point, view) : NONE;
    if (end !== this.pointed) this.context.stage.requestFrame();
    this.pointed = end;
    this.hovering.hover(point, view);
  }

  press(point: Point, view: View): boolean {
    const from = this.endNear(point, view);
    this.held = from === NONE ? undefined : { from, to: from };
    if (this.held) this.hovering.hover(undefined, view);
    return this.held !== undefined;
  }

  drag({ x, y }: Point): void {
    const { own } = this.context.source;
    const cell = own?.grid.locate(x, y) ?? NONE;
    if (!own?.isFloor(cell) || !this.held) return;
    if (cell === this.held.from || (cell !== own.start && !own.goals.includes(cell))) this.held.to = cell;
    this.context.stage.redraw();
  }

  release(isCancelled: boolean): void {
    const { held } = this;
    const { source, keeper, stage } = this.context;
    this.held = undefined;
    stage.redraw();
    if (!held || isCancelled || held.to === held.from || !source.own?.isFloor(held.to)) return;
    const maze = source.own.clone();
    const moved = (end: Cell): Cell => (end === held.from ? held.to : end);
    reopenEnds(maze, moved(maze.start), maze.goals.map(moved));
    keeper.show(maze, keeper.hasEntry ? 'edited' : 'opened');
  }

  /** Shows where the end would land. */
  readonly decorate = (ink: Ink): void => {
    if (!this.held) return;
    const { start, goal } = currentPalette();
    const color = this.held.from === this.context.source.own?.start ? start : goal;
    ink.disc(ink.view.centerOf(this.held.to), ink.size(0.9, 16), color, 0.75);
  };

  private endNear(point: Point, view: View): Cell {
    const { own } = this.context.source;
    if (!own) return NONE;
    const away = (end: Cell): number => distanceBetween(own.grid.center(end), point);
    const nearest = own.goals.reduce((a, b) => (away(b) < away(a) ? b : a), own.start);
    return away(nearest) < Math.max(0.5, REACH / view.cellSize) ? nearest : NONE;
  }
}
