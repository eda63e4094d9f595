import type { Maze } from '../../maze/maze.ts';
import { type Drawing, type DrawingStore, drawingOf } from './drawing-store.ts';
import { LONGEST_PACKED_MAZE } from './link.ts';

/**
 * How a maze came to be the current one, which decides what is saved.
 *   edited   a change to the current drawing, saved in its place
 *   stepped  the current drawing after an undo or a redo; saved beside it until the next edit or step
 *   crossed  the same for a step that has led into another drawing
 *   derived  made from it as a whole, and saved beside it
 *   opened   any other maze; it is saved only once it is drawn on
 */
export type Arrival = 'edited' | 'stepped' | 'crossed' | 'derived' | 'opened';

export interface KeeperHost {
  use(maze: Maze): void;
  pack(maze: Maze): string;
  /** The maze is packed, and saved if it should be. */
  kept(): void;
  storageFailed(): void;
}

type Entry = Pick<Drawing, 'id' | 'maze'>;

/** Packing a larger maze takes long enough to wait for a pause in the drawing. */
const MOST_CELLS_KEPT_AT_ONCE = 150_000;
const PAUSE_MS = 800;
const THIS_TAB = 'tab';

/** Saves the user's own mazes as they are made, so that nothing drawn is lost. */
export class Autosave {
  /** The current maze, as a link would hold it. */
  packed: string | undefined;
  /** The current drawing's entry on the shelf, as this tab last wrote or read it. */
  private entry: Entry | undefined;
  /** The entry for a state that undo has brought back, while that state shows. */
  private undone: Entry | undefined;
  /** Mazes that were drawn or saved, unlike the blank grid or the sample that a drawing began with. */
  private readonly drawn = new WeakSet<Maze>();
  private pending: { maze: Maze; how: Arrival; timer?: ReturnType<typeof setTimeout> } | undefined;
  private hasWarned = false;

  /** `tabShelf` carries a maze through a reload when it is neither saved nor short enough for the address. */
  constructor(
    readonly shelf: DrawingStore,
    private readonly tabShelf: DrawingStore,
    private readonly host: KeeperHost,
  ) {}

  get hasEntry(): boolean {
    return this.owns(this.entry) || this.owns(this.undone);
  }

  /** The keys by which the address finds the current maze again. */
  get linkKeys(): { maze?: string; drawing?: string } {
    const { packed, entry } = this;
    if (packed === undefined || packed.length <= LONGEST_PACKED_MAZE) return { maze: packed };
    return { drawing: entry?.maze === packed ? entry.id : THIS_TAB };
  }

  /** The packed maze that a link's `drawing` names. */
  find(drawing: string): string | undefined {
    return (drawing === THIS_TAB ? this.tabShelf : this.shelf).get(drawing)?.maze;
  }

  show(maze: Maze, how: Arrival): void {
    const isOvertaken = how === 'edited' && this.pending?.how === 'edited';
    if (isOvertaken) clearTimeout(this.pending?.timer);
    else this.flush();
    if (how === 'edited' || how === 'derived') this.drawn.add(maze);
    const isSmall = maze.cellCount <= MOST_CELLS_KEPT_AT_ONCE;
    this.pending = { maze, how, timer: isSmall ? undefined : setTimeout(() => this.flush(), PAUSE_MS) };
    this.host.use(maze);
    if (isSmall) this.flush();
  }

  /** For when a generated maze takes over: the next edit begins a new drawing. */
  letGo(): void {
    this.flush();
    this.packed = this.entry = this.undone = undefined;
  }

  flush(): void {
    if (!this.pending) return;
    const { maze, how, timer } = this.pending;
    this.pending = undefined;
    clearTimeout(timer);

    const packed = this.host.pack(maze);
    this.packed = packed;
    // Leaving the drawing keeps what undo brought back; going on with it makes that copy needless.
    if (this.owns(this.undone) && how !== 'opened' && how !== 'derived') this.shelf.remove(this.undone.id);
    this.undone = undefined;
    // Opening a saved drawing carries on with it. A stroke that happens to match one does not.
    const same = how === 'edited' ? undefined : this.shelf.list().find((drawing) => drawing.maze === packed);
    if (same) this.drawn.add(maze);
    if (how !== 'edited' && how !== 'stepped') this.entry = same;
    if (how === 'edited' || (how === 'derived' && !same)) this.entry = this.save(maze, packed, this.entry);
    else if (how !== 'opened' && !same && this.drawn.has(maze)) this.undone = this.save(maze, packed);
    if (this.linkKeys.drawing === THIS_TAB) this.tabShelf.put(drawingOf(maze, THIS_TAB, packed));
    this.host.kept();
  }

  /** False once the entry was deleted, or another tab has drawn on it: it is theirs then. */
  private owns(entry: Entry | undefined): entry is Entry {
    return entry !== undefined && this.shelf.get(entry.id)?.maze === entry.maze;
  }

  private save(maze: Maze, packed: string, inPlaceOf?: Entry): Entry {
    const freshId = `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
    const drawing = drawingOf(maze, this.owns(inPlaceOf) ? inPlaceOf.id : freshId, packed);
    const isStored = this.shelf.put(drawing);
    if (!isStored && !this.hasWarned) this.host.storageFailed();
    this.hasWarned = !isStored;
    return drawing;
  }
}
