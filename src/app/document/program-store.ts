import { unpackText } from '../../formats/json/packed.ts';
import { LIMITS } from '../../programs/protocol/limits.ts';
import type { Program } from '../../programs/protocol/task.ts';
import { EntryStore } from './entry-store.ts';
import { askToPersist, freshId, REFUSED_PREFIX, type SafeStorage, tabStorage } from './storage.ts';

export interface Draft extends Program {
  /** The user's name for the program, or that of the file or the example that it came from. */
  readonly name: string;
}

export interface SavedProgram extends Draft {
  readonly id: string;
  readonly savedAt: number;
}

/** Returns undefined if the program is damaged or too long. */
export function unpackProgram(packed: string): string | undefined {
  try {
    const source = unpackText(packed);
    return source.length <= LIMITS.source ? source : undefined;
  } catch {
    return undefined;
  }
}

/** The tab's storage has room of its own, so a program that `storage` refuses waits there through a reload. */
export class ProgramStore extends EntryStore<SavedProgram> {
  constructor(storage: SafeStorage) {
    super(storage, 'mazescope.program.');
    for (const key of tabStorage.keys().filter((each) => each.startsWith(REFUSED_PREFIX))) {
      const waiting = this.checked(Object(tabStorage.getJson(key)));
      tabStorage.remove(key);
      if (!waiting) continue;
      // Another tab may have changed the stored version since, and then both are kept.
      const isOutdated = (this.get(waiting.id)?.savedAt ?? 0) > waiting.savedAt;
      this.put(isOutdated ? { ...waiting, id: freshId() } : waiting);
    }
  }

  override put(program: SavedProgram): boolean {
    const isStored = super.put(program);
    if (isStored) tabStorage.remove(REFUSED_PREFIX + program.id);
    else tabStorage.set(REFUSED_PREFIX + program.id, JSON.stringify(program));
    return isStored;
  }

  override remove(id: string): void {
    super.remove(id);
    tabStorage.remove(REFUSED_PREFIX + id);
  }

  /** Saves a draft in place of `earlier`. If another tab has changed that since, both are kept. */
  save(draft: Draft, earlier: SavedProgram | undefined): SavedProgram {
    const stored = earlier && this.get(earlier.id);
    const isOurs = stored?.source === earlier?.source && stored?.input === earlier?.input;
    const id = (isOurs && earlier?.id) || freshId();
    const saved = { ...draft, arguments: draft.arguments ?? '', id, savedAt: Date.now() };
    askToPersist();
    this.put(saved);
    return saved;
  }

  protected checked({
    id,
    savedAt,
    source,
    language,
    name,
    input,
    files,
    path,
    arguments: given,
  }: SavedProgram): SavedProgram | undefined {
    if (typeof source !== 'string') return undefined;
    return {
      id,
      savedAt,
      source,
      language: language === 'javascript' ? language : 'python',
      name: String(name ?? ''),
      input: String(input ?? ''),
      path: path && String(path),
      // A program that was stored without arguments was given the names of its files.
      arguments: String(
        given ??
          Object.keys(files ?? {})
            .map((file) => (file.includes(' ') ? `"${file}"` : file))
            .join(' '),
      ),
      files: Object.fromEntries(Object.entries(files ?? {}).filter(([, text]) => typeof text === 'string')),
    };
  }
}
