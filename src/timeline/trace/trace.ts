/*
 * Glossary
 *   event     what an algorithm yields to say what it just did: a type, a line of pseudocode, and its cells
 *   step      a position in a run: step n is the state after n events, and step 0 the state before any
 *   trace     a run's events in order, packed into words
 *   kind      what events that differ only in their cell have in common, so that most take one word (chunk.ts)
 *   layer     an array of 32-bit words in which a container keeps one part of its state
 *   log       the changes to one layer, each with the step that made it (containers/change-log.ts)
 *   chunk     a stretch of events with the logs of those steps, as the worker sends it to the page
 *   snapshot  a copy of a whole layer at the end of a chunk, from which a long seek can start
 *   seek      to move the copies of the layers to another step, by applying or undoing the changes between
 *   replay    a trace together with its containers and its board at one step (../replay.ts)
 *   board     the picture of the maze at that step: a look for each cell, and a route
 *   look      the 32-bit word that says how a cell is drawn: open sides, mark, ground, tint and spotlight
 */

import type { StepRecord } from '../../algorithms/common/display.ts';
import { type Chunk, ChunkReader } from './chunk.ts';
import { lastPassing } from './last-passing.ts';

/** Running totals at one step. */
export interface Totals {
  /** How many steps each line has made; a line without steps is missing. */
  readonly steps: ReadonlyMap<number, number>;
  readonly lookedAt: number;
}

/** The totals of all steps before a chunk. */
interface TotalsBefore {
  readonly step: number;
  readonly lookedAt: number;
  readonly stepsByKind: readonly number[];
}

interface PlacedChunk extends TotalsBefore {
  readonly chunk: Chunk;
}

/** The steps of one run, as far as they are known. Step n is the state after n events. */
export class Trace {
  private readonly reader = new ChunkReader();
  private readonly chunks: PlacedChunk[] = [];
  private end: TotalsBefore = { step: 0, lookedAt: 0, stepsByKind: [] };
  /** Where the steps begin in the chunks last read. Two are kept, because a step's neighbors can lie in the next. */
  private indexes: { chunk: Chunk; starts: Int32Array }[] = [];

  get length(): number {
    return this.end.step;
  }

  get lookedAt(): number {
    return this.end.lookedAt;
  }

  append(chunk: Chunk): void {
    const { end } = this;
    if (chunk.steps === 0) return;
    this.reader.learn(chunk.newKinds);
    this.chunks.push({ ...end, chunk });
    this.end = {
      step: end.step + chunk.steps,
      lookedAt: end.lookedAt + chunk.lookedAt,
      stepsByKind: chunk.stepsByKind.map((steps, kind) => steps + (end.stepsByKind[kind] ?? 0)),
    };
  }

  /** The event that led to a step. */
  record(step: number): StepRecord | undefined {
    if (step < 1 || step > this.length) return undefined;
    const { chunk, step: first } = this.chunkAfter(step - 1);
    return this.reader.record(chunk.words, this.startsIn(chunk)[step - 1 - first]);
  }

  totals(step: number): Totals {
    const steps = new Map<number, number>();
    if (step === 0) return { steps, lookedAt: 0 };
    const { reader } = this;
    const placed = this.chunkAfter(step - 1);
    const byKind = reader.kinds.map((_, kind) => placed.stepsByKind[kind] ?? 0);
    let { lookedAt } = placed;
    for (const at of this.startsIn(placed.chunk).subarray(0, step - placed.step)) {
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
    return placed.step + this.startsIn(placed.chunk).findIndex(isTooMany);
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
      const starts = this.startsIn(chunk);
      for (; step > before && step <= before + chunk.steps; step += direction)
        if (isWanted[this.reader.kindAt(chunk.words, starts[step - 1 - before])]) return step;
    }
    return undefined;
  }

  /** Yields the steps that name a cell, in order. */
  *stepsNaming(cell: number): Generator<number, void, undefined> {
    const { reader } = this;
    for (const { chunk, step: before } of this.chunks) {
      const { words } = chunk;
      for (let at = 0, step = before + 1; at < words.length; at = reader.endOfStep(words, at), step++)
        if (reader.cellAt(words, at) === cell || reader.fromAt(words, at) === cell) yield step;
    }
  }

  private startsIn(chunk: Chunk): Int32Array {
    const index = this.indexes.find((each) => each.chunk === chunk) ?? {
      chunk,
      starts: this.reader.index(chunk),
    };
    if (index !== this.indexes[0]) this.indexes = [index, ...this.indexes.slice(0, 1)];
    return index.starts;
  }

  /** The chunk that holds the event after a step. */
  private chunkAfter(step: number): PlacedChunk {
    return this.lastChunk((placed) => placed.step <= step);
  }

  private lastChunk(passes: (chunk: PlacedChunk) => boolean): PlacedChunk {
    const { chunks } = this;
    return chunks[
      Math.max(
        0,
        lastPassing(chunks.length, (index) => passes(chunks[index])),
      )
    ];
  }
}
