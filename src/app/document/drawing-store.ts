import type { Form } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { EntryStore } from './entry-store.ts';
import type { OwnMaze } from './own-maze.ts';
import type { SafeStorage } from './storage.ts';

export interface Drawing extends Form, Pick<Maze, 'title' | 'width' | 'height' | 'kind'> {
  readonly id: string;
  /** The time of saving, or 0 if that was lost. */
  readonly savedAt: number;
  /** The maze, packed as in a link. */
  readonly maze: string;
  /** The drawing is on show in some tab, or was when that tab closed. */
  readonly isOpen?: boolean;
}

export function drawingOf({ maze, packed }: OwnMaze, id: string): Drawing {
  const { title, width, height, shape, floors, wrap, kind } = maze;
  return { id, savedAt: Date.now(), title, width, height, shape, floors, wrap, kind, maze: packed };
}

export class DrawingStore extends EntryStore<Drawing> {
  constructor(storage: SafeStorage) {
    super(storage, 'mazescope.drawing.');
  }

  protected checked(found: Drawing): Drawing | undefined {
    return typeof found.maze === 'string' ? found : undefined;
  }
}
