/*
 * Glossary
 *   pick       one use of the chooser: a coin, a number, or one of some cells or walls
 *   option     what a pick can give; always a number, and for a coin 1 or 0
 *   decision   a function that makes a step's picks and changes nothing, so the display can run it too
 *   candidate  what a decision can come to: a cell, a move or a wall
 *   answers    the options that a decision's picks must give for it to come to one candidate
 */
import type { Heap } from '../../containers/heap.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { DEALT_AHEAD, type Random } from '../../maze/random.ts';
import type { Leaning } from './leaning.ts';

/** Gives an option's weight, relative to those of the other options. */
export type Weights = (option: number) => number;

/** Options that are too many to list for each pick. */
export interface Pool {
  entries(): ArrayLike<number>;
  /** Gives one of the entries, each with equal chance, without listing them. */
  draw?(random: Random): number;
}

/** Makes a pick in place of the seed, or leaves it to the seed by giving undefined. */
export type Guide = (list: () => ArrayLike<number>, weightOf?: Weights) => number | undefined;

/** Every pick of an algorithm goes through here, so that it can be weighted, explored or overruled. */
export class Chooser {
  guide: Guide | undefined = undefined;
  /** The chance that a coin favors a passage along the row over one across. */
  readonly chanceAlong: number;

  constructor(
    private readonly random: Random,
    readonly leaning?: Leaning,
  ) {
    this.chanceAlong = leaning?.chanceAlong ?? 0.5;
  }

  chance(probability: number): boolean {
    const guided = this.guide && guidedToss(this.guide, probability);
    return guided ?? this.random.chance(probability);
  }

  /** Picks a whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return this.guide?.(numbersBelow(limit)) ?? this.random.below(limit);
  }

  one(options: ArrayLike<number>, weightOf?: Weights): number {
    const guided = this.guide?.(listOf(options), weightOf);
    if (guided !== undefined) return guided;
    return weightOf ? this.byWeight(options, weightOf) : this.random.pick(options);
  }

  /** Picks one of the ways on from a cell, weighted by the dials. */
  way(from: Cell, ways: readonly Cell[]): Cell {
    return this.one(ways, this.leaning && waysWeighted(this.leaning, from));
  }

  /**
   * Picks from a pool by rejection sampling. A weight is the chance that a draw is accepted, so none may be
   * above 1.
   */
  among(pool: Pool, weightOf?: Weights): number {
    const guided = this.guide?.(entriesOf(pool), weightOf);
    if (guided !== undefined) return guided;
    for (;;) {
      const option = pool.draw ? pool.draw(this.random) : this.random.pick(pool.entries());
      if (!weightOf || this.random.chance(weightOf(option))) return option;
    }
  }

  /** Picks the first of some options, where the algorithm would work with any of them. */
  first(ranked: readonly number[]): number {
    return this.guide?.(listOf(ranked), onlyFirstOf(ranked)) ?? ranked[0];
  }

  /** Takes the cell with the lowest key out of a heap. Any that ties with it would do. */
  lowest(heap: Heap): Cell {
    if (this.guide === undefined) return heap.take();
    const cell = this.first(heap.tied());
    heap.remove(cell);
    return cell;
  }

  /** Shuffles a deck once, before the steps that use it. No guide has a say in the order. */
  shuffle(deck: Int32Array, weightOf?: Weights): void {
    this.random.shuffle(deck);
    if (weightOf) this.riffle(deck, weightOf);
  }

  /**
   * Shuffles as `shuffle` does, in two parts: it settles the first cards, and returns a function that settles
   * the rest.
   */
  beginShuffle(deck: Int32Array): () => void {
    this.random.shuffle(deck, 0, DEALT_AHEAD);
    return () => this.random.shuffle(deck, DEALT_AHEAD);
  }

  private byWeight(options: ArrayLike<number>, weightOf: Weights): number {
    // A random walk comes here millions of times, and `Array.from` would take most of its time.
    const weights: number[] = [];
    for (let i = 0; i < options.length; i++) weights.push(weightOf(options[i]));
    return options[this.indexByWeight(weights)];
  }

  private indexByWeight(weights: readonly number[]): number {
    let left = this.random.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    let index = 0;
    for (; index < weights.length - 1 && left >= weights[index]; index++) left -= weights[index];
    return index;
  }

  /** Deals a shuffled deck anew, each card by its weight. It makes a pile for each weight, so there must be few. */
  private riffle(deck: Int32Array, weightOf: Weights): void {
    const piles = new Map<number, number[]>();
    for (const card of deck) {
      const weight = weightOf(card);
      if (!piles.get(weight)?.push(card)) piles.set(weight, [card]);
    }
    const [weights, cards] = [[...piles.keys()], [...piles.values()]];
    for (let at = 0; at < deck.length; at++) {
      const pile = this.indexByWeight(weights.map((weight, i) => weight * cards[i].length));
      deck[at] = cards[pile].pop() as number;
    }
  }
}

// The closures that a guide is given are made here. Inside the methods, they would cost every pick an
// allocation.

const listOf = (options: ArrayLike<number>) => (): ArrayLike<number> => options;
const entriesOf = (pool: Pool) => (): ArrayLike<number> => pool.entries();
const numbersBelow = (limit: number) => (): number[] => Array.from({ length: limit }, (_, number) => number);
const onlyFirstOf =
  (ranked: readonly number[]): Weights =>
  (option) =>
    Number(option === ranked[0]);
const waysWeighted =
  (leaning: Leaning, from: Cell): Weights =>
  (to) =>
    leaning.ofWay(from, to);

function guidedToss(guide: Guide, probability: number): boolean | undefined {
  const weightOf = (side: number): number => (side === 1 ? probability : 1 - probability);
  const side = guide(() => [1, 0].filter((each) => weightOf(each) > 0), weightOf);
  return side === undefined ? undefined : side === 1;
}
