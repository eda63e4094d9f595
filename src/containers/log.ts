/*
 * A log is a stream of 32-bit words. A change flips bits in one of the containers' layers, so the same change
 * undoes a step as does it, in any order. That is why a step is the same however it was reached.
 *
 *   STEP   0 · kind (8) · cell (22)             closes the changes before it; see timeline/trace/chunk.ts
 *   BIT    1 · layer (5) · bit (25)
 *   SMALL  2 · layer (4) · flip (4) · index (22)
 *   WORD   3 · layer (5) · index (25), and then the flip
 *
 * Whatever does not fit is a WORD of the layer WIDE, followed by its layer, its index and its flip.
 */
import { refuse } from '../messages/message.ts';

// Plain numbers, which the bundler writes in where they are used.
export const STEP = 0;
export const BIT = 1;
export const SMALL = 2;
export const WORD = 3;
export const WIDE = 31;
export const LOW_22 = 0x3f_ffff;
export const LOW_25 = 0x1ff_ffff;

/** A log is emptied between steps, so this limits a single step. */
const MOST_WORDS = 1 << 26;

export class Log {
  length = 0;
  private words = new Int32Array(1 << 16);
  /** Its length just after the latest BIT. */
  private endOfBit = -1;

  put(word: number): void {
    if (this.length === this.words.length) this.grow();
    this.words[this.length++] = word;
  }

  putBit(word: number): void {
    this.put(word);
    this.endOfBit = this.length;
  }

  /** The last change if it is a BIT, and otherwise 0. */
  get lastBit(): number {
    return this.endOfBit === this.length ? this.words[this.length - 1] : 0;
  }

  dropLastBit(): void {
    this.length--;
    this.endOfBit = -1;
  }

  putPair(first: number, second: number): void {
    const at = this.length;
    if (at + 2 > this.words.length) this.grow();
    this.words[at] = first;
    this.words[at + 1] = second;
    this.length = at + 2;
  }

  /** Its first words. The log then begins again. */
  takeFirst(count: number): Int32Array<ArrayBuffer> {
    this.length = 0;
    this.endOfBit = -1;
    return this.words.slice(0, count);
  }

  private grow(): void {
    if (this.words.length >= MOST_WORDS) refuse('stepTooLarge', Math.round((4 * MOST_WORDS) / 1e6));
    this.words = lengthened(this.words, 2 * this.words.length);
  }
}

export function lengthened(words: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(length);
  longer.set(words);
  return longer;
}
