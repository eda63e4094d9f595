/*
 * A chunk is a stretch of the containers' log (see containers/log.ts), in which a STEP word closes each step.
 * Steps that differ only in their cell are of one kind, so most take just that word. More words follow it:
 *   the kind and the cell, if its kind is ESCAPE because either does not fit
 *   `from`, if the kind has no offset
 *   the cells looked at, if the kind does not say
 * Unless it is escaped, the STEP word also stands for the BIT of a wall that the step has just changed.
 */
import type { StepRecord } from '../../algorithms/common/display.ts';
import type { EventType } from '../../algorithms/common/events.ts';
import { type Declaration, SIDE_BITS } from '../../containers/declaration.ts';
import { BIT, LOW_22, LOW_25, SMALL, STEP, WIDE, WORD } from '../../containers/log.ts';

export const ESCAPE = 255;

export interface StepKind {
  readonly type: EventType;
  readonly line: number;
  /** From the step's cell to its `from`. */
  readonly offset: number | undefined;
  readonly lookedAt: number | undefined;
  /** The BIT that it stands for, as it would be at cell 0; 0 if there is none. */
  readonly wall: number;
}

/** A step's `wall`, given the BIT before it. A wall's bit is among those of the lower of its cells. */
export const wallOf = (bit: number, cell: number, from: number): number =>
  bit !== 0 && (bit & LOW_25) >>> SIDE_BITS === Math.min(cell, from) ? bit - (cell << SIDE_BITS) : 0;

export interface Birth {
  readonly declaration: Declaration;
  /** The first step that has the container. Those of the first step are there from the start. */
  readonly step: number;
}

/** A copy of each layer that can change, by id. */
export type Snapshot = readonly (Int32Array<ArrayBuffer> | undefined)[];

export interface Chunk {
  readonly words: Int32Array<ArrayBuffer>;
  readonly steps: number;
  readonly stepsByKind: readonly number[];
  readonly lookedAt: number;
  readonly newKinds: readonly StepKind[];
  readonly births: readonly Birth[];
  /** By id: the length that each layer has reached or, for a new one that never changes, its words. */
  readonly layers: readonly (number | Int32Array<ArrayBuffer>)[];
  /** After its last step. */
  readonly snapshot?: Snapshot;
}

export const buffersOf = ({ words, layers, snapshot = [] }: Chunk): ArrayBuffer[] =>
  [words, ...layers, ...snapshot].flatMap((part) => (typeof part === 'object' ? [part.buffer] : []));

/** Reads the words of chunks, which depends on the kinds of step that their trace has. */
export class ChunkReader {
  readonly kinds: StepKind[] = [];
  /** By kind, unless it is escaped. */
  private readonly stepWords: number[] = [];
  private readonly walls: number[] = [];

  learn(kinds: readonly StepKind[]): void {
    for (const kind of kinds) {
      this.kinds.push(kind);
      this.walls.push(kind.wall);
      this.stepWords.push(1 + Number(kind.offset === undefined) + Number(kind.lookedAt === undefined));
    }
  }

  /** Where each STEP word is. */
  index({ words, steps }: Chunk): Int32Array {
    const places = new Int32Array(steps);
    for (let at = 0, step = 0; step < steps; ) {
      const word = words[at];
      if (word >>> 30 === STEP) {
        places[step++] = at;
        at = this.endOfStep(words, at);
      } else at += word >>> 30 <= SMALL ? 1 : ((word >>> 25) & 31) === WIDE ? 4 : 2;
    }
    return places;
  }

  kindAt(words: Int32Array, at: number): number {
    return words[at] >>> 22 === ESCAPE ? words[at + 1] : words[at] >>> 22;
  }

  /** Just past the step whose STEP word is here. */
  endOfStep(words: Int32Array, at: number): number {
    const kind = words[at] >>> 22;
    return kind === ESCAPE ? at + 2 + this.stepWords[words[at + 1]] : at + this.stepWords[kind];
  }

  lookedAt(words: Int32Array, at: number): number {
    return this.kinds[this.kindAt(words, at)].lookedAt ?? words[this.endOfStep(words, at) - 1];
  }

  record(words: Int32Array, at: number): StepRecord {
    const { type, line, offset } = this.kinds[this.kindAt(words, at)];
    const isEscaped = words[at] >>> 22 === ESCAPE;
    const cell = isEscaped ? words[at + 2] : words[at] & LOW_22;
    const from = offset === undefined ? words[at + (isEscaped ? 3 : 1)] : cell + offset;
    return { type, line, cell, from, lookedAt: this.lookedAt(words, at) };
  }

  /** Does, or undoes, the changes in a stretch of words. */
  toggle(layers: readonly Int32Array[], words: Int32Array, first = 0, end = words.length): void {
    const { stepWords, walls } = this;
    for (let at = first; at < end; ) {
      const word = words[at];
      if (word < 0) {
        const layer = (word >>> 25) & 31;
        if (word < WORD << 30) layers[layer >>> 1][word & LOW_22] ^= (word >>> 22) & 15;
        else if (layer !== WIDE) layers[layer][word & LOW_25] ^= words[++at];
        else layers[words[++at]][words[++at]] ^= words[++at];
        at++;
      } else if (word >= BIT << 30) {
        flipBit(layers, word);
        at++;
      } else if (word >>> 22 === ESCAPE) at = this.endOfStep(words, at);
      else {
        const wall = walls[word >>> 22];
        if (wall !== 0) flipBit(layers, wall + ((word & LOW_22) << SIDE_BITS));
        at += stepWords[word >>> 22];
      }
    }
  }
}

function flipBit(layers: readonly Int32Array[], bit: number): void {
  layers[(bit >>> 25) & 31][(bit & LOW_25) >>> 5] ^= 1 << bit;
}
