import { Garbled, itemOf, list, oneOf, parsed, text, whole } from '../protocol/checks.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Kind } from '../protocol/task.ts';
import { type Frame, HeapObject, isHeapObject, type Observer, type Value, type Variable } from './values.ts';

const MOST_VARIABLES = 5000;
const LONGEST_NAME = 60;
/** A log may run a little past the limit on steps, since a tracer checks its limits only now and then. */
const MOST_STEPS = 1.1 * LIMITS.steps;

/** A step is a line, or the rest of a line after a call in it has returned. Each has its own number in the trace. */
export const traceLine = (line: number, isResumed: boolean): number => 2 * line + Number(isResumed);
export const sourceLine = (traced: number): number => traced >> 1;

/**
 * Rebuilds a program's memory from its log, a step at a time. Throws `Garbled` at anything that a tracer
 * would not write.
 */
export class Machine {
  /** The number of the step under way, from 1. */
  step = 0;
  scopes: string[] = [''];
  variables: Variable[] = [];
  readonly frames: Frame[] = [{ scope: 0, values: new Map(), firstLine: 0, line: 0 }];
  readonly objects = new Map<number, HeapObject>();
  /** The step after which the timeline was full. */
  unrecordedAfter: number | undefined;
  private readonly callsByScope: Frame[][] = [];
  private readonly pairs = new Map<string, HeapObject>();
  private readonly fields = new Map<string, Variable>();
  private observers: readonly Observer[] = [];
  private line = 0;
  private unwinding = 0;

  /** The fields of objects from the families of `holders` count as variables. */
  constructor(
    private readonly log: readonly string[],
    private readonly kind: Kind,
    readonly lineCount: number,
    readonly holders: ReadonlySet<string> = new Set(),
  ) {}

  get frame(): Frame {
    return this.frames[this.frames.length - 1];
  }

  /** A variable's value in the latest call of its function, or `callsOut` calls further out. */
  valueOf(variable: Variable, callsOut = 0): Value | undefined {
    return this.frameOf(variable.scope, callsOut).values.get(variable);
  }

  /** The name of the first variable that holds an object; empty if none does. */
  nameOf(object: HeapObject): string {
    return this.variables.find((variable) => this.valueOf(variable) === object)?.name ?? '';
  }

  /** How many calls of a function are under way. */
  depthOf(scope: number): number {
    return this.callsByScope[scope]?.length ?? 0;
  }

  /** Yields the trace's line for each step, once all of that step has happened. */
  *steps(observers: readonly Observer[]): Generator<number, void, undefined> {
    this.observers = observers;
    for (const batch of this.log) {
      for (const entry of list(parsed(batch))) {
        const next = this.lineBegunBy(entry);
        if (next !== undefined) {
          if (this.step > 0) yield this.line;
          if (++this.step > MOST_STEPS) throw new Garbled();
          this.line = next;
          // Frames are unwound only now, so that a run that ends in an exception shows the calls that led to
          // it.
          for (; this.unwinding > 0; this.unwinding--) this.leave(undefined);
        }
        if (typeof entry === 'number') this.frame.line = sourceLine(this.line);
        else this.apply(list(entry), next !== undefined);
      }
    }
    if (this.step > 0) yield this.line;
  }

  private lineBegunBy(entry: unknown): number | undefined {
    const begin = (line: unknown): number =>
      traceLine(Math.min(Math.max(whole(line), 1), this.lineCount), false);
    if (typeof entry === 'number') return begin(entry);
    const [name, , line] = list(entry);
    if (name === 'call') return begin(line);
    if (name === 'unrecorded') return traceLine(sourceLine(this.line), true);
    // The return of the user's `solve` leads to no line of theirs, and its variables are worth seeing at the end.
    const isLast = this.frames.length === 2 && this.scopes[this.frame.scope] === this.kind;
    const caller = name === 'return' && !isLast ? this.frames.at(-2 - this.unwinding) : undefined;
    return caller && traceLine(Math.max(1, caller.line), true);
  }

  private apply(entry: unknown[], beginsStep: boolean): void {
    const [name, first, second, third, fourth] = entry;
    const { observers } = this;
    if (name === 'bind') {
      let previous: Variable | undefined;
      for (let at = 1; at < entry.length; at += 2) {
        const variable = itemOf(this.variables, entry[at]);
        this.bind(variable, this.decode(entry[at + 1]), previous);
        previous = variable;
      }
    } else if (name === 'probe') {
      for (const each of observers)
        each.probed?.(this.object(first), whole(second), whole(third), fourth === true);
    } else if (name === 'compare') {
      for (const each of observers) each.compared?.(whole(first), this.decode(second), this.decode(third));
    } else if (name === 'forget') this.forget(this.object(first), text(second));
    else if (name === 'splice')
      this.splice(this.object(first), whole(second), whole(third), this.decodeAll(fourth));
    else if (name === 'copy') this.copy(this.object(first), text(second), this.object(third), fourth);
    else if (name === 'put') this.put(this.object(first), this.decode(second), this.decode(third));
    else if (name === 'drop') this.put(this.object(first), this.decode(second), undefined);
    else if (name === 'call') this.enter(whole(first));
    else if (name === 'return') beginsStep && this.leave(this.decode(first));
    else if (name === 'unwind') this.unwinding++;
    else if (name === 'look') for (const each of observers) each.looked?.(whole(first));
    else if (name === 'carve') for (const each of observers) each.carved?.(whole(first), whole(second));
    else if (name === 'print') for (const each of observers) each.printed?.(text(first));
    else if (name === 'unrecorded') this.unrecordedAfter = this.step - 1;
    else if (name === 'program') this.declare(list(first), list(second));
    else
      this.describe(
        this.object(first),
        oneOf(['list', 'set', 'dict', 'object'] as const, name),
        text(second),
        third,
      );
  }

