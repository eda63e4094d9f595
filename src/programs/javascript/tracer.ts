import type { Limits } from '../protocol/limits.ts';
import type { Encoded, Entry, VariableEntry } from '../protocol/log.ts';
import type { Send, Stop } from '../protocol/task.ts';
import { Frames } from './frames.ts';
import { isRow, isSparse, MUTATORS, Objects, type TrackedObject } from './objects.ts';

/** The first steps are sent one by one, so that they are there even if a line never ends. */
const EAGER_STEPS = 100;
const LINES_PER_BATCH = 2000;
/** A program that draws keeps this many entries back, so that what only draws can still be left out. */
const LONGEST_BATCH = 50_000;
const CHANGE = /\["(splice|put|drop|print)"/;
const OBJECT_NUMBER = /\[\d+\]|(?<=",)\d+,(?=")/g;
const MOST_BATCHES_KEPT = 200;
const BYTES_PER_ITEM = 8;
/** A smaller object is not worth counting: the limit on lines bounds those. */
const SMALLEST_COUNTED = 256;
/** A browser makes no room for the holes of a longer list. */
const LONGEST_WITH_ROOM = 2 ** 25;

const isCollection = (target: object): boolean =>
  isRow(target) || target instanceof Set || target instanceof Map;

/**
 * Thrown when a limit is reached or the program exits. Every later line throws again, so it cannot be caught
 * for good.
 */
export class Stopped {}

/** The hooks that an instrumented program calls. */
export class Tracer {
  lines = 0;
  stop: Stop | 'exit' | undefined;
  isRecording: boolean;
  /** The object that is about to be indexed. */
  held: unknown;
  readonly objects: Objects;
  readonly frames: Frames;
  /** Hears of each function that is tested for being equal to something, since it may be a stand-in. */
  onCompared: (value: unknown) => void = () => {};
  batch: Entry[] = [];
  /** How many characters have been sent, and how many steps were left out of the log. */
  logged = 0;
  leftOut = 0;
  /** The latest batches, and what had been counted when the last was sent and when one was last new. */
  private readonly batches = new Set<string>();
  private readonly repeats = { hasLooped: false, objects: 0, novelAt: 0 };
  private hasOverflowed = false;
  private readonly counts = { calls: 0, depth: 0, due: 0, printed: 0, bytes: 0 };
  private returned: [value: unknown] | undefined;
  /** Where the rows that were last read came from. */
  private readonly rows = new Map<unknown, [grid: number, index: number]>();
  /** What was bound while nothing was recorded. */
  private readonly latest = new Map<unknown, unknown>();
  /** Each comparison's left operand, held while the right one is evaluated. */
  private readonly lefts: unknown[] = [];
  private readonly counted = new WeakSet<object>();

  constructor(
    private readonly send: Send,
    readonly limits: Limits,
    variables: readonly VariableEntry[],
    opaque?: Map<unknown, string>,
  ) {
    this.objects = new Objects((entry) => this.write(entry), opaque);
    this.frames = new Frames(this, variables);
    this.isRecording = limits.steps > 0;
  }

  write(entry: Entry): void {
    this.batch.push(entry);
  }

  halt(why: Stop | 'exit'): never {
    this.stop ??= why;
    this.counts.due = 0;
    throw new Stopped();
  }

  finish(): void {
    if (this.hasOverflowed && (this.stop ?? 'exit') === 'exit') {
      for (const known of [...this.objects.known.values()]) this.objects.checkAll(known);
      this.write(['bind', ...[...this.latest].flatMap((pair) => pair.map(this.objects.encode))]);
    }
    this.flush();
  }

  print(text: string): void {
    if (this.stop) this.halt(this.stop);
    const room = this.limits.output - this.counts.printed;
    this.counts.printed += text.length;
    if (this.limits.steps > 0) this.write(['print', text.slice(0, room)]);
    if (text.length > room) this.halt('output');
  }

  line(number: number): void {
    if (++this.lines >= this.counts.due) this.checkLimits();
    if (this.isRecording) this.batch.push(number);
  }

  /** The line of a loop that has no end of its own, as a `while` has not. */
  loop(number: number): void {
    this.repeats.hasLooped = true;
    this.line(number);
  }

  call(scope: number, line: number): void {
    if (this.isRecording) this.write(['call', scope, line]);
    this.counts.calls++;
    this.counts.depth++;
  }

  result(value?: unknown): unknown {
    this.returned = [value];
    return value;
  }

  leave(): void {
    const { returned } = this;
    this.returned = undefined;
    this.counts.depth--;
    if (this.isRecording) this.write(returned ? ['return', this.objects.encode(returned[0])] : ['unwind']);
  }

  bind(...pairs: unknown[]): void {
    for (let at = 1; at < pairs.length; at += 2) {
      this.count(pairs[at]);
      if (this.hasOverflowed && this.counts.depth < 2) this.latest.set(pairs[at - 1], pairs[at]);
    }
    if (this.isRecording) this.write(['bind', ...(pairs.map(this.objects.encode) as Encoded[])]);
  }

  /** The value of an assignment, which is followed by its `bind`. */
  first(value: unknown): unknown {
    return value;
  }

  left(comparison: number, value: unknown): unknown {
    this.lefts[comparison] = value;
    return value;
  }

  right(comparison: number, value: unknown): unknown {
    const other = this.lefts[comparison];
    if (typeof value === 'function' && other !== null && other !== undefined) this.onCompared(value);
    if (typeof other === 'function' && value !== null && value !== undefined) this.onCompared(other);
    if (!this.isRecording) return value;
    const left = this.objects.encodeCompared(other);
    const right = this.objects.encodeCompared(value);
    if (left !== null && right !== null) this.write(['compare', comparison, left, right]);
    return value;
  }

  at(target: unknown, key: unknown): unknown {
    if (!this.isRecording || !Number.isSafeInteger(key)) return key;
    const index = key as number;
    this.probe(target, index, false);
    const grid = this.objects.known.get(target);
    const row = grid?.items[index];
    const length = typeof row === 'string' ? row.length : (this.objects.known.get(row)?.items.length ?? 0);
    if (this.rows.size > 10_000) this.rows.clear();
    if (grid && length > 2) this.rows.set(row, [grid.id, index]);
    return key;
  }

  /** Stands in for `a` in `a[key] = value` and in `a.push(value)`. */
  watched(target: unknown): unknown {
    if (typeof target !== 'object' || target === null || this.objects.opaque.has(target)) return target;
    const known = this.isRecording ? this.objects.known.get(target) : undefined;
    if (!known) return isCollection(target) ? this.proxyFor(target, undefined) : target;
    known.proxy ??= this.proxyFor(target, known);
    return known.proxy;
  }

  private proxyFor(target: object, known: TrackedObject | undefined): object {
    const check = (key: PropertyKey, isDone: boolean): boolean => {
      if (known && this.isRecording) this.objects.checkKey(known, key);
      return isDone;
    };
    // The proxy's own target is blank, so that a frozen object's rules do not bind the proxy.
    return new Proxy(
      {},
      {
        get: (_, key) => {
          const value = Reflect.get(target, key);
          if (typeof value !== 'function' || !MUTATORS.has(key as string)) return value;
          return (...given: unknown[]) => {
            const result = value.apply(target, given);
            for (const each of given) this.count(each);
            if (known && this.isRecording && isCollection(target))
              this.objects.checkAfter(known, key as string, given[0]);
            return result;
          };
        },
        set: (_, key, value) => {
          this.count(value);
          if (this.isRecording && typeof key === 'string' && /^-?\d{1,9}$/.test(key))
            this.probe(target, Number(key), true);
          return check(key, Reflect.set(target, key, value));
        },
        deleteProperty: (_, key) => check(key, Reflect.deleteProperty(target, key)),
      },
    );
  }

  private probe(row: unknown, column: number, isWrite: boolean): void {
    const origin = this.rows.get(row);
    if (origin) this.write(['probe', ...origin, column, isWrite]);
  }

  /** A worker that runs out of memory can take the page with it, and nothing says how much it has. So large lists are counted as they turn up. */
  private count(value: unknown): void {
    if (
      !isRow(value) ||
      this.objects.opaque.has(value) ||
      value.length < SMALLEST_COUNTED ||
      this.counted.has(value)
    )
      return;
    this.counted.add(value);
    if (value.length > LONGEST_WITH_ROOM && isSparse(value)) return;
    this.counts.bytes += BYTES_PER_ITEM * value.length;
    if (this.counts.bytes > this.limits.megabytes * 1e6) this.halt('megabytes');
    // Describing so long a list will fill the log, so the limits are checked on the next line.
    if (this.isRecording && value.length > 10 * LINES_PER_BATCH) this.counts.due = 0;
  }

  flush(): void {
    if (this.batch.length === 0) return;
    const text = JSON.stringify(this.batch);
    this.batch = [];
    this.logged += text.length;
    this.send('log', text);
    this.noteRepeat(text);
  }

  /** A loop goes in circles while its batches are ones that have been, but for the scratch objects in them. */
  private noteRepeat(text: string): void {
    const { batches, repeats, objects, lines } = this;
    const key =
      objects.count > repeats.objects && !CHANGE.test(text) ? text.replace(OBJECT_NUMBER, '') : text;
    if (!repeats.hasLooped || !batches.has(key)) repeats.novelAt = lines;
    else if (lines - repeats.novelAt > this.limits.circles) this.stop ??= 'circles';
    if (batches.size > MOST_BATCHES_KEPT) batches.clear();
    if (repeats.hasLooped) batches.add(key);
    Object.assign(repeats, { hasLooped: false, objects: objects.count });
  }

  private checkLimits(): void {
    const { counts, limits, lines } = this;
    if (this.frames.strokes === 0 || lines < EAGER_STEPS || this.batch.length > LONGEST_BATCH) this.flush();
    if (this.stop || lines > limits.lines) this.halt('lines');
    if (
      this.isRecording &&
      (lines + 2 * counts.calls - this.leftOut > limits.steps || this.logged > limits.log)
    ) {
      this.write(['unrecorded']);
      [this.isRecording, this.hasOverflowed] = [false, true];
    }
    counts.due = Math.min(lines + (lines < EAGER_STEPS ? 1 : LINES_PER_BATCH), limits.lines + 1);
  }
}
