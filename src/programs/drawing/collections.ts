import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { isCollection, plainPair } from '../cells/pairs.ts';
import {
  type Frame,
  isThing,
  type Observer,
  type Thing,
  type Value,
  type Variable,
} from '../memory/values.ts';
import type { Canvas } from './canvas.ts';

/** When its function ends, a collection this small goes from the picture. A larger one is a result, and stays. */
const LARGEST_PASSING = 4;

/** A name, and the collection that it shows. */
interface Watch {
  readonly name: string;
  variable: Variable;
  thing: Thing | undefined;
  /** The cell that an entry stood for when it came in, and how often it is there. */
  readonly entries: Map<Value, { cell: Cell; count: number }>;
  /** Entries that were taken from its end while others waited, and all that were taken. */
  takenNewest: number;
  taken: number;
}

/** Draws the lists, sets, heaps and dictionaries of cells. Variables of one name share a color. */
export class Collections implements Observer {
  readonly watches = new Map<string, Watch>();
  /** The latest step in which an entry was taken out of a list. */
  takenAt = 0;
  private readonly byThing = new Map<Thing, Set<Watch>>();

  constructor(
    private readonly canvas: Canvas,
    private readonly isGrid: (thing: Thing) => boolean,
  ) {}

  bound(variable: Variable, value: Value): void {
    const { name } = variable;
    const thing = isCollection(value) && !this.isGrid(value) && !isOffsets(value) ? value : undefined;
    if (!thing && !this.watches.has(name)) return;
    const watch = this.watches.get(name) ?? {
      name,
      variable,
      thing: undefined,
      entries: new Map(),
      takenNewest: 0,
      taken: 0,
    };
    this.watches.set(name, watch);
    const isShownElsewhere = [...((thing && this.byThing.get(thing)) ?? [])].some(
      (other) => other !== watch && this.canvas.machine.valueOf(other.variable) === thing,
    );
    // A parameter that is handed the caller's own collection under the same name changes nothing.
    if (watch.thing !== thing || this.canvas.machine.valueOf(watch.variable) !== thing)
      watch.variable = variable;
    this.hold(watch, isShownElsewhere ? undefined : thing);
  }

  returned({ values }: Frame): void {
    const { machine } = this.canvas;
    for (const variable of values.keys()) {
      const watch = this.watches.get(variable.name);
      if (watch?.variable !== variable) continue;
      const namesakes = [variable, ...machine.variables.filter(({ name }) => name === variable.name)];
      const outer = namesakes.find((each) => machine.valueOf(each) !== undefined);
      if (outer) this.bound(outer, machine.valueOf(outer) ?? null);
      else if ((watch.thing?.size ?? 0) <= LARGEST_PASSING) this.hold(watch, undefined);
    }
  }

  spliced(list: Thing, at: number, removed: readonly Value[], added: readonly Value[]): void {
    for (const watch of this.byThing.get(list) ?? []) {
      for (const item of removed) this.remove(watch, item);
      for (const item of added) this.add(watch, item, true, true);
      if (removed.length !== 1 || added.length > 0) continue;
      this.takenAt = this.canvas.machine.step;
      watch.taken += Number(list.size > 0);
      watch.takenNewest += Number(list.size > 0 && at === list.size);
    }
    // A heap's entry leaves by its end, but is not the one that is taken.
    if (removed.length === 1 && added.length === 1)
      for (const watch of this.byThing.get(list) ?? []) watch.takenNewest = 0;
  }

  keyed(thing: Thing, key: Value, before: Value | undefined, after: Value | undefined): void {
    for (const watch of this.byThing.get(thing) ?? []) {
      if (before !== undefined) this.remove(watch, key);
      if (after !== undefined) this.add(watch, key, after, true);
    }
  }

  private hold(watch: Watch, thing: Thing | undefined): void {
    if (watch.thing === thing) return;
    if (watch.thing) this.byThing.get(watch.thing)?.delete(watch);
    if (watch.thing && this.byThing.get(watch.thing)?.size === 0) this.byThing.delete(watch.thing);
    if (watch.entries.size > 0) this.canvas.lens(watch.name)?.clear();
    watch.entries.clear();
    watch.thing = thing;
    if (!thing) return;
    this.byThing.set(thing, (this.byThing.get(thing) ?? new Set()).add(watch));
    // What is there from the outset, such as all the open cells, has not been reached; a lone start has.
    for (const item of thing.items) this.add(watch, item, true, thing.size === 1);
    for (const [key, value] of thing.entries) this.add(watch, key, value, thing.size === 1);
  }

  private add(watch: Watch, key: Value, value: Value, isReached: boolean): void {
    // False and infinity are how a table says that it has not been there.
    if (value === false || (isThing(value) && value.kind === 'other' && value.type !== 'undefined')) return;
    const { canvas } = this;
    const entry = watch.entries.get(key) ?? { cell: canvas.cellOf(key), count: 0 };
    const lens = entry.cell === NONE ? undefined : canvas.lens(watch.name);
    if (!lens) return;
    entry.count++;
    watch.entries.set(key, entry);
    lens.add(entry.cell);
    if (isReached) canvas.reach(entry.cell);
    if (typeof value === 'number') lens.number(entry.cell, value);
    else if (value !== true && !isCollection(value) && canvas.touches(entry.cell, canvas.cellOf(value)))
      lens.point(entry.cell, canvas.cellOf(value));
  }

  private remove(watch: Watch, key: Value): void {
    const entry = watch.entries.get(key);
    if (!entry) return;
    if (--entry.count === 0) watch.entries.delete(key);
    this.canvas.lens(watch.name)?.remove(entry.cell);
  }
}

/** A table of directions. */
function isOffsets({ items, size }: Thing): boolean {
  if (size < 2 || size > 8) return false;
  const pairs = items.map((item) => plainPair(item) ?? (isThing(item) ? pairAmong(item.items) : undefined));
  const numbers = pairs.flatMap((pair) => (pair ? [pair.first, pair.second] : [Infinity]));
  const hasOrigin = pairs.some((pair) => pair?.first === 0 && pair.second === 0);
  return (
    items.length > 0 &&
    !hasOrigin &&
    numbers.every((each) => Math.abs(each) <= 2) &&
    numbers.some((each) => each < 0)
  );
}

function pairAmong(items: readonly Value[]): { first: number; second: number } | undefined {
  const [first, second] = items.filter((item) => typeof item === 'number');
  return second === undefined ? items.map(plainPair).find(Boolean) : { first, second };
}
