import { packMaze } from '../../formats/packed.ts';
import type { Maze } from '../../maze/maze.ts';
import { drawingOf, type Shelf } from './shelf.ts';

/**
 * How a maze came to be the current one, which decides what is saved.
 *   edited     a change to the current drawing, saved in its place
 *   derived    made from it as a whole, and saved beside it
 *   opened     from a file, a link, a sample or a blank; saved only once it is drawn on
 *   revisited  an earlier drawing, by undo or redo
 */
export type Arrival = 'edited' | 'derived' | 'opened' | 'revisited';

export interface KeeperHost {
  use(maze: Maze): void;
  /** The maze is packed, and saved if it should be. */
  kept(): void;
  storageFailed(): void;
}

/** Packing a larger maze takes long enough to wait for a pause in the drawing. */
const MOST_CELLS_KEPT_AT_ONCE = 150_000;
const PAUSE_MS = 800;

/** Saves the user's own mazes as they are made, so that nothing drawn is lost. */
export class Keeper {
  /** The current maze as a link would hold it, and its drawing on the shelf if it has one. */
  current: { readonly maze: Maze; readonly packed: string; readonly id: string | undefined } | undefined;
  private pending: { maze: Maze; how: Arrival; timer?: ReturnType<typeof setTimeout> } | undefined;
  private hasWarned = false;

  constructor(
    readonly shelf: Shelf,
    private readonly host: KeeperHost,
  ) {}

  show(maze: Maze, how: Arrival): void {
    const overtaken = how === 'edited' && this.pending?.how === 'edited';
    if (overtaken) clearTimeout(this.pending?.timer);
    else this.flush();
    this.pending = { maze, how };
    this.host.use(maze);
    if (maze.cellCount <= MOST_CELLS_KEPT_AT_ONCE) this.flush();
    else this.pending.timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  /** For when a generated maze takes over: the next edit begins a new drawing. */
  letGo(): void {
    this.flush();
    this.current = undefined;
  }

  flush(): void {
    if (!this.pending) return;
    const { maze, how, timer } = this.pending;
    this.pending = undefined;
    clearTimeout(timer);

    const packed = packMaze(maze);
    // Opening a saved drawing carries on with it. A stroke that happens to match one does not.
    const twin = how === 'edited' ? undefined : this.shelf.list().find((drawing) => drawing.maze === packed);
    // If another tab has drawn on our entry since, it is theirs now, and ours becomes a new one.
    const { id: ourId, packed: ourPacked } = this.current ?? {};
    const replaced =
      how === 'edited' && ourId !== undefined && this.shelf.get(ourId)?.maze === ourPacked
        ? ourId
        : undefined;
    let id = twin?.id;
    if (!twin && (how === 'edited' || how === 'derived')) {
      id = replaced ?? `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
      const isStored = this.shelf.put(drawingOf(maze, id, packed));
      if (!isStored && !this.hasWarned) this.host.storageFailed();
      this.hasWarned = !isStored;
    }
    this.current = { maze, packed, id };
    this.host.kept();
  }
}
