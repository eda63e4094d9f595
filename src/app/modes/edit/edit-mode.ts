import { allowsDiagonals } from '../../../algorithms/solving.ts';
import { NONE, type Point } from '../../../maze/grids/grid.ts';
import { distanceBetween } from '../../../maze/sweep.ts';
import { outlineCell } from '../../../views/maze/step.ts';
import type { Ink } from '../../../views/scene/ink.ts';
import type { Brush, Stroke } from '../../drawing/brush.ts';
import { blockBrush, costBrush, endBrush, goalBrush, outlineBrush } from '../../drawing/cell-brushes.ts';
import type { Sketch } from '../../drawing/sketch.ts';
import { wallBrush } from '../../drawing/wall-brush.ts';
import { rescueOf, waitingText } from '../../playback/jobs.ts';
import type { Tool } from '../../stage/gestures.ts';
import { Notice } from '../../stage/notice.ts';
import type { Frame } from '../../stage/stage.ts';
import { spokenPlace } from '../../text/spoken-place.ts';
import { words } from '../../text/words.ts';
import { el, setText } from '../../ui/dom.ts';
import { runKey } from '../../ui/keys.ts';
import { SentenceLine } from '../../ui/sentence-line.ts';
import { currentPalette } from '../../ui/theme.ts';
import type { Context, Mode } from '../mode.ts';
import { Editor } from './editor.ts';
import { KeyCursor } from './key-cursor.ts';
import { LiveRoute } from './live-route.ts';
import { createStarters } from './starters.ts';
import { TOOL_NAMES, Toolbar, type ToolName } from './toolbar.ts';

/** Among thin walls, an end is picked up only this near its middle, so that the walls around it can be drawn. */
const GRIP = 0.32;

/** Drawing a maze, with its route kept live. */
export class EditMode implements Mode, Tool {
  readonly editor: Editor;
  toolName: ToolName = 'draw';
  brushCost = 5;
  private readonly sentence = new SentenceLine();
  private readonly notice = new Notice();
  private readonly hint = el('p', 'legend');
  private readonly toolbar: Toolbar;
  readonly tool = this;
  readonly overlay = el('div', 'overlay', this.notice.element);
  readonly side = createStarters((maze) => {
    this.editor.begin(maze);
    this.context.stage.fit();
  });
  readonly footer: HTMLElement;
  private route: { sketch: Sketch; live: LiveRoute } | undefined;
  private readonly keys = new KeyCursor();
  private pointer: Point | undefined;
  private held: { stroke: Stroke; sketch: Sketch; revision: number } | undefined;

  constructor(private readonly context: Context) {
    this.editor = new Editor(context);
    this.toolbar = new Toolbar({
      choose: (name) => this.choose(name),
      go: (direction) => this.go(direction),
      watch: () => context.watchSolver(),
    });
    this.footer = el('div', {}, this.hint, this.sentence.element, this.toolbar.element);
  }

  sync(): void {
    const { editor } = this;
    editor.sync();
    this.toolbar.update(this.toolName, editor.history.can(-1), editor.history.can(1));
    this.notice.show(waitingText(this.context.source), rescueOf(this.context));
    this.context.stage.redraw();
  }

  leave(): void {
    this.release(false);
    this.pointer = undefined;
    this.route = undefined;
    this.editor.sketch = undefined;
  }

