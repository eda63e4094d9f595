import type { Point } from '../../maze/grids/grid.ts';
import type { Machine } from '../memory/machine.ts';
import {
  HeapObject,
  isHeapObject,
  isInteger,
  isList,
  type Observer,
  type Value,
  type Variable,
} from '../memory/values.ts';
import { Accesses } from './accesses.ts';
import { blankOf, type Symbols, symbolOf, symbolsOf } from './grids.ts';
import { NamedValues } from './named-values.ts';
import { isCollection, isSmall, type Pair, pairsIn } from './pairs.ts';

/** These limits leave enough evidence for each grid to settle how it is read. */
const MOST_SIGHTINGS = 200_000;
const MOST_VOTES = 4000;
const MOST_GRIDS = 200;
/** A class with more objects than this is taken for a class of nodes, and not of solvers. */
const MOST_HOLDERS = 3;

/** How strongly a pair's being somewhere suggests that the program has stood on it. */
export const WEIGHTS = { bound: 0.3, listed: 1, kept: 3 };

export interface Sighting extends Pair {
  readonly step: number;
  readonly weight: number;
}

/** What a program did with one grid. */
export interface GridUse {
  readonly id: number;
  name: string;
  /** The grid's symbols as they were when the program first read it. */
  symbols: Symbols;
  /**
   * The symbol that filled the grid at that first read, if it was blank. `symbols` are then the first that
   * were written.
   */
  blank: string | undefined;
  reads: number;
  firstRead: number;
  lastRead: number;
  readonly boundAt: number[];
  readonly read: Set<number>;
  /** The lines of the source that read the grid. */
  readonly lines: Set<number>;
  /** The first thing that was written to each cell once the grid had been read. */
  readonly written: Map<number, { readonly step: number; readonly line: number; readonly symbol: string }>;
  /** The first step at which each "row,column" was indexed with a negative number. */
  readonly wrapped: Map<
    string,
    { readonly step: number; readonly line: number; readonly isWrite: boolean; readonly at: Point }
  >;
  lastWrite?: readonly [cell: number, before: string];
}

/** How often two integer variables were the indexes into a grid, of how often they might have been. */
export interface Votes {
  rowFirst: number;
  columnFirst: number;
  chances: number;
}

export const unusedGrid = (id: number, name: string, symbols: Symbols, step: number): GridUse => ({
  ...{ id, name, symbols, blank: blankOf(symbols), reads: 0, firstRead: step, lastRead: step },
  ...{ boundAt: [step], read: new Set(), lines: new Set(), written: new Map(), wrapped: new Map() },
});

const formOfIntegers = (first: Variable, second: Variable): string => `#${first.id},${second.id}`;

/** The first pass over a run: it gathers what is needed to tell which grid is the maze, and which values are cells. */
export class Survey implements Observer {
  readonly grids = new Map<HeapObject, GridUse>();
  readonly sightings: Sighting[] = [];
  readonly votes = new Map<string, Votes>();
  readonly accesses = new Accesses();
  readonly named = new NamedValues();
  /** All that the program has printed. */
  output = '';
  /** The ids of the parameters that change from one call of a recursion to the next, as its cell does and its goal does not. */
  readonly walking = new Set<number>();
  /** The ids of the objects that change after they are made. */
  readonly changed = new Set<number>();
  /** True once any of the program's functions has run. */
  hasCalled = false;
  private readonly rows = new Map<HeapObject, { use: GridUse; row: number }>();
  private readonly texts = new Map<string, HeapObject>();
  private readonly seen = new Set<string>();
  private readonly noGrids = new Map<HeapObject, number>();
  private readonly left = { sightings: MOST_SIGHTINGS, votes: MOST_VOTES };

  constructor(
    private readonly machine: Machine,
    private readonly isByLine: boolean,
  ) {}

  /** True if the program calls its coordinates x and y, and not row and column. */
  get speaksOfX(): boolean {
    const has = (pattern: RegExp): boolean => this.machine.variables.some(({ name }) => pattern.test(name));
    return has(/^x$/) && !has(/^(r|row)$/);
  }

