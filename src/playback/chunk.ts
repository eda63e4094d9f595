/*
 * A trace holds, for each step, a short record of its event and the changes that it makes to the board.
 * A change is an exclusive or, so the same changes undo a step as do it, in any order. That is why a step
 * looks the same however it was reached.
 *
 * A record is three words:
 *   type (5 bits) · line + 1 (4) · cell, or `to` (23)
 *   words of changes (9) · `from`, or `size` (23)
 *   count
 * A change is one word, followed by the bits to flip unless they repeat those of the change before:
 *   run length - 1 (6) · repeats (1) · layer (3) · first index (22)
 */
import { cellsLookedAt, EVENT_TYPES, type EventType, type MazeEvent } from '../algorithms/events.ts';
import type { Cell } from '../maze/grids/grid.ts';
import { type Board, Layer } from './board.ts';
import type { Shortcut } from './shortcut.ts';

export interface Chunk {
  readonly records: Uint32Array<ArrayBuffer>;
  readonly changes: Uint32Array<ArrayBuffer>;
  /** What its steps add to the tally. */
  readonly tally: Tally;
  /** From the last chunk that had one, or from the start, to the end of this chunk. */
  readonly shortcut?: Shortcut;
}

export const buffersOf = ({ records, changes, shortcut = [] }: Chunk): ArrayBuffer[] =>
  [records, changes, ...shortcut].map(({ buffer }) => buffer);

/** Steps so far by index in EVENT_TYPES, and after them the cells looked at. */
export type Tally = Float64Array;
export const LOOKED_AT = EVENT_TYPES.length;
export const emptyTally = (): Tally => new Float64Array(LOOKED_AT + 1);

/** What a trace remembers of an event. */
export interface StepRecord {
  readonly type: EventType;
  readonly line: number;
  /** The event's `cell` or `to`. */
  readonly cell: Cell;
  /** The event's `from`, if it has one. */
  readonly from: Cell;
  /** The event's `size`, if it has one. */
  readonly size: number;
  readonly count: number;
}

const RECORD_WORDS = 3;
const LOW_23 = (1 << 23) - 1;
const LOW_22 = (1 << 22) - 1;
const REPEATS = 1 << 25;
const ONE_MORE = 1 << 26;
const LONGEST_RUN = 64;
/** A step with this many words or more gives their number in a word of its own before them. */
const LONG_STEP = 511;
const STEPS_IN_FIRST_CHUNK = 128;
const STEPS_PER_CHUNK = 8192;
const WORDS_PER_CHUNK = 1 << 17;

export const stepCount = (chunk: Chunk): number => chunk.records.length / RECORD_WORDS;

export function readRecord({ records }: Chunk, index: number): StepRecord {
  const head = records[RECORD_WORDS * index];
  const other = records[RECORD_WORDS * index + 1] & LOW_23;
  const count = records[RECORD_WORDS * index + 2];
  const type = EVENT_TYPES[head >>> 27];
  return { type, line: ((head >>> 23) & 15) - 1, cell: head & LOW_23, from: other, size: other, count };
}

export function addToTally(tally: Tally, { records }: Chunk, index: number): void {
  const typeIndex = records[RECORD_WORDS * index] >>> 27;
  tally[typeIndex]++;
  tally[LOOKED_AT] += cellsLookedAt(EVENT_TYPES[typeIndex], records[RECORD_WORDS * index + 2]);
}

/** Does, or undoes, the chunk's steps from `first` up to `end`. */
export function toggleSteps(board: Board, { records, changes }: Chunk, first: number, end: number): void {
  const { layers, sizes, looks } = board;
  let lowest = looks.length;
  let highest = 0;
  let flip = 0;
  for (let step = 0, at = 0; step < end; step++) {
    let words = records[RECORD_WORDS * step + 1] >>> 23;
    if (words === LONG_STEP) words = changes[at++];
    const stop = at + words;
    if (step < first) at = stop;
    while (at < stop) {
      const change = changes[at++];
      if ((change & REPEATS) === 0) flip = changes[at++] | 0;
      const layer = (change >>> 22) & 7;
      const from = change & LOW_22;
      const to = from + (change >>> 26) + 1;
      if (layer === Layer.look) {
        for (let cell = from; cell < to; cell++) looks[cell] ^= flip;
        if (from < lowest) lowest = from;
        if (to > highest) highest = to;
        continue;
      }
      const slots = layers[layer];
      for (let slot = from; slot < to; slot++) {
        if (slots[slot] === 0) sizes[layer]++;
        slots[slot] ^= flip;
        if (slots[slot] === 0) sizes[layer]--;
      }
    }
  }
  board.noteChange(lowest, highest);
}

