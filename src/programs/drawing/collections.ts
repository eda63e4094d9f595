import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { isCollection, plainPair } from '../cells/pairs.ts';
import type { Survey } from '../cells/survey.ts';
import {
  type Frame,
  type HeapObject,
  isHeapObject,
  isList,
  type Observer,
  type Value,
  type Variable,
} from '../memory/values.ts';
import type { DrawingState } from './drawing-state.ts';

/** When its function ends, a collection this small goes from the picture. A larger one is a result, and stays. */
const LARGEST_PASSING = 4;

/** Once a name has shown this many cells of copied paths, only the end of each is drawn. */
const MOST_COPIED_CELLS = 200_000;
const END_OF_PATH = 6;

export interface Taken {
  readonly entry: Value;
  readonly step: number;
  readonly isFromQueue: boolean;
}

/** A name, and the collection that it shows. */
interface WatchedCollection {
  readonly name: string;
  variable: Variable;
  object: HeapObject | undefined;
  /** The cell that each entry stood for when it came in, and how often the entry is there. */
  readonly entries: Map<Value, { cell: Cell; count: number }>;
  /** How many entries were taken from the collection's end while others waited, and how many were taken in all. */
  takenNewest: number;
  taken: number;
  /** True once the oldest of several entries has been taken from the collection. */
  isQueue: boolean;
  copiedCells: number;
}

/** Draws the lists, sets, heaps and dictionaries of cells. Variables of one name share a color. */
export class Collections implements Observer {
  readonly watches = new Map<string, WatchedCollection>();
  /** The entry that was last taken out of a list, and the step in which it was. */
  lastTaken: Taken | undefined;
  /** How many keys of sets and dictionaries have held more than a cell, such as a heading too. */
  richKeys = 0;
  /** The cells in collections that are there before the search and never change, such as obstacles or costs. */
  readonly listed: Cell[][] = [];
  /** The search began with one cell in a collection. */
  hasLoneStart = false;
  private readonly byObject = new Map<HeapObject, Set<WatchedCollection>>();

  constructor(
    private readonly drawing: DrawingState,
    private readonly survey: Survey,
    private readonly isGrid: (object: HeapObject) => boolean,
  ) {}

  /** The names of the lists from which the program always takes the newest entry. */
  get stacks(): string[] {
    return [...this.watches.values()].flatMap(({ name, taken, takenNewest }) =>
      taken > 1 && taken === takenNewest ? [name] : [],
    );
  }

  bound(variable: Variable, value: Value): void {
    const { name } = variable;
    const object = isCollection(value) && !this.isGrid(value) && !isOffsets(value) ? value : undefined;
    if (!object && !this.watches.has(name)) return;
    const watch = this.watches.get(name) ?? {
      name,
      variable,
      object: undefined,
      entries: new Map(),
      takenNewest: 0,
      taken: 0,
      isQueue: false,
      copiedCells: 0,
    };
    this.watches.set(name, watch);
    const isShownElsewhere = [...((object && this.byObject.get(object)) ?? [])].some(
      (other) => other !== watch && this.drawing.machine.valueOf(other.variable) === object,
    );
    // A parameter that is handed the caller's own collection under the same name changes nothing.
    if (watch.object !== object || this.drawing.machine.valueOf(watch.variable) !== object)
      watch.variable = variable;
    this.hold(watch, isShownElsewhere ? undefined : object);
  }

  returned({ values }: Frame): void {
    const { machine } = this.drawing;
    for (const variable of values.keys()) {
      const watch = this.watches.get(variable.name);
      if (watch?.variable !== variable) continue;
      const namesakes = [variable, ...machine.variables.filter(({ name }) => name === variable.name)];
      const outer = namesakes.find((each) => machine.valueOf(each) !== undefined);
      if (outer) this.bound(outer, machine.valueOf(outer) ?? null);
      else if ((watch.object?.size ?? 0) <= LARGEST_PASSING) this.hold(watch, undefined);
    }
  }

  spliced(list: HeapObject, at: number, removed: readonly Value[], added: readonly Value[]): void {
    for (const watch of this.byObject.get(list) ?? []) {
      for (const item of removed) this.remove(watch, item);
      for (const item of added) this.add(watch, item, true, true);
      if (removed.length !== 1 || added.length > 0) continue;
      watch.isQueue ||= at === 0 && list.size > 0;
      this.lastTaken = {
        entry: removed[0],
        step: this.drawing.machine.step,
        isFromQueue: at === 0 && watch.isQueue,
      };
      watch.taken += Number(list.size > 0);
      watch.takenNewest += Number(list.size > 0 && at === list.size);
    }
    // A heap's entry leaves by its end, but is not the one that is taken.
    if (removed.length === 1 && added.length === 1)
      for (const watch of this.byObject.get(list) ?? []) watch.takenNewest = 0;
  }

