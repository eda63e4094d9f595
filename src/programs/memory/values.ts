/** Items that several lists share: those of `before`, and then these. */
interface Chain {
  readonly before?: Chain;
  readonly items: readonly Value[];
  /** The chain's first link, and how many items it has in all. */
  readonly head?: Chain;
  readonly length: number;
}

/** Our copy of one of a program's objects. */
export class HeapObject {
  /** The object's class, or the words for something that is not looked into. */
  type = '';
  kind: 'list' | 'set' | 'dict' | 'object' | 'other' = 'other';
  /** In a set, each value is `true`. */
  entries: Map<Value, Value> = NO_ENTRIES;

  /** A copy of a list shares its items with the original until they are all needed, since a search may make one for each path. */
  private own: Value[] | undefined = NO_ITEMS;
  private chain: Chain | undefined;

  /** The id is negative for a pair of integers, which has no identity. */
  constructor(readonly id: number) {}

  get size(): number {
    return (this.own?.length ?? this.chain?.length ?? 0) + this.entries.size;
  }

  get isCopy(): boolean {
    return this.own === undefined;
  }

  get items(): Value[] {
    this.own ??= this.last(this.size);
    return this.own;
  }

  set items(items: Value[]) {
    [this.own, this.chain] = [items, undefined];
  }

  /** One of the first few items, or with a negative index one of the last. This is quick on a copy too. */
  at(index: number): Value | undefined {
    if (this.own) return this.own.at(index);
    return index < 0 ? this.last(-index)[0] : (this.chain?.head?.items[index] ?? this.items[index]);
  }

  last(count: number): Value[] {
    if (this.own) return this.own.slice(-count);
    const items = new Array<Value>(Math.min(count, this.size));
    for (let [link, left] = [this.chain, items.length]; link && left > 0; link = link.before)
      for (let at = link.items.length - 1; at >= 0 && left > 0; at--) items[--left] = link.items[at];
    return items;
  }

  /** Takes the items of a list, which may be this one, and more after them. */
  extend(original: HeapObject, items: readonly Value[]): void {
    original.chain ??= { items: original.items.slice(), length: original.size };
    const before = original.chain;
    this.chain = { before, items, head: before.head ?? before, length: before.length + items.length };
    this.own = undefined;
  }

  /** A key that is shared by objects of one class, or by plain objects of one shape. */
  get family(): string {
    return this.type === 'Object' ? `{${String(this.entries.keys().next().value)}` : this.type;
  }
}

// Objects share these empty collections, since most need only one of the two.
const NO_ITEMS: Value[] = [];
const NO_ENTRIES = new Map<Value, Value>();

export type Value = number | string | boolean | null | HeapObject;

export const isHeapObject = (value: Value | undefined): value is HeapObject => value instanceof HeapObject;
export const isList = (value: Value | undefined): value is HeapObject & { kind: 'list' } =>
  value instanceof HeapObject && value.kind === 'list';
export const isInteger = (value: Value | undefined): value is number => Number.isInteger(value);

export interface Variable {
  readonly id: number;
  readonly name: string;
  /** The variable's function; 0 for the program's top level, and for a field. */
  readonly scope: number;
  readonly isParameter: boolean;
}

/** A function call that has not ended. */
export interface Frame {
  readonly scope: number;
  readonly values: Map<Variable, Value>;
  readonly firstLine: number;
  line: number;
}

/** An observer is told of everything that happens in a run, as the machine replays it. */
export interface Observer {
  /** A variable is set. `previous` was set just before it, by the same statement. */
  bound?(variable: Variable, value: Value, previous: Variable | undefined): void;
  /** An object is met for the first time. */
  described?(object: HeapObject): void;
  called?(frame: Frame): void;
  /** A call ends. The value is undefined if an exception ended it. */
  returned?(frame: Frame, value: Value | undefined): void;
  spliced?(list: HeapObject, at: number, removed: readonly Value[], added: readonly Value[]): void;
  /** An object's entry changes. `before` or `after` is undefined if the key is not there. */
  keyed?(object: HeapObject, key: Value, before: Value | undefined, after: Value | undefined): void;
  probed?(grid: HeapObject, row: number, column: number, isWrite: boolean): void;
  compared?(comparison: number, left: Value, right: Value): void;
  looked?(cell: number): void;
  carved?(from: number, to: number): void;
  printed?(text: string): void;
}
