import type { Maze } from '../../maze/maze.ts';
import type { OwnMaze } from './own-maze.ts';
import type { SafeStorage } from './storage.ts';

const KEY_PREFIX = 'mazescope.drawing.';

/** One saved drawing. Its title and size are there so that a list need not unpack it. */
export interface Drawing extends Pick<Maze, 'title' | 'width' | 'height' | 'shape' | 'kind'> {
  readonly id: string;
  /** 0 if that was lost. */
  readonly savedAt: number;
  /** Packed, as in a link. */
  readonly maze: string;
  /** It is on show in some tab, or was when that tab closed. */
  readonly isOpen?: boolean;
}

export function drawingOf({ maze, packed }: OwnMaze, id: string): Drawing {
  const { title, width, height, shape, kind } = maze;
  return { id, savedAt: Date.now(), title, width, height, shape, kind, maze: packed };
}

/**
 * Saved drawings, one storage key each so that tabs never overwrite each other's. Nothing is ever
 * dropped to make room: what storage refuses is kept in memory for as long as the page is open.
 */
export class DrawingStore {
  private readonly unsaved = new Map<string, Drawing>();

  constructor(private readonly storage: SafeStorage) {}

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Newest first. */
  list(): Drawing[] {
    const stored = this.storage.keys().filter((key) => key.startsWith(KEY_PREFIX));
    const ids = new Set([...stored.map((key) => key.slice(KEY_PREFIX.length)), ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  get(id: string): Drawing | undefined {
    const drawing = this.unsaved.get(id) ?? (this.storage.getJson(KEY_PREFIX + id) as Drawing | undefined);
    if (typeof drawing?.maze !== 'string') return undefined;
    const isDated = typeof drawing.savedAt === 'number' && new Date(drawing.savedAt).getTime() > 0;
    return { ...drawing, id, savedAt: isDated ? drawing.savedAt : 0 };
  }

  /** False if it is in memory only. */
  put(drawing: Drawing): boolean {
    const isStored = this.storage.set(KEY_PREFIX + drawing.id, JSON.stringify(drawing));
    if (isStored) this.unsaved.delete(drawing.id);
    else this.unsaved.set(drawing.id, drawing);
    return isStored;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.storage.remove(KEY_PREFIX + id);
  }
}
