import type { SafeStorage } from './storage.ts';

interface Entry {
  readonly id: string;
  /** The time of saving, or 0 if that was lost. */
  readonly savedAt: number;
}

/**
 * Stores things of one kind, each under its own key, so that tabs never overwrite each other's. Nothing is ever
 * dropped to make room: what storage refuses is kept in memory for as long as the page is open.
 */
export abstract class EntryStore<Saved extends Entry> {
  private readonly unsaved = new Map<string, Saved>();

  constructor(
    private readonly storage: SafeStorage,
    private readonly prefix: string,
  ) {}

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  list(): Saved[] {
    const stored = this.storage.keys().filter((key) => key.startsWith(this.prefix));
    const ids = new Set([...stored.map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  get(id: string): Saved | undefined {
    const found: Saved = this.unsaved.get(id) ?? Object(this.storage.getJson(this.prefix + id));
    const isDated = typeof found.savedAt === 'number' && new Date(found.savedAt).getTime() > 0;
    return this.checked({ ...found, id, savedAt: isDated ? found.savedAt : 0 });
  }

  /** Returns false if the entry could only be kept in memory. */
  put(entry: Saved): boolean {
    const isStored = this.storage.set(this.prefix + entry.id, JSON.stringify(entry));
    if (isStored) this.unsaved.delete(entry.id);
    else this.unsaved.set(entry.id, entry);
    return isStored;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.storage.remove(this.prefix + id);
  }

  /** Storage may hold anything. Returns undefined for an entry that is of no use. */
  protected abstract checked(found: Saved): Saved | undefined;
}
