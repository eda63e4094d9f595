import type { Cell } from '../maze/grids/grid.ts';
import type { Layer } from './layer.ts';
import type { Storage } from './storage.ts';

/*
 * Most numbers are small and whole, and take one word of the layer `wholes`: the number plus 1, so that fresh memory
 * means "none". For any other number that word is IS_FRACTION, and the number has two words in the layer `fractions`.
 * That layer stays empty until it is needed.
 */
const IS_FRACTION = -1;
const LARGEST_WHOLE = 2 ** 30 - 2;

const asNumber = new Float64Array(1);
const asWords = new Int32Array(asNumber.buffer);

/** Decodes a cell's number; returns infinity if the cell has none. */
export function readNumber(wholes: Int32Array, fractions: Int32Array, cell: Cell): number {
  const whole = wholes[cell];
  if (whole > 0) return whole - 1;
  if (whole !== IS_FRACTION) return Number.POSITIVE_INFINITY;
  asWords[0] = fractions[2 * cell];
  asWords[1] = fractions[2 * cell + 1];
  return asNumber[0] < 0 ? asNumber[0] : asNumber[0] - 1;
}

/** A number for each cell; infinity until it is set. */
export class Numbers {
  static readonly kind = 'numbers';
  private readonly wholes: Layer;
  private readonly fractions: Layer;

  constructor(
    storage: Storage,
    private readonly count = storage.maze.cellCount,
  ) {
    this.wholes = storage.layer('wholes', count);
    this.fractions = storage.layer('fractions', 0);
  }

  has(cell: Cell): boolean {
    return this.wholes.words[cell] !== 0;
  }

  numberAt(cell: Cell): number {
    return readNumber(this.wholes.words, this.fractions.words, cell);
  }

  set(cell: Cell, value: number): void {
    if (isSmallAndWhole(value)) this.wholes.set(cell, value + 1);
    else if (value === Number.POSITIVE_INFINITY) this.wholes.set(cell, 0);
    else this.setFraction(cell, value);
  }

  private setFraction(cell: Cell, value: number): void {
    if (this.fractions.words.length === 0) this.fractions.words = new Int32Array(2 * this.count);
    // A fraction is stored plus 1, like a whole number. Published costs in a search's events include this
    // rounding.
    asNumber[0] = value < 0 ? value : value + 1;
    this.wholes.set(cell, IS_FRACTION);
    this.fractions.set(2 * cell, asWords[0]);
    this.fractions.set(2 * cell + 1, asWords[1]);
  }
}

const isSmallAndWhole = (value: number): boolean =>
  (value | 0) === value && value >= 0 && value <= LARGEST_WHOLE;

/** A cell has at most this many ways out, diagonals included. */
export const WAYS_PER_CELL = 8;

/** A number for each direction from each cell. It is set and read at `WAYS_PER_CELL * cell + direction`. */
export class WayNumbers extends Numbers {
  constructor(storage: Storage) {
    super(storage, WAYS_PER_CELL * storage.maze.cellCount);
  }
}

/** A single number, which is infinity until it is set. */
export class Variable {
  static readonly kind = 'numbers';
  private readonly numbers: Numbers;

  constructor(storage: Storage) {
    this.numbers = new Numbers(storage, 1);
  }

  get value(): number {
    return this.numbers.numberAt(0);
  }

  set value(value: number) {
    this.numbers.set(0, value);
  }
}
