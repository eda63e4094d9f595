import type { Point } from '../../maze/grids/grid.ts';
import type { Value } from '../memory/values.ts';
import { suggests } from './names.ts';
import { isSmall, type Pair, pairsIn, RECORD_SLOT } from './pairs.ts';
import type { Sighting, Votes } from './survey.ts';

/** Scores a point: from 1 for a cell that the program can well have been on, down to below 0 for one that it cannot. */
export type Fit = (x: number, y: number) => number;

const FEWEST_VOTES = 3;
const GOOD_FIT = 0.75;
/** With a smaller lead for one order, the evidence leaves the other open. */
const CLEAR_LEAD = 1.5;
const isIntegers = (form: string): boolean => form.startsWith('#');
/** Guesses the order from the names, for when nothing that the program did speaks for either order. */
const usuallyRowFirst = (form: string): boolean => !suggests(form.split(',')[0], 'column');

/** Which of a program's values are cells, and which of their two numbers is the row. */
export class Axes {
  /** How well all the program's cells fit the maze when they are read this way. */
  score = 0;
  /** Pairs of integer variables that make a position, by their ids. */
  readonly integers: { readonly form: string; readonly ids: readonly number[] }[] = [];
  /** The form that most cells have. */
  mainForm: string | undefined;
  private readonly rowFirst = new Map<string, boolean>();
  /** The forms whose order the program's own values leave open. */
  private readonly unsettled = new Set<string>();
  private readonly slots = new Set(['']);

  /** Passing `isRowFirst` fixes the order, instead of inferring it. `fitInTurn` scores the points of one form in their order. */
  constructor(
    sightings: readonly Sighting[],
    votes: ReadonlyMap<string, Votes>,
    private readonly fit: Fit,
    private readonly isRowFirst?: boolean,
    fitInTurn: (points: Point[]) => number = () => 0,
  ) {
    const telling = sightings.filter((pair) => !isSmall(pair));
    const byForm = groupBy(telling, ({ form }) => form);
    for (const [form, all] of byForm) {
      const plain = all.filter(({ slot }) => slot === '');
      const pairs = plain.length > 0 ? plain : all;
      const merit = (order: boolean): number =>
        this.total(pairs, order) + fitInTurn(pairs.map((pair) => this.place(pair, order)));
      const lead = merit(true) - merit(false);
      this.rowFirst.set(form, Math.abs(lead) < 1e-9 ? usuallyRowFirst(form) : lead > 0);
      if (Math.abs(lead) < CLEAR_LEAD) this.unsettled.add(form);
    }
    this.chooseSlots(telling, sightings);
    this.chooseIntegers(byForm, votes);
    const taken = telling.filter(
      ({ form, slot }) =>
        this.slots.has(slot) && (!isIntegers(form) || this.integers.some((each) => each.form === form)),
    );
    this.score = this.total(taken);
    const forms = [...groupBy(taken, ({ form }) => form)].sort(
      (a, b) => Number(isIntegers(a[0])) - Number(isIntegers(b[0])) || b[1].length - a[1].length,
    );
    const all = [...forms.map(([form]) => form), ...this.integers.map(({ form }) => form)];
    this.mainForm = all.find((form) => !this.unsettled.has(form)) ?? all[0];
  }

  /** True if the other order of row and column would fit the program about as well. */
  get isOpen(): boolean {
    return (
      this.isRowFirst === undefined && (this.mainForm === undefined || this.unsettled.has(this.mainForm))
    );
  }

  hasRowFirst(form: string): boolean {
    // A program that hardly uses pairs writes them in the order of its other cells.
    const isBorrowed =
      (form === 'pair' || form === 'text') && (this.unsettled.has(form) || !this.rowFirst.has(form));
    return (
      this.isRowFirst ?? this.rowFirst.get((isBorrowed && this.mainForm) || form) ?? usuallyRowFirst(form)
    );
  }

  place({ form, first, second }: Omit<Pair, 'slot'>, isRowFirst = this.hasRowFirst(form)): Point {
    return isRowFirst ? { x: second, y: first } : { x: first, y: second };
  }

  /** The point that a value stands for, which may lie outside the maze. */
  pointOf(value: Value): Point | undefined {
    const pair =
      typeof value === 'number' ? undefined : pairsIn(value).find(({ slot }) => this.slots.has(slot));
    return pair && this.place(pair);
  }

  private total(sightings: readonly Sighting[], isRowFirst?: boolean): number {
    return sightings.reduce((sum, each) => {
      const { x, y } = this.place(each, isRowFirst);
      return sum + each.weight * this.fit(x, y);
    }, 0);
  }

  private meanFit(sightings: readonly Sighting[]): number {
    return this.total(sightings) / sightings.reduce((sum, { weight }) => sum + weight, 0);
  }

  /** Chooses, for entries of each length, the position in them where a cell fits best. */
  private chooseSlots(telling: readonly Sighting[], all: readonly Sighting[]): void {
    const bySlot = groupBy(
      telling.filter(({ slot }) => slot !== ''),
      ({ slot }) => slot,
    );
    const distinct = groupBy(all, ({ slot }) => slot);
    // A count that only goes up makes more pairs than there are cells, and they fit by chance.
    const merit = (slot: string): number =>
      this.meanFit(bySlot.get(slot) ?? []) - 1e-6 * (distinct.get(slot)?.length ?? 0);
    for (const slots of groupBy([...bySlot.keys()], (slot) => slot.split('@')[0]).values()) {
      const best = slots.reduce((a, b) => (merit(b) > merit(a) ? b : a));
      // Any object may have two small numbers in it, so fields must fit well.
      if (merit(best) > (best.startsWith(RECORD_SLOT) ? GOOD_FIT : 0)) this.slots.add(best);
    }
  }

  /**
   * Chooses the pairs of integer variables that are positions: first those that index the maze, then those
   * that are set together and fit it.
   */
  private chooseIntegers(byForm: ReadonlyMap<string, Sighting[]>, votes: ReadonlyMap<string, Votes>): void {
    const merits = new Map<string, number>();
    for (const [form, all] of byForm)
      if (isIntegers(form) && all.length >= 2 && this.meanFit(all) > GOOD_FIT)
        merits.set(form, this.meanFit(all));
    for (const [form, { rowFirst, columnFirst, chances }] of votes) {
      const most = Math.max(rowFirst, columnFirst);
      if (most < FEWEST_VOTES || most < 0.3 * chances) continue;
      this.rowFirst.set(form, rowFirst >= columnFirst);
      this.unsettled.delete(form);
      merits.set(form, 2 + most / chances);
    }
    for (const [form] of [...merits].sort((a, b) => b[1] - a[1])) {
      const ids = form.slice(1).split(',').map(Number);
      if (!this.integers.some((other) => other.ids.some((id) => ids.includes(id))))
        this.integers.push({ form, ids });
    }
  }
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}