  private declare(scopes: unknown[], variables: unknown[]): void {
    if (this.step > 0 || variables.length > MOST_VARIABLES) throw new Garbled();
    this.scopes = scopes.map((name) => text(name).slice(0, LONGEST_NAME));
    this.variables = variables.map(list).map(([name, scope, isParameter], id) => {
      itemOf(this.scopes, scope);
      return {
        id,
        name: text(name).slice(0, LONGEST_NAME),
        scope: whole(scope),
        isParameter: isParameter === true,
      };
    });
  }

  private describe(object: HeapObject, kind: HeapObject['kind'], type: string, content: unknown): void {
    if (object.kind !== 'other') throw new Garbled();
    const values = this.decodeAll(content);
    Object.assign(object, { kind, type: type.slice(0, LONGEST_NAME) });
    if (kind === 'list') object.items = values;
    else object.entries = new Map();
    for (let at = 1; kind !== 'list' && at < values.length; at += 2)
      object.entries.set(values[at - 1], values[at]);
    for (const each of this.observers) each.described?.(object);
  }

  private copy(object: HeapObject, type: string, original: HeapObject, added: unknown): void {
    if (object.kind !== 'other' || original.kind !== 'list') throw new Garbled();
    Object.assign(object, { kind: 'list', type: type.slice(0, LONGEST_NAME) });
    object.extend(original, this.decodeAll(added));
    for (const each of this.observers) each.described?.(object);
  }

  private forget(object: HeapObject, words: string): void {
    this.splice(object, 0, object.items.length, []);
    Object.assign(object, { kind: 'other', type: words.slice(0, LONGEST_NAME) });
  }

  private bind(variable: Variable, value: Value, previous?: Variable): void {
    this.frameOf(variable.scope).values.set(variable, value);
    for (const each of this.observers) each.bound?.(variable, value, previous);
    if (!this.isHolder(value)) return;
    for (const [key, field] of value.entries) this.bindField(key, field);
  }

  private isHolder(value: Value): value is HeapObject {
    return isHeapObject(value) && value.kind === 'object' && this.holders.has(value.family);
  }

  private bindField(key: Value, value: Value): void {
    if (typeof key !== 'string' || this.variables.length >= MOST_VARIABLES) return;
    const name = key.slice(0, LONGEST_NAME);
    const variable = this.fields.get(name) ?? {
      id: this.variables.length,
      name,
      scope: 0,
      isParameter: false,
    };
    if (!this.fields.has(name)) this.variables.push(variable);
    this.fields.set(name, variable);
    if (this.valueOf(variable) !== value) this.bind(variable, value);
  }

  private splice(object: HeapObject, at: number, count: number, added: Value[]): void {
    if (object.kind !== 'list' || at < 0 || at > object.size) throw new Garbled();
    if (object.isCopy && at === object.size) {
      object.extend(object, added);
      for (const each of this.observers) each.spliced?.(object, at, [], added);
      return;
    }
    // Spreading a long list would overflow the stack.
    const isLong = added.length > 1000;
    const { items } = object;
    const removed = items.splice(at, count, ...(isLong ? [] : added));
    object.items = isLong ? items.slice(0, at).concat(added, items.slice(at)) : items;
    for (const each of this.observers) each.spliced?.(object, at, removed, added);
  }

  private put(object: HeapObject, key: Value, value: Value | undefined): void {
    oneOf(['set', 'dict', 'object'], object.kind);
    const before = object.entries.get(key);
    if (value === undefined) object.entries.delete(key);
    else object.entries.set(key, value);
    for (const each of this.observers) each.keyed?.(object, key, before, value);
    if (value !== undefined && this.isHolder(object)) this.bindField(key, value);
  }

  private enter(scope: number): void {
    itemOf(this.scopes, scope);
    const line = sourceLine(this.line);
    const frame = { scope, values: new Map(), firstLine: line, line };
    this.frames.push(frame);
    this.callsByScope[scope] ??= [];
    this.callsByScope[scope].push(frame);
    for (const each of this.observers) each.called?.(frame);
  }

  private leave(value: Value | undefined): void {
    if (this.frames.length === 1) return;
    const { frame } = this;
    this.frames.pop();
    this.callsByScope[frame.scope].pop();
    for (const each of this.observers) each.returned?.(frame, value);
  }

  private frameOf(scope: number, callsOut = 0): Frame {
    return this.callsByScope[scope]?.at(-1 - callsOut) ?? this.frames[0];
  }

  /** An object may be named before it is described. */
  private object(id: unknown): HeapObject {
    const object = this.objects.get(whole(id)) ?? new HeapObject(whole(id));
    this.objects.set(object.id, object);
    return object;
  }

  private decodeAll(values: unknown): Value[] {
    return list(values).map((value) => this.decode(value));
  }

  private decode(value: unknown): Value {
    if (typeof value !== 'object' || value === null) return (value ?? null) as Value;
    const parts = list(value);
    if (parts.length === 1 && typeof parts[0] === 'number') return this.object(parts[0]);
    const key =
      parts.length === 1
        ? ` ${text(parts[0]).slice(0, LONGEST_NAME)}`
        : `${whole(parts[0])},${whole(parts[1])}`;
    const known = this.pairs.get(key);
    if (known) return known;
    const content =
      parts.length === 1 ? { type: key.slice(1) } : { kind: 'list', type: 'tuple', items: parts.slice(0, 2) };
    const object = Object.assign(new HeapObject(-1), content);
    this.pairs.set(key, object);
    return object;
  }
}
