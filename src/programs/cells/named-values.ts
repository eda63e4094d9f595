import { type HeapObject, isHeapObject, type Value } from '../memory/values.ts';

const MOST_PER_NAME = 3;
const MOST_NAMES = 500;
const MOST_FIELDS = 30;

/** The last few collections that each variable or field has held. One of them may be a maze. */
export class NamedValues {
  private readonly byName = new Map<string, HeapObject[]>();
  private readonly opened = new WeakSet<HeapObject>();

  note(value: Value, name: string): void {
    if (!isHeapObject(value) || value.id < 0 || value.isCopy) return;
    const held = this.byName.get(name) ?? [];
    if (held.includes(value) || (held.length === 0 && this.byName.size > MOST_NAMES)) return;
    this.byName.set(name, [...held.slice(1 - MOST_PER_NAME), value]);
    if (value.size > MOST_FIELDS || this.opened.has(value)) return;
    this.opened.add(value);
    for (const [key, field] of value.entries)
      if (typeof key === 'string' && isHeapObject(field) && field.size > 4) this.note(field, key);
  }

  /** Each with the name that was in use first, the newest first. */
  latest(): [HeapObject, string][] {
    const names = new Map<HeapObject, string>();
    for (const [name, held] of this.byName)
      for (const value of held) if (!names.has(value)) names.set(value, name);
    return [...names].sort(([a], [b]) => b.id - a.id);
  }
}
