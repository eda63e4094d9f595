/** Our copy of one of a program's objects. */
export class HeapObject {
  /** The object's class, or the words for something that is not looked into. */
  type = '';
  kind: 'list' | 'set' | 'dict' | 'object' | 'other' = 'other';
  items: Value[] = NO_ITEMS;
  /** In a set, each value is `true`. */
  entries: Map<Value, Value> = NO_ENTRIES;

  /** The id is negative for a pair of integers, which has no identity. */
  constructor(readonly id: number) {}

  get size(): number {
    return this.items.length + this.entries.size;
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
