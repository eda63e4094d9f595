/*
 * A program that draws paints its whole maze again in every frame, and goes on when its work is done. So a loop or a
 * call that only draws is left out of the log after its first run, and the run ends when nothing changes any more.
 */
import type { Entry, VariableEntry } from '../protocol/log.ts';
import type { Objects } from './objects.ts';

/** A sketch may rest for some frames between two steps. */
const MOST_QUIET_FRAMES = 200;
const MOST_QUIET_LINES = 200_000;
const FEWEST_QUIET_FRAMES = 5;
const CHANGES = new Set(['splice', 'put', 'drop', 'forget', 'print', 'look', 'carve', 'unrecorded']);
const DESCRIPTIONS = new Set(['list', 'copy', 'set', 'dict', 'object']);

/** What frames need of the tracer. */
interface Log {
  readonly batch: Entry[];
  readonly objects: Objects;
  readonly lines: number;
  readonly logged: number;
  leftOut: number;
}

export class Frames {
  /** How many calls the stand-ins have taken. */
  strokes = 0;
  count = 0;
  /** The loops and calls that are under way, each with where it began in the log. */
  private readonly open: [stretch: number, logged: number, begin: number, strokes: number][] = [];
  private readonly hasRun = new Set<number>();
  private quietSince = { frame: 0, line: 0 };
  private objectsBefore = 0;

  constructor(
    private readonly tracer: Log,
    private readonly variables: readonly VariableEntry[],
  ) {}

  wake(): void {
    this.quietSince = { frame: this.count, line: this.tracer.lines };
  }

  /** Ends a frame, and tells whether nothing has changed for so long that nothing will. */
  isIdle(): boolean {
    const { objects, lines } = this.tracer;
    this.count++;
    // What a frame makes and changes for itself is scratch.
    if (objects.oldestChanged < this.objectsBefore) this.wake();
    this.objectsBefore = objects.oldestChanged = objects.count;
    const frames = this.count - this.quietSince.frame;
    return (
      frames > MOST_QUIET_FRAMES ||
      (frames > FEWEST_QUIET_FRAMES && lines - this.quietSince.line > MOST_QUIET_LINES)
    );
  }

  begin(stretch: number): void {
    this.open.push([stretch, this.tracer.logged, this.tracer.batch.length, this.strokes]);
  }

  end(): void {
    const [stretch, logged, begin, strokes] = this.open.pop() ?? [0, -1, 0, 0];
    if (strokes === this.strokes || logged !== this.tracer.logged) return;
    if (this.hasRun.has(stretch)) this.leaveOut(begin);
    this.hasRun.add(stretch);
  }

  /** Keeps only what later entries rely on: the objects that were described, and the last value of each outer variable. */
  private leaveOut(begin: number): void {
    const { batch } = this.tracer;
    const last = batch.at(-1);
    if (
      typeof last === 'object' &&
      (last[0] === 'unwind' || (last[0] === 'return' && String(last[1]) !== 'undefined'))
    )
      return;
    const kept: Entry[] = [];
    const bound = new Map<unknown, Entry>();
    const entered = new Set<number>();
    let steps = 0;
    for (const entry of batch.slice(begin)) {
      if (typeof entry === 'number') steps++;
      else if (entry[0] === 'bind') {
        if (!entered.has(this.variables[Number(entry[1])][1])) bound.set(entry[1], entry);
      } else if (entry[0] === 'call') {
        entered.add(entry[1]);
        steps += 2;
      } else if (CHANGES.has(entry[0])) return;
      else if (DESCRIPTIONS.has(entry[0])) kept.push(entry);
    }
    batch.length = begin;
    for (const entry of [...kept, ...bound.values()]) batch.push(entry);
    this.tracer.leftOut += steps;
  }
}
