import { EVENT_TYPES, type EventType } from '../engine/events.ts';
import type { Board } from './board.ts';
import {
  addToTally,
  type Chunk,
  emptyTally,
  LOOKED_AT,
  readRecord,
  type StepRecord,
  stepCount,
  type Tally,
  toggleSteps,
} from './chunk.ts';

/** Running totals at one step. */
export interface Totals {
  count(type: EventType): number;
  readonly lookedAt: number;
}

interface PlacedChunk {
  readonly chunk: Chunk;
  readonly stepsBefore: number;
  readonly tallyBefore: Tally;
}

/** The steps of one run, as far as they are known. Step n is the state after n events. */
export class Trace {
  length = 0;
  private readonly chunks: PlacedChunk[] = [];
  private tally = emptyTally();

  get lookedAt(): number {
    return this.tally[LOOKED_AT];
  }

  append(chunk: Chunk): void {
    this.chunks.push({ chunk, stepsBefore: this.length, tallyBefore: this.tally });
    this.length += stepCount(chunk);
    this.tally = this.tally.map((sum, index) => sum + chunk.tally[index]);
  }

  /** The event that led to a step. */
  record(step: number): StepRecord | undefined {
    if (step < 1 || step > this.length) return undefined;
    const { chunk, stepsBefore } = this.chunkAfter(step - 1);
    return readRecord(chunk, step - 1 - stepsBefore);
  }

  totals(step: number): Totals {
    const tally = emptyTally();
    if (step > 0) {
      const { chunk, stepsBefore, tallyBefore } = this.chunkAfter(step - 1);
      tally.set(tallyBefore);
      for (let index = 0; index < step - stepsBefore; index++) addToTally(tally, chunk, index);
    }
    return { count: (type) => tally[EVENT_TYPES.indexOf(type)], lookedAt: tally[LOOKED_AT] };
  }

  /** The last step by which no more than this many cells have been looked at. */
  stepWithin(lookedAt: number): number {
    if (lookedAt >= this.lookedAt) return this.length;
    const { chunk, stepsBefore, tallyBefore } = this.lastChunk(
      (placed) => placed.tallyBefore[LOOKED_AT] <= lookedAt,
    );
    const tally = tallyBefore.slice();
    for (let index = 0; ; index++) {
      addToTally(tally, chunk, index);
      if (tally[LOOKED_AT] > lookedAt) return stepsBefore + index;
    }
  }

  /** Takes a board from one step toward another, by at most a chunk, and returns the step reached. */
  advance(board: Board, from: number, target: number): number {
    const { chunk, stepsBefore } = this.chunkAfter(target > from ? from : from - 1);
    const to = Math.min(Math.max(target, stepsBefore), stepsBefore + stepCount(chunk));
    toggleSteps(board, chunk, Math.min(from, to) - stepsBefore, Math.max(from, to) - stepsBefore);
    return to;
  }

  /** The chunk that holds the event after a step. */
  private chunkAfter(step: number): PlacedChunk {
    return this.lastChunk(({ stepsBefore }) => stepsBefore <= step);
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