  /** The families of objects that hold a program's state, as a solver does. */
  holders(): Set<string> {
    const counts = new Map<string, number>();
    for (const { kind, family } of this.machine.objects.values())
      if (kind === 'object') counts.set(family, (counts.get(family) ?? 0) + 1);
    const holders = [...this.machine.objects.values()].filter(
      (object) =>
        (counts.get(object.family) ?? Infinity) <= MOST_HOLDERS &&
        [...object.entries.values()].some(isCollection),
    );
    return new Set(holders.map(({ family }) => family));
  }

  bound(variable: Variable, value: Value, previous: Variable | undefined): void {
    this.meet(typeof value === 'string' ? this.linesOf(value) : value, variable.name);
    this.named.note(value, variable.name);
    this.hasCalled ||= variable.scope > 0;
    const outer = variable.isParameter ? this.machine.valueOf(variable, 1) : undefined;
    if (outer !== undefined) this.noteRecursion(variable, value, outer, previous);
    const first = previous && this.machine.valueOf(previous);
    if (previous && isInteger(first) && isInteger(value))
      this.sight(
        [{ form: formOfIntegers(previous, variable), first, second: value, slot: '' }],
        WEIGHTS.bound,
      );
    else if (!isCollection(value)) this.sightIn(value, WEIGHTS.bound);
    else if (value.entries.size === 1)
      for (const key of value.entries.keys()) this.sightIn(key, WEIGHTS.kept);
    else if (!this.grids.has(value)) for (const item of value.last(3)) this.sightIn(item, WEIGHTS.listed);
  }

  printed(text: string): void {
    this.output += text;
  }

  called(): void {
    this.hasCalled = true;
  }

  compared(_: number, left: Value, right: Value): void {
    for (const value of [left, right]) if (!isCollection(value)) this.sightIn(value, WEIGHTS.bound);
  }

  spliced(list: HeapObject, at: number, removed: readonly Value[], added: readonly Value[]): void {
    this.changed.add(list.id);
    const place = this.rows.get(list);
    if (!place) for (const item of added) this.sightIn(item, WEIGHTS.listed);
    if (!place || added.length !== 1 || removed.length !== 1) return;
    const { use, row } = place;
    const cell = row * use.symbols.width + at;
    const { step, frame } = this.machine;
    // A line that writes several cells before the first read is building the maze.
    use.lastWrite = this.accesses.wanders(frame.line) ? undefined : [cell, symbolOf(removed[0])];
    if (use.reads > 0 && !use.written.has(cell))
      use.written.set(cell, { step, line: frame.line, symbol: symbolOf(added[0]) });
    if (use.blank !== undefined && use.symbols.cells[cell] === use.blank)
      use.symbols.cells[cell] = symbolOf(added[0]);
  }

  keyed(object: HeapObject, key: Value, _: Value | undefined, after: Value | undefined): void {
    this.changed.add(object.id);
    if (after === undefined) return;
    if (typeof key === 'string' && object.kind === 'object') {
      this.meet(after, key);
      this.named.note(after, key);
    }
    if (after !== false && !(isHeapObject(after) && after.kind === 'other')) this.sightIn(key, WEIGHTS.kept);
  }

  probed(grid: HeapObject, row: number, column: number, isWrite: boolean): void {
    const {
      step,
      frame: { line },
    } = this.machine;
    this.accesses.note(line, row, column);
    const use = this.grids.get(grid) ?? this.meet(grid, '');
    if (!use) return;
    use.name ||= this.machine.nameOf(grid);
    if (!isWrite) {
      const hasGrown =
        grid.size > use.symbols.height + 1 || (row === use.symbols.height && symbolsOf(grid)?.height !== row);
      if (use.reads === 0 || hasGrown) this.begin(use, grid, row, column);
      use.reads++;
      use.lines.add(line);
      use.lastRead = step;
    }
    const { width, height } = use.symbols;
    const key = `${row},${column}`;
    if (row < 0 || column < 0) {
      const known = use.wrapped.get(key);
      if (!known || (isWrite && !known.isWrite))
        use.wrapped.set(key, { step, line, isWrite, at: { x: column, y: row } });
    } else if (row < height && column < width) use.read.add(row * width + column);
    if (row !== column && this.left.votes-- > 0) this.vote(row, column);
  }

  /** A recursion may be called on a wall, but goes on only from a cell that it can stand on. */
  private noteRecursion(
    variable: Variable,
    value: Value,
    outer: Value,
    previous: Variable | undefined,
  ): void {
    if (outer !== value) this.walking.add(variable.id);
    const first = previous && this.machine.valueOf(previous, 1);
    if (previous && isInteger(first) && isInteger(outer))
      this.sight(
        [{ form: formOfIntegers(previous, variable), first, second: outer, slot: '' }],
        WEIGHTS.kept,
      );
    else if (outer !== value && !isCollection(outer)) this.sightIn(outer, WEIGHTS.kept);
  }

