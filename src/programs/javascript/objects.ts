import type { Encoded, Entry } from '../protocol/log.ts';

const LONGEST_TEXT = 5000;
const LONGEST_COMPARED_TEXT = 20;
/** A longer list that is mostly holes is not followed, since each hole would be an item in the log. */
const LONGEST_SPARSE_LIST = 4096;
/** A shorter list is described whole, even if it is a copy. The latest of the longer ones are remembered. */
const SHORTEST_COPIED = 16;
const MOST_ORIGINALS = 4096;
const MISSING = Symbol();

export const MUTATORS = new Set(
  'push pop shift unshift splice sort reverse fill copyWithin add set delete clear'.split(' '),
);

/** An object, and what the log last said that it holds. */
export interface TrackedObject {
  readonly id: number;
  readonly target: object;
  items: unknown[];
  entries: Map<unknown, unknown>;
  /** The proxy that stands in for the object where the program changes it. */
  proxy?: object;
}

export const isRow = (value: unknown): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

// A program may have its own kinds of list, set and map, so objects are read without calling their methods.

function itemsOf(row: unknown[], from = 0, to = row.length): unknown[] {
  const items = [];
  for (let at = from; at < to; at++) items.push(row[at]);
  return items;
}

export const isSparse = (row: unknown[]): boolean =>
  row.length > LONGEST_SPARSE_LIST && !(row.length - 2 in row && row.length >> 1 in row);

const wordsFor = ({ length }: unknown[]): string => `Array(${length})`;

function entriesOf(target: object): Map<unknown, unknown> {
  if (target instanceof Set) return new Map([...Set.prototype.keys.call(target)].map((key) => [key, true]));
  if (target instanceof Map) return new Map(Map.prototype.entries.call(target));
  return new Map(Object.keys(target).map((key) => [key, valueAt(target, key)]));
}

/** Reads the value under a key without running any getter. */
function valueAt(target: object, key: unknown): unknown {
  if (target instanceof Set) return Set.prototype.has.call(target, key) || MISSING;
  if (target instanceof Map)
    return Map.prototype.has.call(target, key) ? Map.prototype.get.call(target, key) : MISSING;
  const field = Object.getOwnPropertyDescriptor(target, key as PropertyKey);
  return field ? field.value : MISSING;
}

/** Describes a program's objects to the log: each once, and then by its changes. */
export class Objects {
  readonly known = new Map<unknown, TrackedObject>();
  private readonly undescribed: TrackedObject[] = [];
  count = 0;
  /** The lowest id among the objects that have changed since this was last set. */
  oldestChanged = 0;
  /** Long lists, by their last item. */
  private originals = new Map<unknown, TrackedObject>();

  /** The objects in `opaque` are not looked into, and go by the words that it gives. */
  constructor(
    private readonly write: (entry: Entry) => void,
    readonly opaque = new Map<unknown, string>(),
  ) {}

  readonly encode = (value: unknown): Encoded => {
    if (typeof value === 'number') return Number.isFinite(value) ? value : [String(value)];
    if (typeof value === 'string') return value.slice(0, LONGEST_TEXT);
    if (typeof value === 'boolean' || value === null) return value;
    if (typeof value === 'function') return ['<function>'];
    if (typeof value !== 'object') return [String(value)];
    const words = this.opaque.get(value);
    if (words) return [words];
    const known = this.known.get(value);
    return !known && isRow(value) && isSparse(value)
      ? [wordsFor(value)]
      : [(known ?? this.register(value)).id];
  };

  /**
   * Encodes an operand just well enough to tell a cell or a symbol, or else as null. No object is described
   * just for being compared.
   */
  encodeCompared(value: unknown): Encoded {
    if (typeof value === 'string') return value.length <= LONGEST_COMPARED_TEXT ? value : null;
    return typeof value === 'number' || typeof value === 'boolean' || this.known.has(value)
      ? this.encode(value)
      : null;
  }

  checkKey(known: TrackedObject, key: unknown): void {
    const { id, target, items, entries } = known;
    if (isRow(target)) {
      const at = typeof key === 'symbol' ? Number.NaN : Number(key);
      if (target.length !== items.length) this.checkTail(known);
      else if (Number.isInteger(at) && at >= 0 && target[at] !== items[at])
        this.splice(known, at, 1, [target[at]]);
      return;
    }
    const value = valueAt(target, key);
    if (value === (entries.has(key) ? entries.get(key) : MISSING)) return;
    // A number in a field may be a clock or a hue, which changes for ever.
    if (typeof value !== 'number' || !entries.has(key)) this.oldestChanged = Math.min(this.oldestChanged, id);
    if (value === MISSING) entries.delete(key);
    else entries.set(key, value);
    this.write(
      value === MISSING ? ['drop', id, this.encode(key)] : ['put', id, this.encode(key), this.encode(value)],
    );
  }

