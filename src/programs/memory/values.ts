/** Our copy of one of a program's objects. */
export class HeapObject {
  /** Its class, or the words for something that is not looked into. */
  type = '';
  kind: 'list' | 'set' | 'dict' | 'object' | 'other' = 'other';
  items: Value[] = NO_ITEMS;
  /** In a set, each value is `true`. */
  entries: Map<Value, Value> = NO_ENTRIES;

  /** Negative for a pair of integers, which has no identity. */
  constructor(readonly id: number) {}

  get size(): number {
    return this.items.length + this.entries.size;
  }

  /** Objects of one class, or plain ones of one shape, share this. */
  get family(): string {
    return this.type === 'Object' ? `{${String(this.entries.keys().next().value)}` : this.type;
  }
}

// Shared, since most objects need only one of the two.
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
  /** 0 for the program itself, and for a field. */
  readonly scope: number;
  readonly isParameter: boolean;
}

/** One call of a function that has not ended. */
export interface Frame {
  readonly scope: number;
  readonly values: Map<Variable, Value>;
  readonly firstLine: number;
  line: number;
}

/** Hears of all that happens in a run. */
export interface Observer {
  /** `previous` was bound just before it, by the same statement. */
  bound?(variable: Variable, value: Value, previous: Variable | undefined): void;
  called?(frame: Frame): void;
  /** Without a value, an exception ended it. */
  returned?(frame: Frame, value: Value | undefined): void;
  spliced?(list: HeapObject, at: number, removed: readonly Value[], added: readonly Value[]): void;
  /** A value is undefined while its key is not there. */
  keyed?(object: HeapObject, key: Value, before: Value | undefined, after: Value | undefined): void;
  probed?(grid: HeapObject, row: number, column: number, isWrite: boolean): void;
  compared?(comparison: number, left: Value, right: Value): void;
  looked?(cell: number): void;
  carved?(from: number, to: number): void;
  printed?(text: string): void;
}
