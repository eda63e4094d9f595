import type { Maze } from '../../maze/maze.ts';

const KEY_PREFIX = 'mazescope.drawing.';

/** One saved drawing. All but `maze` is there so that a list need not unpack it. */
export interface Drawing extends Pick<Maze, 'title' | 'width' | 'height' | 'shape' | 'kind'> {
  readonly id: string;
  readonly savedAt: number;
  /** Packed, as in a link. */
  readonly maze: string;
}

export function drawingOf(maze: Maze, id: string, packed: string): Drawing {
  const { title, width, height, shape, kind } = maze;
  return { id, savedAt: Date.now(), title, width, height, shape, kind, maze: packed };
}

/**
 * The saved drawings, one storage key each so that tabs never overwrite each other's. Nothing is ever
 * dropped to make room: what storage refuses is kept in memory for as long as the page is open.
 */
export class DrawingStore {
  private readonly unsaved = new Map<string, Drawing>();

  /** Even asking for the storage throws where it is blocked. */
  constructor(private readonly storage: () => Storage) {}

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Newest first. */
  list(): Drawing[] {
    const keys = this.attempt((storage) => Object.keys(storage)) ?? [];
    const stored = keys
      .filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => key.slice(KEY_PREFIX.length));
    const ids = new Set([...stored, ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  get(id: string): Drawing | undefined {
    const stored = (): Drawing | undefined =>
      this.attempt((storage) => JSON.parse(storage.getItem(KEY_PREFIX + id) ?? ''));
    const drawing = this.unsaved.get(id) ?? stored();
    return typeof drawing?.maze === 'string' ? { ...drawing, id } : undefined;
  }

  /** False if it is in memory only. */
  put(drawing: Drawing): boolean {
    const isStored = this.attempt((storage) => {
      storage.setItem(KEY_PREFIX + drawing.id, JSON.stringify(drawing));
      return true;
    });
    if (isStored) this.unsaved.delete(drawing.id);
    else this.unsaved.set(drawing.id, drawing);
    return isStored === true;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.attempt((storage) => storage.removeItem(KEY_PREFIX + id));
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
