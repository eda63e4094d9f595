import { BIT, LOW_22, LOW_25, type Log, lengthened, SMALL, WIDE, WORD } from './log.ts';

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
    if (this.log !== undefined) this.record(this.log, index, this.words[index] ^ value);
    this.words[index] = value;
  }

  /** For a word that is known to be 0. Not reading it spares a wait for memory. */
  setFresh(index: number, value: number): void {
    if (this.log !== undefined) this.record(this.log, index, value);
    this.words[index] = value;
  }

  setNumber(index: number, value: number): void {
    const { log, words } = this;
    if (log !== undefined) this.recordNumber(log, 2 * index, value, words[2 * index], words[2 * index + 1]);
    this.numbers[index] = value;
  }

  setFreshNumber(index: number, value: number): void {
    if (this.log !== undefined) this.recordNumber(this.log, 2 * index, value, 0, 0);
    this.numbers[index] = value;
  }

  flipBit(bit: number): void {
    this.words[bit >>> 5] ^= 1 << bit;
    if (this.log !== undefined) this.recordBit(this.log, bit);
  }

  /** Makes sure that there is a word at this index. */
  reach(index: number): void {
    if (index >= this.words.length) this.lengthen(2 * (index + 1));
  }

  lengthen(length: number): void {
    this.words = lengthened(this.words, length);
    this.numbers = new Float64Array(this.words.buffer);
  }

  private record(log: Log, index: number, flip: number): void {
    const { id } = this;
    if (flip === 0) return;
    if ((id | flip) >>> 4 === 0 && index <= LOW_22)
      log.put((SMALL << 30) | (id << 26) | (flip << 22) | index);
    else if (id < WIDE && index <= LOW_25) log.putPair((WORD << 30) | (id << 25) | index, flip);
    else this.recordWide(log, index, flip);
  }

  private recordWide(log: Log, index: number, flip: number): void {
    log.putPair((WORD << 30) | (WIDE << 25), this.id);
    log.putPair(index, flip);
  }

  private recordNumber(log: Log, index: number, value: number, oldLow: number, oldHigh: number): void {
    asNumber[0] = value;
    // Whole numbers seldom reach into the low word.
    if (asWords[0] !== oldLow) this.record(log, index, asWords[0] ^ oldLow);
    this.record(log, index + 1, asWords[1] ^ oldHigh);
  }

  private recordBit(log: Log, bit: number): void {
    if (this.id < WIDE && bit <= LOW_25) log.putBit((BIT << 30) | (this.id << 25) | bit);
    else this.recordWide(log, bit >>> 5, 1 << bit);
  }
}

export const hasBit = (words: Int32Array, bit: number): boolean => (words[bit >>> 5] & (1 << bit)) !== 0;
export const wordsForBits = (bits: number): number => Math.ceil(bits / 32);
