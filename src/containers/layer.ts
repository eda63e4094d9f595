import { type Log, lengthened } from './log.ts';

const asNumber = new Float64Array(1);
const asWords = new Int32Array(asNumber.buffer);

/** An array of words in which a container keeps its state. If there is a log, it hears of every change. */
export class Layer {
  words: Int32Array<ArrayBuffer>;
  /** The same memory as numbers of two words each. */
  numbers: Float64Array;

  constructor(
    readonly id: number,
    private readonly log: Log | undefined,
    length: number,
  ) {
    this.words = new Int32Array(length + (length % 2));
    this.numbers = new Float64Array(this.words.buffer);
  }

  set(index: number, value: number): void {
    const flip = this.words[index] ^ value;
    this.words[index] = value;
    if (this.log !== undefined && flip !== 0) this.log.flip(this.id, index, flip);
  }

  setNumber(index: number, value: number): void {
    if (this.log === undefined) this.numbers[index] = value;
    else {
      asNumber[0] = value;
      this.set(2 * index, asWords[0]);
      this.set(2 * index + 1, asWords[1]);
    }
  }

  flipBit(bit: number): void {
    this.words[bit >>> 5] ^= 1 << bit;
    if (this.log !== undefined) this.log.flipBit(this.id, bit);
  }

  /** Makes sure that there is a word at this index. */
  reach(index: number): void {
    if (index < this.words.length) return;
    this.words = lengthened(this.words, 2 * (index + 1));
    this.numbers = new Float64Array(this.words.buffer);
  }
}

export const hasBit = (words: Int32Array, bit: number): boolean => (words[bit >>> 5] & (1 << bit)) !== 0;
export const wordsForBits = (bits: number): number => Math.ceil(bits / 32);