  keyed(object: HeapObject, key: Value, before: Value | undefined, after: Value | undefined): void {
    for (const watch of this.byObject.get(object) ?? []) {
      if (before !== undefined) this.remove(watch, key);
      if (after !== undefined) this.add(watch, key, after, true);
    }
  }

  private hold(watch: WatchedCollection, object: HeapObject | undefined): void {
    if (watch.object === object) return;
    if (watch.object) this.byObject.get(watch.object)?.delete(watch);
    if (watch.object && this.byObject.get(watch.object)?.size === 0) this.byObject.delete(watch.object);
    if (watch.entries.size > 0) this.drawing.group(watch.name)?.clear();
    watch.entries.clear();
    watch.object = object;
    if (!object) return;
    this.byObject.set(object, (this.byObject.get(object) ?? new Set()).add(watch));
    // What is there from the outset, such as all the open cells, has not been reached; a lone start that is added to has.
    const isChanging = this.survey.changed.has(object.id);
    const isBeforeSearch = this.drawing.reached.size === 0;
    watch.copiedCells += object.isCopy ? object.size : 0;
    const items = object.last(
      object.isCopy && watch.copiedCells > MOST_COPIED_CELLS ? END_OF_PATH : object.size,
    );
    for (const item of items) this.add(watch, item, true, isChanging && object.size === 1);
    for (const [key, value] of object.entries) this.add(watch, key, value, isChanging && object.size === 1);
    // A recursion that hands on a longer path each time stands at the end of it.
    const end = this.survey.walking.has(watch.variable.id) && watch.entries.get(object.at(-1) ?? null);
    if (end) this.drawing.reach(end.cell);
    this.hasLoneStart ||= isBeforeSearch && this.drawing.reached.size > 0;
    if (isBeforeSearch && !isChanging && !end)
      this.listed.push([...watch.entries.values()].map(({ cell }) => cell));
  }

  private add(watch: WatchedCollection, key: Value, value: Value, isReached: boolean): void {
    // A table says with false or infinity that the search has not been to a cell.
    if (value === false || (isHeapObject(value) && value.kind === 'other' && value.type !== 'undefined'))
      return;
    const { drawing } = this;
    const entry = watch.entries.get(key) ?? { cell: drawing.cellOf(key), count: 0 };
    const group = entry.cell === NONE ? undefined : drawing.group(watch.name);
    if (!group) return;
    entry.count++;
    watch.entries.set(key, entry);
    group.add(entry.cell);
    if (isReached) drawing.reach(entry.cell);
    if (watch.object?.kind !== 'list' && !plainPair(key) && (typeof key === 'string' || isList(key)))
      this.richKeys++;
    if (typeof value === 'number') group.number(entry.cell, value);
    else if (value !== true && !isCollection(value) && drawing.touches(entry.cell, drawing.cellOf(value)))
      group.point(entry.cell, drawing.cellOf(value));
  }

  private remove(watch: WatchedCollection, key: Value): void {
    const entry = watch.entries.get(key);
    if (!entry) return;
    if (--entry.count === 0) watch.entries.delete(key);
    this.drawing.group(watch.name)?.remove(entry.cell);
  }
}

/** Tells whether a collection is a table of directions, such as [(0, 1), (1, 0)]. */
function isOffsets(object: HeapObject): boolean {
  if (object.size < 2 || object.size > 8) return false;
  const items = [...object.items, ...object.entries.keys()];
  const pairs = items.map(
    (item) => plainPair(item) ?? (isHeapObject(item) ? pairAmong(item.items) : undefined),
  );
  const numbers = pairs.flatMap((pair) => (pair ? [pair.first, pair.second] : [Infinity]));
  const hasOrigin = pairs.some((pair) => pair?.first === 0 && pair.second === 0);
  return !hasOrigin && numbers.every((each) => Math.abs(each) <= 2) && numbers.some((each) => each < 0);
}

function pairAmong(items: readonly Value[]): { first: number; second: number } | undefined {
  const [first, second] = items.filter((item) => typeof item === 'number');
  return second === undefined ? items.map(plainPair).find(Boolean) : { first, second };
}