  /** Logs what a method call changed, looking only where that method can have changed something. */
  checkAfter(known: TrackedObject, method: string, first: unknown): void {
    const { target, items } = known;
    if (!isRow(target)) {
      if (method === 'clear') this.checkAll(known);
      else this.checkKey(known, first);
    } else if (method === 'push' || method === 'pop') this.checkTail(known);
    else if (method === 'shift' || method === 'unshift') {
      const growth = target.length - items.length;
      this.splice(known, 0, Math.max(0, -growth), itemsOf(target, 0, growth));
    } else this.checkAll(known);
  }

  checkAll(known: TrackedObject): void {
    const { target, items, entries } = known;
    if (!isRow(target)) {
      for (const key of [...entries.keys(), ...entriesOf(target).keys()]) this.checkKey(known, key);
      return;
    }
    if (this.forgetsSparse(known)) return;
    const most = Math.min(target.length, items.length);
    let [head, tail] = [0, 0];
    while (head < most && target[head] === items[head]) head++;
    while (head + tail < most && target[target.length - 1 - tail] === items[items.length - 1 - tail]) tail++;
    this.splice(known, head, items.length - head - tail, itemsOf(target, head, target.length - tail));
  }

  private checkTail(known: TrackedObject): void {
    if (this.forgetsSparse(known)) return;
    const row = known.target as unknown[];
    const kept = Math.min(row.length, known.items.length);
    this.splice(known, kept, known.items.length - kept, itemsOf(row, kept));
    this.remember(known);
  }

  /** A list with which the items begin, and which is at most one shorter. */
  private originalOf(items: readonly unknown[]): TrackedObject | undefined {
    const beginsThem = (known: TrackedObject | undefined): boolean =>
      known !== undefined &&
      [0, 1].includes(items.length - known.items.length) &&
      known.items.every((item, at) => item === items[at]);
    return items.length > SHORTEST_COPIED
      ? items
          .slice(-2)
          .map((last) => this.originals.get(last))
          .find(beginsThem)
      : undefined;
  }

  private remember(known: TrackedObject): void {
    if (known.items.length < SHORTEST_COPIED) return;
    if (this.originals.size > MOST_ORIGINALS)
      this.originals = new Map([...this.originals].slice(MOST_ORIGINALS / 2));
    this.originals.set(known.items.at(-1), known);
  }

  private forgetsSparse({ id, target }: TrackedObject): boolean {
    if (!isRow(target) || !isSparse(target)) return false;
    this.opaque.set(target, wordsFor(target));
    this.known.delete(target);
    this.write(['forget', id, wordsFor(target)]);
    return true;
  }

  private splice(known: TrackedObject, at: number, removed: number, added: unknown[]): void {
    if (removed + added.length === 0) return;
    // Spreading a long list would overflow the stack.
    if (added.length < 1000) known.items.splice(at, removed, ...added);
    else known.items = known.items.slice(0, at).concat(added, known.items.slice(at + removed));
    this.oldestChanged = Math.min(this.oldestChanged, known.id);
    this.write(['splice', known.id, at, removed, added.map(this.encode)]);
  }

  private register(target: object): TrackedObject {
    const known: TrackedObject = { id: this.count++, target, items: NO_ITEMS, entries: NO_ENTRIES };
    this.known.set(target, known);
    // Objects are queued instead of described recursively, since a chain of nodes can be as long as a route.
    if (this.undescribed.push(known) > 1) return known;
    for (const each of this.undescribed) this.describe(each);
    this.undescribed.length = 0;
    return known;
  }

  private describe(known: TrackedObject): void {
    const { id, target } = known;
    const type = String(Object.getPrototypeOf(target)?.constructor?.name ?? 'Object');
    if (isRow(target)) {
      known.items = itemsOf(target);
      const original = this.originalOf(known.items);
      const added = known.items.slice(original?.items.length).map(this.encode);
      this.write(original ? ['copy', id, type, original.id, added] : ['list', id, type, added]);
      this.remember(known);
    } else {
      known.entries = entriesOf(target);
      const kind = target instanceof Set ? 'set' : target instanceof Map ? 'dict' : 'object';
      this.write([kind, id, type, [...known.entries].flatMap((pair) => pair.map(this.encode))]);
    }
  }
}

const NO_ITEMS: unknown[] = [];
const NO_ENTRIES = new Map<unknown, unknown>();
