import { type Drawing, DrawingStore, drawingOf } from './drawing-store.ts';
import { type Link, LONGEST_PACKED_MAZE } from './link.ts';
import type { OwnMaze } from './own-maze.ts';
import { askToPersist, browserStorage, tabStorage } from './storage.ts';
import type { UndoHistory } from './undo-history.ts';

export class Autosave {
  readonly recent = new DrawingStore(browserStorage);
  /** Carries a maze through a reload when it is neither under Recent nor short enough for the address. */
  private readonly inTab = new DrawingStore(tabStorage);
  /** Each drawing's entry as this tab last wrote or read it, by the drawing's id. */
  private readonly entries = new Map<string, Pick<Drawing, 'id' | 'maze'>>();
  private last: OwnMaze | undefined;
  private hasFailed = false;

  constructor(private readonly onFailure: () => void) {}

  /** Ties a maze to the saved drawing that equals it, so that further strokes go into that entry. */
  recognize(own: OwnMaze, saved = this.recent.list()): OwnMaze {
    const entry = saved.find(({ maze }) => maze === own.packed);
    if (!entry) return own;
    const known = own.isDrawn ? own : own.savedAs(entry.id);
    this.entries.set(known.id, entry);
    return known;
  }

  /** Returns a drawing's entry, unless that has been deleted or another tab has drawn on it. */
  entryOf({ id }: OwnMaze): Drawing | undefined {
    const known = this.entries.get(id);
    const entry = known && this.recent.get(known.id);
    return entry?.maze === known?.maze ? entry : undefined;
  }

  /** The packed maze that a link's `drawing` names. */
  find(id: string): string | undefined {
    return (this.inTab.get(id) ?? this.recent.get(id))?.maze;
  }

  /** Returns the keys by which the address finds the maze again. */
  save({ current: { own }, undone }: UndoHistory): Pick<Link, 'maze' | 'drawing'> {
    const { last } = this;
    this.last = own;
    if (last?.isDrawn && last.id !== own?.id) {
      // Undoing past a drawing's first stroke leaves it whole under Recent.
      const whole = undone.findLast((version) => version.own?.id === last.id)?.own ?? last;
      if (this.entryOf(last)) this.put(whole, false);
    }
    if (own?.isDrawn && own !== last) this.put(own, true);
    if (!own || own.packed.length <= LONGEST_PACKED_MAZE) return { maze: own?.packed };
    if (own !== last) {
      for (const { id } of this.inTab.list()) this.inTab.remove(id);
      if (!own.isDrawn || this.hasFailed) this.inTab.put(drawingOf(own, this.storedId(own)));
    }
    return { drawing: this.storedId(own) };
  }

  /** Returns the drawing that was on show when a page closed. Each is returned only once. */
  takeUnfinished(): Drawing | undefined {
    const open = this.recent.list().filter(({ isOpen }) => isOpen);
    for (const drawing of open) this.recent.put({ ...drawing, isOpen: undefined });
    return open[0];
  }

  private storedId({ id }: OwnMaze): string {
    return this.entries.get(id)?.id ?? id;
  }

  private put(own: OwnMaze, isOpen: boolean): void {
    const entry = this.entryOf(own);
    const isTaken = !entry && this.recent.get(this.storedId(own)) !== undefined;
    const id = isTaken ? `${own.id}-${Math.random().toString(36).slice(2, 6)}` : this.storedId(own);
    const drawing = entry?.maze === own.packed ? entry : drawingOf(own, id);
    this.entries.set(own.id, drawing);
    askToPersist();
    const isStored = this.recent.put({ ...drawing, isOpen: isOpen || undefined });
    if (!isStored && !this.hasFailed) this.onFailure();
    this.hasFailed = !isStored;
  }
}
