import { EVENT_TYPES, type EventType } from '../algorithms/events.ts';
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
import { type Shortcut, toggleShortcut } from './shortcut.ts';

/** Running totals at one step. */
export interface Totals {
  count(type: EventType): number;
  readonly lookedAt: number;
}

interface PlacedChunk {
  readonly chunk: Chunk;
  readonly stepsBefore: number;
  readonly tallyBefore: Tally;
  readonly wordsBefore: number;
}

/** A step at which a shortcut ends. */
interface Landing {
  readonly step: number;
  readonly words: number;
  readonly shortcut: Shortcut;
}

const wordsIn = (chunk: Chunk): number => chunk.changes.length + stepCount(chunk);

/** The steps of one run, as far as they are known. Step n is the state after n events. */
export class Trace {
  length = 0;
  private readonly chunks: PlacedChunk[] = [];
  private tally = emptyTally();
  private words = 0;
  private readonly landings: Landing[] = [{ step: 0, words: 0, shortcut: [] }];

  get lookedAt(): number {
    return this.tally[LOOKED_AT];
  }

  append(chunk: Chunk): void {
    this.chunks.push({ chunk, stepsBefore: this.length, tallyBefore: this.tally, wordsBefore: this.words });
    this.length += stepCount(chunk);
    this.words += wordsIn(chunk);
    if (chunk.shortcut)
      this.landings.push({ step: this.length, words: this.words, shortcut: chunk.shortcut });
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

  /** Takes a board from one step toward another, by a chunk or a shortcut, and returns the step reached. */
  advance(board: Board, from: number, target: number): number {
    const { landings } = this;
    const [here, there] = [this.wordsUpTo(from), this.wordsUpTo(target)];
    const [departure, arrival] = [this.nearestLanding(here), this.nearestLanding(there)];
    const detour = Math.abs(here - landings[departure].words) + Math.abs(there - landings[arrival].words);
    if (departure === arrival || detour >= Math.abs(here - there)) return this.walk(board, from, target);
    if (from !== landings[departure].step) return this.walk(board, from, landings[departure].step);
    const next = departure + Math.sign(arrival - departure);
    toggleShortcut(board, landings[Math.max(departure, next)].shortcut);
    return landings[next].step;
  }

  private walk(board: Board, from: number, target: number): number {
    const { chunk, stepsBefore } = this.chunkAfter(target > from ? from : from - 1);
    const to = Math.min(Math.max(target, stepsBefore), stepsBefore + stepCount(chunk));
    toggleSteps(board, chunk, Math.min(from, to) - stepsBefore, Math.max(from, to) - stepsBefore);
    return to;
  }

  /** Roughly the work of getting to a step from the start. */
  private wordsUpTo(step: number): number {
    const { chunk, stepsBefore, wordsBefore } = this.chunkAfter(step);
    return wordsBefore + (wordsIn(chunk) * (step - stepsBefore)) / stepCount(chunk);
  }

  private nearestLanding(words: number): number {
    const distance = (index: number): number => Math.abs(this.landings[index].words - words);
    return this.landings.reduce((best, _, index) => (distance(index) < distance(best) ? index : best), 0);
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
