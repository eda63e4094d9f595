import type { SafeStorage } from './storage.ts';

interface Entry {
  readonly id: string;
  /** 0 if that was lost. */
  readonly savedAt: number;
}

/**
 * Saved things of one kind, a storage key each so that tabs never overwrite each other's. Nothing is ever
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

  /** Newest first. */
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

  /** False if it is in memory only. */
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

  /** Storage may hold anything. Undefined for an entry that is of no use. */
  protected abstract checked(found: Saved): Saved | undefined;
}
