import { unpackText } from '../../formats/json/packed.ts';
import { LIMITS } from '../../programs/protocol/limits.ts';
import type { Program } from '../../programs/protocol/task.ts';
import { EntryStore } from './entry-store.ts';
import { freshId, type SafeStorage } from './storage.ts';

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

export class ProgramStore extends EntryStore<SavedProgram> {
  constructor(storage: SafeStorage) {
    super(storage, 'mazescope.program.');
  }

  /** In place of `earlier`, unless another tab has changed that since: then both are kept. */
  save(draft: Draft, earlier: SavedProgram | undefined): SavedProgram {
    const stored = earlier && this.get(earlier.id);
    const isOurs = stored?.source === earlier?.source && stored?.input === earlier?.input;
    const id = (isOurs && earlier?.id) || freshId();
    const saved = { ...draft, id, savedAt: Date.now() };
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
  }: SavedProgram): SavedProgram | undefined {
    if (typeof source !== 'string') return undefined;
    return {
      id,
      savedAt,
      source,
      language: language === 'javascript' ? language : 'python',
      name: String(name ?? ''),
      input: String(input ?? ''),
      files: Object.fromEntries(Object.entries(files ?? {}).filter(([, text]) => typeof text === 'string')),
    };
  }
}