  onKey(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
      this.go(key === 'y' || event.shiftKey ? 1 : -1);
      return true;
    }
    if (!event.ctrlKey && !event.metaKey && this.drawByKey(event)) return true;
    return runKey(event, Object.fromEntries(TOOL_NAMES.map((name, i) => [i + 1, () => this.choose(name)])));
  }

  frame(): Frame {
    const { sketch } = this.editor;
    if (!sketch) {
      this.sentence.show(['']);
      return { scenes: [] };
    }
    if (this.route?.sketch !== sketch) this.route = { sketch, live: new LiveRoute(sketch) };
    const { live } = this.route;
    live.update(this.context.store.settings.diagonal && allowsDiagonals(sketch.maze));
    const cursor = this.keys.isShown ? this.keys.cellIn(sketch) : undefined;
    const isPassing = this.held !== undefined || live.state.kind === 'searching';
    this.sentence.show(
      words.edit.route(live.state, sketch.maze.costs !== undefined),
      isPassing,
      cursor === undefined ? '' : spokenPlace(sketch.maze, cursor),
    );
    this.showHint(sketch);
    const pointer = this.held ? undefined : this.pointer;
    const decorate = (ink: Ink): void => {
      if (cursor !== undefined) outlineCell(ink, cursor, currentPalette().text);
      else if (pointer) this.brushAt(sketch, pointer).preview(ink, pointer, currentPalette());
    };
    return {
      scenes: [{ maze: sketch.maze, board: sketch.board, showsEnds: true, showsGrid: true, decorate }],
      isAnimating: live.state.kind === 'searching',
      cursor: this.pointer && this.endAt(sketch, this.pointer) !== NONE ? 'grab' : 'crosshair',
    };
  }

  hover(point: Point | undefined): void {
    if (point) this.keys.isShown = false;
    this.pointer = point;
    this.context.stage.redraw();
  }

  press(point: Point): boolean {
    const { sketch } = this.editor;
    if (!sketch) return false;
    const { revision } = sketch;
    this.held = { stroke: this.brushAt(sketch, point).begin(point), sketch, revision };
    this.hover(point);
    return true;
  }

  drag(point: Point): void {
    this.held?.stroke.moveTo(point);
    this.hover(point);
  }

  release(isCancelled: boolean): void {
    const { held, editor } = this;
    this.held = undefined;
    if (!held || held.sketch !== editor.sketch) return;
    if (!isCancelled) held.stroke.finish?.();
    if (held.sketch.revision !== held.revision) {
      if (isCancelled) editor.revert();
      else editor.commit();
    }
    this.context.stage.redraw();
  }

  private drawByKey(event: KeyboardEvent): boolean {
    const { sketch } = this.editor;
    if (!sketch || this.held) return false;
    const { revision } = sketch;
    if (!this.keys.onKey(event, { sketch, brush: this.cellBrush(sketch) })) return false;
    if (sketch.revision !== revision) this.editor.commit();
    this.context.stage.reveal(sketch.maze.grid.center(this.keys.cellIn(sketch)));
    return true;
  }

  private showHint({ maze }: Sketch): void {
    const { hints, keyHints } = words.edit;
    const tool = this.toolName === 'draw' ? maze.kind : this.toolName;
    setText(
      this.hint,
      this.keys.isShown ? keyHints[this.toolName === 'draw' ? maze.kind : 'cells'] : hints[tool],
    );
  }

  private choose(name: ToolName): void {
    this.toolName = name;
    this.sync();
    this.context.refreshPanel();
  }

  private go(direction: -1 | 1): void {
    this.release(false);
    this.editor.go(direction);
  }

  /** The start or goal that a press here would pick up, or NONE. */
  private endAt(sketch: Sketch, point: Point): number {
    const { grid, kind, start } = sketch.maze;
    const cell = grid.locate(point.x, point.y);
    if (cell === NONE || !sketch.isEnd(cell)) return NONE;
    const canRemove = this.toolName === 'goals' && cell !== start && sketch.maze.goals.length > 1;
    const isAtWall =
      this.toolName === 'draw' && kind === 'walls' && distanceBetween(point, grid.center(cell)) > GRIP;
    return canRemove || isAtWall ? NONE : cell;
  }

  private brushAt(sketch: Sketch, point: Point): Brush {
    const end = this.endAt(sketch, point);
    return end === NONE ? (this.cellBrush(sketch) ?? wallBrush(sketch)) : endBrush(sketch, end);
  }

  private cellBrush(sketch: Sketch): Brush | undefined {
    if (this.toolName === 'goals') return goalBrush(sketch);
    if (this.toolName === 'terrain') return costBrush(sketch, this.brushCost);
    if (this.toolName === 'outline') return outlineBrush(sketch);
    return sketch.maze.kind === 'walls' ? undefined : blockBrush(sketch);
  }
}
