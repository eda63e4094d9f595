import { withDiagonals } from '../../../algorithms/solving.ts';
import type { Maze } from '../../../maze/maze.ts';
import { resized } from '../../../maze/reshape.ts';
import { reasonOf } from '../../../messages/message.ts';
import type { Arrival } from '../../document/autosave.ts';
import { History } from '../../document/undo-history.ts';
import { Sketch } from '../../drawing/sketch.ts';
import { words } from '../../text/words.ts';
import type { Context } from '../mode.ts';

/** Changes of size this close together are one drag of the slider. */
const SAME_GESTURE_MS = 700;

/** The drawing and its history. Every finished change becomes the page's current maze, and is saved. */
export class Editor {
  sketch: Sketch | undefined;
  readonly history = new History();
  /** While sizes are being tried, each is cut from the drawing as it was, so shrinking loses nothing. */
  private resizing: { original: Maze; result: Maze; at: number } | undefined;
  /** Undo has gone back into another drawing, whose saved state the next stroke must not replace. */
  private hasLeftDrawing = false;
  /** A generated maze that was only looked at is not worth undoing to; the next one takes its place. */
  private generated: Maze | undefined;

  constructor(private readonly context: Context) {}

  get maze(): Maze | undefined {
    return this.sketch && this.history.current;
  }

  /** Takes up the page's current maze if that came from elsewhere. */
  sync(): void {
    const { maze } = this.context.source;
    if (maze && maze === this.maze) return;
    const { current } = this.history;
    if (maze && maze !== current) {
      this.history.add({ maze, continues: false }, current !== undefined && current === this.generated);
      this.generated = this.context.source.own ? undefined : maze;
    }
    this.sketch = maze && new Sketch(maze);
  }

  /** Ends a gesture. */
  commit(): void {
    if (!this.sketch) return;
    const maze = withDiagonals(this.sketch.maze.clone(), this.context.store.settings.diagonal);
    if (maze.costs?.every((cost) => cost === 1)) maze.costs = undefined;
    this.hasLeftDrawing = false;
    this.history.add({ maze, continues: true });
    this.context.keeper.show(maze, 'edited');
  }

  /** Drops the changes of an unfinished gesture. */
  revert(): void {
    this.sketch = this.maze && new Sketch(this.maze);
  }

  /** Puts another maze in place of the drawing, which stays in the list of recent ones. */
  replace(make: (current: Maze) => Maze, how: Arrival, amends = false): void {
    const { current } = this.history;
    if (!current) return;
    try {
      this.begin(make(current), how, amends);
    } catch (error) {
      this.context.toasts.warn(reasonOf(error));
    }
  }

  begin(maze: Maze, how: Arrival = 'opened', amends = false): void {
    this.hasLeftDrawing = false;
    this.history.add({ maze, continues: how === 'edited' && !amends }, amends);
    this.sketch = new Sketch(maze);
    this.context.keeper.show(maze, how);
  }

  resize(width: number, height: number): void {
    const { maze } = this;
    if (!maze || (width === maze.width && height === maze.height)) return;
    const earlier = this.resizing?.result === maze ? this.resizing : undefined;
    const original = earlier?.original ?? maze;
    const now = performance.now();
    const amends = earlier !== undefined && now - earlier.at < SAME_GESTURE_MS;
    this.replace(() => resized(original, width, height), earlier ? 'edited' : 'derived', amends);
    if ((width < original.width || height < original.height) && this.context.keeper.hasEntry)
      this.context.toasts.tell(words.edit.cropped);
    if (this.maze && this.maze !== maze)
      this.resizing = { original, result: this.maze, at: performance.now() };
  }

  go(direction: -1 | 1): void {
    const entry = this.history.go(direction);
    if (!entry) return;
    this.hasLeftDrawing ||= !entry.continues;
    this.sketch = new Sketch(entry.maze);
    this.context.keeper.show(entry.maze, this.hasLeftDrawing ? 'crossed' : 'stepped');
  }
}
