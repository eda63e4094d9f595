/*
 * A trace travels in chunks. Each has a stretch of steps, and the changes that those steps made to each layer.
 *
 * Steps that differ only in their cell are of one kind, so most take a single word: kind (10 bits) · cell (22 bits).
 * More words follow it only where that is not enough:
 *   the kind, if its number is too large and ESCAPE stands in its place
 *   `from`, if the kind has no offset
 *   the number of cells looked at, if the kind does not say
 */
import type { StepRecord } from '../../algorithms/common/display.ts';
import type { EventType } from '../../algorithms/common/events.ts';
import type { Changes, LayerKind } from '../../containers/change-log.ts';
import type { Declaration } from '../../containers/declaration.ts';

export const CELL_BITS = 22;
const CELL_MASK = (1 << CELL_BITS) - 1;
export const ESCAPE = 1023;

export interface StepKind {
  readonly type: EventType;
  readonly line: number;
  /** The offset from the step's cell to its `from`; undefined if each step stores its `from`. */
  readonly offset: number | undefined;
  readonly lookedAt: number | undefined;
}

export interface NewContainer {
  readonly declaration: Declaration;
  /** The first step that has the container. The containers of the first step are there from the start. */
  readonly step: number;
}

/** What a chunk says of one layer. */
export interface LayerUpdate {
  readonly id: number;
  /** How many words the layer has reached. */
  readonly length: number;
  /** The chunk's changes to the layer; missing for a layer that is the same at every step. */
  readonly changes?: Changes & { readonly kind: LayerKind };
  /** A copy of the layer after those changes. */
  readonly snapshot?: Int32Array<ArrayBuffer>;
}

export interface Chunk {
  readonly words: Int32Array<ArrayBuffer>;
  readonly steps: number;
  readonly stepsByKind: readonly number[];
  readonly lookedAt: number;
  readonly newKinds: readonly StepKind[];
  readonly newContainers: readonly NewContainer[];
  /** News of the layers that are new, longer or changed; the others are left out. */
  readonly layers: readonly LayerUpdate[];
}

export const buffersOf = ({ words, layers }: Chunk): ArrayBuffer[] =>
  [
    words,
    ...layers.flatMap(({ changes, snapshot }) => [
      changes?.places,
      changes?.values,
      changes?.times,
      snapshot,
    ]),
  ].flatMap((part) => part?.buffer ?? []);

/** Reads the steps of chunks, which depends on the kinds of step that their trace has. */
export class ChunkReader {
  readonly kinds: StepKind[] = [];
  /** How many words a step of each kind takes, unless its kind is escaped. */
  private readonly lengths: number[] = [];

  learn(kinds: readonly StepKind[]): void {
    for (const kind of kinds) {
      this.kinds.push(kind);
      this.lengths.push(1 + Number(kind.offset === undefined) + Number(kind.lookedAt === undefined));
    }
  }

  /** Lists the index in `words` at which each of a chunk's steps begins. */
  index({ words, steps }: Chunk): Int32Array {
    const starts = new Int32Array(steps);
    for (let at = 0, step = 0; step < steps; at = this.endOfStep(words, at)) starts[step++] = at;
    return starts;
  }

  kindAt(words: Int32Array, at: number): number {
    return isEscaped(words[at]) ? words[at + 1] : words[at] >>> CELL_BITS;
  }

  cellAt(words: Int32Array, at: number): number {
    return words[at] & CELL_MASK;
  }

  fromAt(words: Int32Array, at: number): number {
    const { offset } = this.kinds[this.kindAt(words, at)];
    return offset === undefined ? words[at + 1 + +isEscaped(words[at])] : this.cellAt(words, at) + offset;
  }

  lookedAt(words: Int32Array, at: number): number {
    return this.kinds[this.kindAt(words, at)].lookedAt ?? words[this.endOfStep(words, at) - 1];
  }

  /** The index just past the step that begins at `at`. */
  endOfStep(words: Int32Array, at: number): number {
    return at + +isEscaped(words[at]) + this.lengths[this.kindAt(words, at)];
  }

  record(words: Int32Array, at: number): StepRecord {
    const { type, line } = this.kinds[this.kindAt(words, at)];
    const [cell, from] = [this.cellAt(words, at), this.fromAt(words, at)];
    return { type, line, cell, from, lookedAt: this.lookedAt(words, at) };
  }
}

const isEscaped = (word: number): boolean => word >>> CELL_BITS === ESCAPE;
