import { unpackText } from '../../formats/json/packed.ts';
import { LIMITS } from '../../programs/protocol/limits.ts';
import type { Program } from '../../programs/protocol/task.ts';
import { freshId, type SafeStorage } from './storage.ts';

const KEY_PREFIX = 'mazescope.program.';

export interface Draft extends Program {
  /** Of the file or the example that it came from. */
  readonly name: string;
}

export interface SavedProgram extends Draft {
  readonly id: string;
  readonly savedAt: number;
}

/** Undefined if it is damaged. */
export function unpackProgram(packed: string): string | undefined {
  try {
    const source = unpackText(packed);
    return source.length <= LIMITS.source ? source : undefined;
  } catch {
    return undefined;
  }
}

/** Saved programs, one storage key each. What storage refuses is kept in memory for as long as the page is open. */
export class ProgramStore {
  private readonly unsaved = new Map<string, SavedProgram>();

  constructor(private readonly storage: SafeStorage) {}

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Newest first. */
  list(): SavedProgram[] {
    const stored = this.storage
      .keys()
      .flatMap((key) => (key.startsWith(KEY_PREFIX) ? [key.slice(KEY_PREFIX.length)] : []));
    return [...new Set([...stored, ...this.unsaved.keys()])]
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  get(id: string): SavedProgram | undefined {
    const { source, language, name, input, files, savedAt }: Partial<SavedProgram> =
      this.unsaved.get(id) ?? Object(this.storage.getJson(KEY_PREFIX + id));
    if (typeof source !== 'string') return undefined;
    const texts = Object.entries(files ?? {}).filter(([, text]) => typeof text === 'string');
    return {
      ...{
        id,
        source,
        name: String(name ?? ''),
        input: String(input ?? ''),
        files: Object.fromEntries(texts),
      },
      language: language === 'javascript' ? language : 'python',
      savedAt: new Date(Number(savedAt)).getTime() || 0,
    };
  }

  /** In place of `earlier`, unless another tab has changed that since: then both are kept. */
  save(draft: Draft, earlier: SavedProgram | undefined): SavedProgram {
    const stored = earlier && this.get(earlier.id);
    const isOurs = stored?.source === earlier?.source && stored?.input === earlier?.input;
    const id = (isOurs && earlier?.id) || freshId();
    const saved = { ...draft, id, savedAt: Date.now() };
    if (this.storage.set(KEY_PREFIX + id, JSON.stringify(saved))) this.unsaved.delete(id);
    else this.unsaved.set(id, saved);
    return saved;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.storage.remove(KEY_PREFIX + id);
  }
}
