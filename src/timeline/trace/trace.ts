import type { StepRecord } from '../../algorithms/common/display.ts';
import { type Chunk, ChunkReader, type Snapshot } from './chunk.ts';
import type { State } from './state.ts';
import { type Addresses, stepsTouching } from './touches.ts';

/** Running totals at one step. */
export interface Totals {
  /** By line; a line without steps is missing. */
  readonly steps: ReadonlyMap<number, number>;
  readonly lookedAt: number;
}

/** What comes before a chunk. */
interface Place {
  readonly step: number;
  readonly words: number;
  readonly lookedAt: number;
  readonly stepsByKind: readonly number[];
}

interface PlacedChunk extends Place {
  readonly chunk: Chunk;
}

/** The steps of one run, as far as they are known. Step n is the state after n events. */
export class Trace {
  private readonly reader = new ChunkReader();
  private readonly chunks: PlacedChunk[] = [];
  private end: Place = { step: 0, words: 0, lookedAt: 0, stepsByKind: [] };
  private readonly landings: { step: number; words: number; snapshot: Snapshot }[] = [
    { step: 0, words: 0, snapshot: [] },
  ];
  /** Of the chunks last read. Two, because a step's neighbors can lie in the next. */
  private indexes: { chunk: Chunk; places: Int32Array }[] = [];

  get length(): number {
    return this.end.step;
  }

  get lookedAt(): number {
    return this.end.lookedAt;
  }

  append(chunk: Chunk): void {
    const { end } = this;
    this.reader.learn(chunk.newKinds);
    this.chunks.push({ ...end, chunk });
    this.end = {
      step: end.step + chunk.steps,
      words: end.words + chunk.words.length,
      lookedAt: end.lookedAt + chunk.lookedAt,
      stepsByKind: chunk.stepsByKind.map((steps, kind) => steps + (end.stepsByKind[kind] ?? 0)),
    };
    if (chunk.snapshot) this.landings.push({ ...this.end, snapshot: chunk.snapshot });
  }

  /** The event that led to a step. */
  record(step: number): StepRecord | undefined {
    if (step < 1 || step > this.length) return undefined;
    const { chunk, step: first } = this.chunkAfter(step - 1);
    return this.reader.record(chunk.words, this.placesIn(chunk)[step - 1 - first]);
  }

  totals(step: number): Totals {
    const steps = new Map<number, number>();
    if (step === 0) return { steps, lookedAt: 0 };
    const { reader } = this;
    const placed = this.chunkAfter(step - 1);
    const byKind = reader.kinds.map((_, kind) => placed.stepsByKind[kind] ?? 0);
    let { lookedAt } = placed;
    for (const at of this.placesIn(placed.chunk).subarray(0, step - placed.step)) {
      byKind[reader.kindAt(placed.chunk.words, at)]++;
      lookedAt += reader.lookedAt(placed.chunk.words, at);
    }
    for (const [kind, { line }] of reader.kinds.entries())
      steps.set(line, (steps.get(line) ?? 0) + byKind[kind]);
    return { steps, lookedAt };
  }

  /** The last step by which no more than this many cells have been looked at. */
  stepWithin(lookedAt: number): number {
    if (lookedAt >= this.lookedAt) return this.length;
    const placed = this.lastChunk((each) => each.lookedAt <= lookedAt);
    let left = lookedAt - placed.lookedAt;
    const isTooMany = (at: number): boolean => {
      left -= this.reader.lookedAt(placed.chunk.words, at);
      return left < 0;
    };
    return placed.step + this.placesIn(placed.chunk).findIndex(isTooMany);
  }

  /** The nearest step on one of these lines after (1) or before (-1) a step. Chunks that have none are not read. */
  find(lines: readonly number[], from: number, direction: -1 | 1): number | undefined {
    const isWanted = this.reader.kinds.map(({ line }) => lines.includes(line));
    for (let step = Math.min(from, this.length + 1) + direction; step >= 1 && step <= this.length; ) {
      const { chunk, step: before } = this.chunkAfter(step - 1);
      if (!chunk.stepsByKind.some((steps, kind) => steps > 0 && isWanted[kind])) {
        step = direction > 0 ? before + chunk.steps + 1 : before;
        continue;
      }
      const places = this.placesIn(chunk);
      for (; step > before && step <= before + chunk.steps; step += direction)
        if (isWanted[this.reader.kindAt(chunk.words, places[step - 1 - before])]) return step;
    }
    return undefined;
  }

  /** In order: the steps that name a cell, or that change the bits at one of its addresses. */
  *touching(cell: number, addresses: Addresses): Generator<number, void, undefined> {
    for (const { chunk, step } of this.chunks)
      for (const index of stepsTouching(this.reader, chunk, cell, addresses)) yield step + index + 1;
  }

  /** Takes a state from one step to another, by way of a snapshot where that is less work. */
  move(state: State, from: number, to: number): void {
    const there = this.wordsUpTo(to);
    const distance = ({ words }: { words: number }): number => Math.abs(words - there);
    const landing = this.landings.reduce((best, each) => (distance(each) < distance(best) ? each : best));
    // Copying a word takes a small part of the time that changing one does.
    const copying = state.layers.reduce((sum, { length }) => sum + length, 0) / 8;
    const isQuicker = copying + distance(landing) < Math.abs(this.wordsUpTo(from) - there);
    if (isQuicker) state.restore(landing.snapshot);
    const start = isQuicker ? landing.step : from;
    this.toggle(state, Math.min(start, to), Math.max(start, to));
  }

  private toggle({ layers }: State, first: number, end: number): void {
    for (let step = first; step < end; ) {
      const { chunk, step: before } = this.chunkAfter(step);
      const stop = Math.min(end, before + chunk.steps);
      this.reader.toggle(
        layers,
        chunk.words,
        this.wordAfter(chunk, step - before),
        this.wordAfter(chunk, stop - before),
      );
      step = stop;
    }
  }

  private wordAfter(chunk: Chunk, steps: number): number {
    if (steps === 0 || steps === chunk.steps) return steps === 0 ? 0 : chunk.words.length;
    return this.reader.endOfStep(chunk.words, this.placesIn(chunk)[steps - 1]);
  }

  private placesIn(chunk: Chunk): Int32Array {
    const index = this.indexes.find((each) => each.chunk === chunk) ?? {
      chunk,
      places: this.reader.index(chunk),
    };
    if (index !== this.indexes[0]) this.indexes = [index, ...this.indexes.slice(0, 1)];
    return index.places;
  }

  /** Roughly the work of getting to a step from the start. */
  private wordsUpTo(step: number): number {
    const { chunk, step: first, words } = this.chunkAfter(step);
    return words + (chunk.words.length * (step - first)) / chunk.steps;
  }

  /** The chunk that holds the event after a step. */
  private chunkAfter(step: number): PlacedChunk {
    return this.lastChunk((placed) => placed.step <= step);
  }

  private lastChunk(passes: (chunk: PlacedChunk) => boolean): PlacedChunk {
    let low = 0;
    let high = this.chunks.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (passes(this.chunks[middle])) low = middle;
      else high = middle - 1;
    }
    return this.chunks[low];
  }
}
