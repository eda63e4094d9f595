/** `deal` settles this many cards at a time. */
export const DEALT_AHEAD = 1024;
/** The deck positions that one batch's cards are drawn from. */
const drawn = new Int32Array(DEALT_AHEAD);

/** Scrambles 32 bits, one to one. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/**
 * Seeded random numbers (sfc32), in integer arithmetic so that every machine agrees.
 * Links and saved seeds depend on these exact numbers.
 */
export class Random {
  private readonly state = Int32Array.of(1, 2, 3, 1);

  /** Each purpose draws from a stream of its own, so that one option never disturbs another. */
  constructor(seed: string, purpose = 'maze') {
    const text = `${purpose}:${seed}`;
    for (let i = 0; i < text.length; i++) {
      this.state[i % 3] ^= scramble(text.charCodeAt(i));
      this.bits();
    }
    for (let i = 0; i < 12; i++) this.bits();
  }

  /** Returns 32 random bits, as a signed integer. */
  bits(): number {
    const { state } = this;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }

  /** A random number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) * 2 ** -32;
  }

  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /**
   * Deals from a deck that is shuffled as it is dealt, so that a huge one is ready at once.
   * Call it with 0, 1, 2 and so on; it reorders the deck.
   */
  deal(deck: Int32Array, turn: number): number {
    if (turn % DEALT_AHEAD === 0) this.settle(deck, turn);
    return deck[turn];
  }

  /** Gives the order that dealing the whole deck would. It can be done in parts, which must meet at a multiple of DEALT_AHEAD. */
  shuffle(deck: Int32Array, from = 0, to = deck.length): void {
    for (let first = from; first < Math.min(to, deck.length); first += DEALT_AHEAD) this.settle(deck, first);
  }

  /** Shuffles one batch. All positions are drawn before any swap, so the processor can fetch many cards at once. */
  private settle(deck: Int32Array, first: number): void {
    const count = Math.min(DEALT_AHEAD, deck.length - first);
    for (let i = 0; i < count; i++) drawn[i] = first + i + this.below(deck.length - first - i);
    for (let i = 0; i < count; i++) {
      const card = deck[drawn[i]];
      deck[drawn[i]] = deck[first + i];
      deck[first + i] = card;
    }
  }
}