/** Packs steps into chunks. */
export class ChunkWriter {
  private readonly records = new Uint32Array(RECORD_WORDS * STEPS_PER_CHUNK);
  private changes = new Uint32Array(2 * WORDS_PER_CHUNK);
  private tally = emptyTally();
  private readonly typesSeen: number[] = [];
  /** The first chunk is short, so that the first step shows at once. */
  private capacity = STEPS_IN_FIRST_CHUNK;
  private steps = 0;
  private words = 0;
  private stepStart = 0;
  /** Of the step's latest change: its word, its bits, and the address just past its run. */
  private lastWord = -1;
  private lastFlip = 0;
  private nextAddress = -1;

  get isEmpty(): boolean {
    return this.steps === 0;
  }

  get isFull(): boolean {
    return this.steps === this.capacity || this.words >= WORDS_PER_CHUNK;
  }

  change(layer: number, index: number, flip: number): void {
    if (this.words + 3 > this.changes.length) this.grow();
    const { changes } = this;
    const address = (layer << 22) | index;
    const repeats = this.lastWord >= 0 && flip === this.lastFlip;
    const extendsRun = repeats && address === this.nextAddress && index > 0;
    this.nextAddress = address + 1;
    if (extendsRun && changes[this.lastWord] >>> 26 < LONGEST_RUN - 1) {
      changes[this.lastWord] += ONE_MORE;
      return;
    }
    this.lastWord = this.words;
    this.lastFlip = flip;
    changes[this.words++] = repeats ? address | REPEATS : address;
    if (!repeats) changes[this.words++] = flip;
  }

  /** Closes the step that the changes since the last call belong to. */
  endStep(event: MazeEvent): void {
    const {
      type,
      line,
      count = 0,
      cell,
      to,
      from,
      size,
    } = event as MazeEvent & Partial<Record<'cell' | 'to' | 'from' | 'size', number>>;
    const typeIndex = this.indexOf(type);
    const words = this.words - this.stepStart;
    if (words >= LONG_STEP) {
      this.changes.copyWithin(this.stepStart + 1, this.stepStart, this.words++);
      this.changes[this.stepStart] = words;
    }
    const at = RECORD_WORDS * this.steps++;
    this.records[at] = (typeIndex << 27) | ((line + 1) << 23) | (cell ?? to ?? 0);
    this.records[at + 1] = (Math.min(words, LONG_STEP) << 23) | (from ?? size ?? 0);
    this.records[at + 2] = count;
    this.tally[typeIndex]++;
    this.tally[LOOKED_AT] += cellsLookedAt(type, count);
    this.stepStart = this.words;
    this.lastWord = -1;
  }

  seal(): Chunk {
    const records = this.records.slice(0, RECORD_WORDS * this.steps);
    const chunk = { records, changes: this.changes.slice(0, this.words), tally: this.tally };
    this.tally = emptyTally();
    this.capacity = STEPS_PER_CHUNK;
    this.steps = 0;
    this.words = 0;
    this.stepStart = 0;
    return chunk;
  }

  /** Steps mostly repeat a few types, and comparing is much quicker than looking up. */
  private indexOf(type: EventType): number {
    const { typesSeen } = this;
    for (let i = 0; i < typesSeen.length; i++) if (EVENT_TYPES[typesSeen[i]] === type) return typesSeen[i];
    typesSeen.push(EVENT_TYPES.indexOf(type));
    return this.indexOf(type);
  }

  private grow(): void {
    const larger = new Uint32Array(2 * this.changes.length);
    larger.set(this.changes);
    this.changes = larger;
  }
}
