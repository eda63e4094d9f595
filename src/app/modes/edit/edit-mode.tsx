import { signal } from '@preact/signals';
import { NONE, type Point } from '../../../maze/grids/grid.ts';
import { outlineCell } from '../../../views/maze/marks.ts';
import type { Ink } from '../../../views/scene/ink.ts';
import type { MazeDocument } from '../../document/document.ts';
import { OwnMaze } from '../../document/own-maze.ts';
import type { Brush, Stroke } from '../../drawing/brush.ts';
import { blockBrush, costBrush, goalBrush, outlineBrush } from '../../drawing/cell-brushes.ts';
import { endBrush, endNear } from '../../drawing/end-brush.ts';
import type { Sketch } from '../../drawing/sketch.ts';
import { wallBrush } from '../../drawing/wall-brush.ts';
import type { Panel } from '../../panel/panel.ts';
import type { Tool } from '../../stage/gestures.ts';
import { Notice } from '../../stage/notice.tsx';
import type { Frame, Stage } from '../../stage/stage.ts';
import { spokenPlace } from '../../text/spoken-place.ts';
import { words } from '../../text/words.ts';
import { el, setText } from '../../ui/dom.ts';
import { runKey } from '../../ui/keys.ts';
import { SentenceLine } from '../../ui/sentence-line.tsx';
import { currentPalette } from '../../ui/theme.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import type { CurrentMaze } from '../current-maze.ts';
import type { Mode } from '../mode.ts';
import { ContestRules } from './contest-rules.tsx';
import { addDrawingFolder, BRUSH_COST } from './drawing-folder.ts';
import { KeyCursor } from './key-cursor.ts';
import { LiveRoute } from './live-route.ts';
import { SketchEditor } from './sketch-editor.ts';
import { createStarters } from './starters.tsx';
import { TOOL_NAMES, Toolbar, type ToolName } from './toolbar.tsx';

/** Among thin walls, an end is picked up only this near its middle, so that the walls around it can be drawn. */
const GRIP = 0.32;

interface Needs {
  readonly doc: MazeDocument;
  readonly current: CurrentMaze;
  readonly stage: Stage;
  readonly panel: Panel;
  readonly toasts: Toasts;
}

/** Drawing a maze, with its route kept live. */
export class EditMode implements Mode, Tool {
  private readonly editor: SketchEditor;
  private readonly toolName = signal<ToolName>('draw');
  private readonly brushCost = signal(BRUSH_COST.fallback);
  private readonly sentence = new SentenceLine();
  private readonly notice = new Notice();
  private readonly hint = el('p', 'legend hint');
  private readonly rules = new ContestRules(() => this.needs.stage.redraw());
  private readonly toolbar: Toolbar;
  readonly tool = this;
  readonly overlay = el('div', 'overlay', this.notice.element);
  readonly side = createStarters((maze) => this.needs.doc.open(new OwnMaze(maze)));
  readonly footer: HTMLElement;
  private route: { sketch: Sketch; live: LiveRoute } | undefined;
  private readonly keys = new KeyCursor();
  private pointer: Point | undefined;
  private held: { stroke: Stroke; sketch: Sketch; revision: number } | undefined;

  constructor(private readonly needs: Needs) {
    const { doc, current } = needs;
    this.editor = new SketchEditor(doc, current);
    this.toolbar = new Toolbar({
      choose: (name) => this.choose(name),
      go: (direction) => doc.go(direction),
      watch: () => doc.watchSolver(),
    });
    this.footer = el('div', {}, this.hint, this.sentence.element, this.rules.element, this.toolbar.element);
    addDrawingFolder(needs, this.editor, { toolName: this.toolName, brushCost: this.brushCost });
  }

  sync(): void {
    const { doc, current, stage } = this.needs;
    this.toolbar.update(this.toolName.value, doc.history.can(-1), doc.history.can(1));
    this.notice.show(current.whyNone, current.wayOut);
    stage.redraw();
  }

  leave(): void {
    this.release(false);
    this.pointer = this.route = undefined;
    this.editor.revert();
  }

  onKey(event: KeyboardEvent): boolean {
    // A shortcut such as undo acts on the drawing with the stroke in hand.
    if (event.ctrlKey || event.metaKey) this.release(false);
    else if (this.drawByKey(event)) return true;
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
    live.update();
    const cursor = this.keys.isShown ? this.keys.cellIn(sketch) : undefined;
    const isPassing = this.held !== undefined || live.state.kind === 'searching';
    this.sentence.show(
      words.edit.route(live.state, sketch.maze.costs !== undefined),
      isPassing,
      cursor === undefined ? '' : spokenPlace(sketch.maze, cursor),
    );
    this.showHint(sketch);
    // The line's coming or going would move the maze under a stroke.
    if (!this.held) this.rules.update(sketch);
    const pointer = this.held ? undefined : this.pointer;
    const decorate = (ink: Ink): void => {
      this.rules.draw(ink, currentPalette());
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
    this.needs.stage.redraw();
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
      else editor.commit(held.sketch);
    }
    this.needs.stage.redraw();
  }

  private drawByKey(event: KeyboardEvent): boolean {
    const { sketch } = this.editor;
    if (!sketch || this.held) return false;
    const { revision } = sketch;
    if (!this.keys.onKey(event, { sketch, brush: this.cellBrush(sketch) })) return false;
    if (sketch.revision !== revision) this.editor.commit(sketch);
    this.needs.stage.reveal(sketch.maze.grid.center(this.keys.cellIn(sketch)));
    return true;
  }

  private showHint({ maze }: Sketch): void {
    const { hints, keyHints } = words.edit;
    const tool = this.toolName.value === 'draw' ? maze.kind : this.toolName.value;
    const hint = this.keys.isShown
      ? keyHints[this.toolName.value === 'draw' ? maze.kind : 'cells']
      : hints[tool];
    setText(this.hint, maze.grid.bridges ? words.sentences([words.edit.crossingsStay, hint]) : hint);
  }

  private choose(name: ToolName): void {
    this.toolName.value = name;
  }

  /** The start or goal that a press here would pick up, or NONE. */
  private endAt({ maze }: Sketch, point: Point): number {
    const tool = this.toolName.value;
    const end = endNear(maze, point, tool === 'draw' && maze.kind === 'walls' ? GRIP : 1);
    const canRemove = tool === 'goals' && end !== maze.start && maze.goals.length > 1;
    return canRemove || end !== maze.grid.locate(point.x, point.y) ? NONE : end;
  }

  private brushAt(sketch: Sketch, point: Point): Brush {
    const end = this.endAt(sketch, point);
    return end === NONE ? (this.cellBrush(sketch) ?? wallBrush(sketch)) : endBrush(sketch, end);
  }

  private cellBrush(sketch: Sketch): Brush | undefined {
    if (this.toolName.value === 'goals') return goalBrush(sketch);
    if (this.toolName.value === 'terrain') return costBrush(sketch, this.brushCost.value);
    if (this.toolName.value === 'outline') return outlineBrush(sketch);
    return sketch.maze.kind === 'walls' ? undefined : blockBrush(sketch);
  }
}
