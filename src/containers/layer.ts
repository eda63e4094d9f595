import { type ChangeLog, lengthened } from './change-log.ts';

/** An array of words in which a container keeps its state. If the layer has a log, every change is written to it. */
export class Layer {
  words: Int32Array<ArrayBuffer>;

  constructor(
    length: number,
    readonly log: ChangeLog | undefined,
  ) {
    this.words = new Int32Array(length);
  }

  /** Writes a word of a `words` layer. */
  set(index: number, value: number): void {
    if (this.log !== undefined && this.words[index] !== value)
      this.log.noteValue(index, this.words[index] ^ value);
    this.words[index] = value;
  }

  /** Like `set`, for a word that is known to be 0. Not reading it spares a wait for memory. */
  setFresh(index: number, value: number): void {
    if (this.log !== undefined) this.log.noteValue(index, value);
    this.words[index] = value;
  }

  /** Flips a bit of a `bits` layer. */
  flipBit(bit: number): void {
    this.words[bit >>> 5] ^= 1 << bit;
    if (this.log !== undefined) this.log.note(bit);
  }

  /** Writes the only word of a `count` layer. */
  setCount(count: number): void {
    if (this.words[0] !== count) this.log?.note(this.words[0] ^ count);
    this.words[0] = count;
  }

  /** Makes sure that there is a word at this index. */
  reach(index: number): void {
    if (index >= this.words.length) this.words = lengthened(this.words, 2 * (index + 1));
  }
}

export const hasBit = (words: Int32Array, bit: number): boolean => (words[bit >>> 5] & (1 << bit)) !== 0;
export const wordsForBits = (bits: number): number => Math.ceil(bits / 32);
