import { effect, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { endNear } from '../../../maze/ends.ts';
import { type Cell, NONE, type Point } from '../../../maze/grids/grid.ts';
import { outlineCell, outlineCells } from '../../../views/maze/marks.ts';
import type { Ink } from '../../../views/scene/ink.ts';
import { OwnMaze } from '../../document/own-maze.ts';
import type { Brush, Stroke } from '../../drawing/brush.ts';
import { blockBrush, costBrush, goalBrush, outlineBrush, stairBrush } from '../../drawing/cell-brushes.ts';
import { endBrush } from '../../drawing/end-brush.ts';
import type { RouteState, Sketch } from '../../drawing/sketch.ts';
import { wallBrush } from '../../drawing/wall-brush.ts';
import type { Tool } from '../../stage/gestures.ts';
import type { Animation, Picture } from '../../stage/picture.ts';
import { spokenPlace } from '../../text/spoken-place.ts';
import { words } from '../../text/words.ts';
import { runKey } from '../../ui/keys.ts';
import { Revision } from '../../ui/revision.ts';
import { SentenceLine } from '../../ui/sentence-line.tsx';
import { currentPalette } from '../../ui/theme.ts';
import type { Mode, Parts } from '../mode.ts';
import { NoMazeNotice } from '../no-maze-notice.tsx';
import { ContestRules } from './contest-rules.tsx';
import { addDrawingFolder, BRUSH_COST } from './drawing-folder.ts';
import { KeyCursor } from './key-cursor.ts';
import { LiveRoute } from './live-route.ts';
import { SketchEditor } from './sketch-editor.ts';
import { Starters } from './starters.tsx';
import { Toolbar, type ToolName, toolsFor } from './toolbar.tsx';

/** Among thin walls, an end is picked up only this near its middle, so that the walls around it can be drawn. */
const GRIP = 0.32;

/** Drawing a maze, with its route kept live. */
export class EditMode implements Mode, Tool, Animation {
  readonly tool = this;
  readonly animation = this;
  readonly wantsFrame = signal(false);
  readonly views: Mode['views'];
  private readonly editor: SketchEditor;
  private readonly toolName = signal<ToolName>('draw');
  private readonly brushCost = signal(BRUSH_COST.fallback);
  private readonly routeState = signal<RouteState>({ kind: 'searching' });
  /** The cells of the contest rule that is pointed at. */
  private readonly breaking = signal<readonly Cell[]>([]);
  /** Advances when the sketch, the pointer or the key cursor has changed. */
  private readonly changes = new Revision();
  private route: LiveRoute | undefined;
  private readonly keys = new KeyCursor();
  private pointer: Point | undefined;
  private held: { stroke: Stroke; sketch: Sketch; revision: number } | undefined;

  constructor(private readonly parts: Parts) {
    const { doc, current } = parts;
    const { toolName, brushCost } = this;
    this.editor = new SketchEditor(doc, current);
    this.views = {
      overlay: <NoMazeNotice current={current} />,
      footer: [
        <this.Status />,
        <ContestRules current={current} breaking={this.breaking} />,
        <Toolbar doc={doc} toolName={toolName} />,
      ],
      side: <Starters begin={(maze) => doc.open(new OwnMaze(maze))} />,
    };
    parts.panel.use((panel) => addDrawingFolder({ ...parts, panel }, this.editor, { toolName, brushCost }));
    effect(() => {
      if (!toolsFor(doc).includes(toolName.value)) toolName.value = 'draw';
    });
    effect(() => (doc.mode === 'edit' ? () => this.leave() : undefined));
    effect(() => void (doc.mode === 'edit' && current.maze && this.changed()));
  }

  onKey(event: KeyboardEvent): boolean {
    // A shortcut first finishes the stroke that is under way, so that undo applies to that stroke.
    if (event.ctrlKey || event.metaKey) this.release(false);
    else if (this.drawByKey(event)) return true;
    return runKey(
      event,
      Object.fromEntries(
        toolsFor(this.parts.doc).map((name, i) => [i + 1, () => (this.toolName.value = name)]),
      ),
    );
  }

  /** Searches for the route. In a huge maze that takes several frames. */
  advance(): void {
    const { sketch } = this.editor;
    if (this.route?.sketch !== sketch) this.route = sketch && new LiveRoute(sketch);
    this.route?.update();
    this.routeState.value = this.route?.state ?? { kind: 'searching' };
    this.wantsFrame.value = this.route?.state.kind === 'searching';
  }

  picture(): Picture {
    const { sketch } = this.changes.follow(this.editor);
    if (!sketch) return { scenes: [] };
    // The picture follows the route's state, since the route on the sketch's board changes with it.
    void this.routeState.value;
    const [cursor, breaking] = [this.cursorIn(sketch), this.breaking.value];
    const pointer = this.held ? undefined : this.pointer;
    const brush = pointer && this.brushAt(sketch, pointer);
    const decorate = (ink: Ink): void => {
      const palette = currentPalette();
      outlineCells(ink, breaking, palette.wallInPlay);
      if (cursor !== undefined) outlineCell(ink, cursor, palette.text);
      else if (pointer) brush?.preview(ink, pointer, palette);
    };
    return {
      scenes: [{ maze: sketch.maze, board: sketch.board, showsEnds: true, showsGrid: true, decorate }],
      cursor: this.pointer && this.endAt(sketch, this.pointer) !== NONE ? 'grab' : 'crosshair',
    };
  }

  hover(point: Point | undefined): void {
    if (point) this.keys.isShown = false;
    this.pointer = point;
    this.changed();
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
    this.changed();
  }

  private drawByKey(event: KeyboardEvent): boolean {
    const { sketch } = this.editor;
    if (!sketch || this.held) return false;
    const { revision } = sketch;
    if (!this.keys.onKey(event, { sketch, brush: this.cellBrush(sketch) })) return false;
    if (sketch.revision !== revision) this.editor.commit(sketch);
    this.changed();
    this.parts.stage.reveal(this.keys.cellIn(sketch));
    return true;
  }

  private changed(): void {
    this.changes.advance();
    this.wantsFrame.value = true;
  }

  private leave(): void {
    this.release(false);
    this.pointer = this.route = undefined;
    this.editor.revert();
  }

  private cursorIn(sketch: Sketch): Cell | undefined {
    return this.keys.isShown ? this.keys.cellIn(sketch) : undefined;
  }

  private readonly Status = (): VNode => {
    const { sketch } = this.changes.follow(this.editor);
    if (!sketch) return <SentenceLine />;
    const { maze } = sketch;
    const { hints, keyHints, crossingsStay, route } = words.edit;
    const [tool, state, cursor] = [this.toolName.value, this.routeState.value, this.cursorIn(sketch)];
    const hint = this.keys.isShown
      ? keyHints[tool === 'draw' ? maze.kind : 'cells']
      : hints[tool === 'draw' ? maze.kind : tool];
    return (
      <>
        <p class="legend hint">{words.sentences([maze.grid.bridges ? crossingsStay : '', hint])}</p>
        <SentenceLine
          sentence={route(state, maze.costs !== undefined)}
          isSilent={this.held !== undefined || state.kind === 'searching'}
          unseen={cursor === undefined ? '' : spokenPlace(maze, cursor)}
        />
      </>
    );
  };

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
    if (this.toolName.value === 'stairs') return stairBrush(sketch);
    return sketch.maze.kind === 'walls' ? undefined : blockBrush(sketch);
  }
}
