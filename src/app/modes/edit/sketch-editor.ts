import type { Maze } from '../../../maze/maze.ts';
import { resized } from '../../../maze/reshape.ts';
import { reasonOf } from '../../../messages/message.ts';
import type { Gesture, MazeDocument } from '../../document/document.ts';
import { OwnMaze } from '../../document/own-maze.ts';
import { Sketch } from '../../drawing/sketch.ts';
import type { CurrentMaze } from '../current-maze.ts';

/** Holds the sketch that is being edited, and puts every finished change into the document. */
export class SketchEditor {
  private held: { readonly original: Maze; readonly sketch: Sketch } | undefined;
  /** While sizes are being tried, each is cut from the drawing as it was, so shrinking loses nothing. */
  private resizing: { original: Maze; result: Maze } | undefined;

  constructor(
    private readonly doc: MazeDocument,
    private readonly current: CurrentMaze,
  ) {}

  get maze(): Maze | undefined {
    return this.current.maze;
  }

  get sketch(): Sketch | undefined {
    const { maze } = this;
    if (maze !== this.held?.original) this.held = maze && { original: maze, sketch: new Sketch(maze) };
    return this.held?.sketch;
  }

  /** Puts a copy of the sketch into the document at the end of a gesture, as one step to undo. */
  commit(sketch: Sketch): void {
    const maze = sketch.maze.clone();
    if (maze.costs?.every((cost) => cost === 1)) maze.costs = undefined;
    this.held = { original: maze, sketch };
    this.doc.setOwn(this.drawnOn(maze));
  }

  /** Drops the changes of an unfinished gesture. */
  revert(): void {
    this.held = undefined;
  }

  setTitle(title: string): void {
    this.replace((maze) => this.drawnOn(Object.assign(maze.clone(), { title })));
  }

  /** Begins another drawing from this one, which stays under Recent as it is. */
  derive(make: (maze: Maze) => Maze, isDrawn: boolean): void {
    this.replace((maze) => new OwnMaze(make(maze), { isDrawn }));
  }

  /** Returns true if the new size crops the drawing. */
  resize(side: 'width' | 'height', size: number, gesture?: Gesture): boolean {
    const { maze } = this;
    if (!maze) return false;
    const earlier = this.resizing?.result === maze ? this.resizing : undefined;
    const original = earlier?.original ?? maze;
    const [width, height] = side === 'width' ? [size, maze.height] : [maze.width, size];
    this.replace(() => {
      const result = resized(original, width, height);
      this.resizing = { original, result };
      return earlier ? this.drawnOn(result) : new OwnMaze(result, { isDrawn: true });
    }, gesture);
    return this.maze !== maze && (width < original.width || height < original.height);
  }

  /** The first stroke begins a drawing, and the others go on with it. */
  private drawnOn(maze: Maze): OwnMaze {
    const { own } = this.doc.state;
    return own?.isDrawn ? own.adjusted(maze) : new OwnMaze(maze, { isDrawn: true });
  }

  private replace(make: (maze: Maze) => OwnMaze, gesture?: Gesture): void {
    try {
      if (this.maze) this.doc.setOwn(make(this.maze), gesture);
    } catch (error) {
      this.doc.report(reasonOf(error));
    }
  }
}