  private meet(value: Value, name: string): GridUse | undefined {
    if (isHeapObject(value) && value.kind === 'object' && value.size < 20)
      for (const [key, field] of value.entries) if (isList(field)) this.meet(field, String(key));
    if (!isList(value) || value.size < 2) return undefined;
    const known = this.grids.get(value);
    if (known) {
      known.name ||= name;
      if (known.boundAt.length < 1000) known.boundAt.push(this.machine.step);
      return known;
    }
    // A list that keeps growing is looked at again only as it doubles, or while it is small.
    const refusedAt = this.noGrids.get(value) ?? 0;
    const isDue = value.size < 40 ? value.size !== refusedAt : value.size >= 2 * refusedAt;
    const symbols = isDue && this.grids.size < MOST_GRIDS ? symbolsOf(value) : undefined;
    if (isDue && !symbols) this.noGrids.set(value, value.size);
    if (!symbols || (value.items.some((row) => isList(row) && row.type === 'tuple') && symbols.width <= 3))
      return undefined;
    const use = unusedGrid(value.id, name, symbols, this.machine.step);
    this.grids.set(value, use);
    this.noteRows(use, value);
    return use;
  }

  /** A maze may be text that the script takes apart in some way of its own. */
  private linesOf(text: string): Value {
    if (!text.includes('\n') || this.texts.size >= MOST_GRIDS) return text;
    const items = text.replace(/^\s*\n|\n\s*$/g, '').split('\n');
    if (!this.texts.has(text))
      this.texts.set(text, Object.assign(new HeapObject(-1), { kind: 'list', items }));
    return this.texts.get(text) ?? text;
  }

  private noteRows(use: GridUse, grid: HeapObject): void {
    for (const [row, each] of grid.items.entries()) if (isHeapObject(each)) this.rows.set(each, { use, row });
  }

  /** Notes a grid's first read. Earlier writes were the making of the grid, except for a mark on the start. */
  private begin(use: GridUse, grid: HeapObject, row: number, column: number): void {
    use.symbols = symbolsOf(grid) ?? use.symbols;
    const { width, cells } = use.symbols;
    const [cell, before] = use.lastWrite ?? [];
    if (
      cell !== undefined &&
      Math.abs(Math.floor(cell / width) - row) + Math.abs((cell % width) - column) === 1
    )
      cells[cell] = before;
    use.blank = blankOf(use.symbols);
    use.firstRead = this.machine.step;
    use.read.clear();
    this.noteRows(use, grid);
    this.seen.clear();
    Object.assign(this.left, { sightings: MOST_SIGHTINGS, votes: MOST_VOTES });
  }

  private vote(row: number, column: number): void {
    const values = [...this.machine.frame.values];
    for (let at = 1; at < values.length; at++) {
      const [[a, first], [b, second]] = [values[at - 1], values[at]];
      if (!isInteger(first) || !isInteger(second)) continue;
      const votes = this.votes.get(formOfIntegers(a, b)) ?? { rowFirst: 0, columnFirst: 0, chances: 0 };
      this.votes.set(formOfIntegers(a, b), votes);
      votes.chances++;
      if (isSmall({ form: '', slot: '', first, second })) continue;
      if (first === row && second === column) votes.rowFirst++;
      if (first === column && second === row) votes.columnFirst++;
    }
  }

  private sightIn(value: Value, weight: number): void {
    if (this.left.sightings > 0 && typeof value !== 'number') this.sight(pairsIn(value), weight);
  }

  private sight(pairs: readonly Pair[], weight: number): void {
    for (const pair of this.left.sightings > 0 ? pairs : []) {
      // In a script that may generate, a cell counts anew on each line, so that a search is seen after the carving.
      const key = `${pair.form} ${pair.slot} ${pair.first} ${pair.second} ${weight} ${this.isByLine && this.machine.frame.line}`;
      if (this.left.sightings-- <= 0 || this.seen.has(key)) continue;
      this.seen.add(key);
      this.sightings.push({ ...pair, weight, step: this.machine.step });
    }
  }
}
