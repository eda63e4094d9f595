import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { blankOf, cellsOfRow, type Symbols, symbolOf, symbolsOf } from '../cells/grids.ts';
import { type HeapObject, isHeapObject, type Observer, type Value, type Variable } from '../memory/values.ts';
import type { Drawn } from './cell-group.ts';
import type { DrawingState } from './drawing-state.ts';

/** A grid with more kinds of mark than this holds numbers or parents. */
const MOST_KINDS = 3;

interface Marked {
  readonly name: string;
  grid: HeapObject | undefined;
  /** What each cell holds when it has no mark. */
  plain: (string | undefined)[];
  readonly marks: Map<Cell, string>;
  readonly kinds: Set<string>;
}

const nameOfKind = ({ name }: Marked, symbol: string): string => `${name} = ${symbol}`;

/** Draws what a program writes into its maze, or into another grid of that size. */
export class GridMarks implements Observer {
  /** The name of a grid whose rows are all one list, as `[[0] * 5] * 4` makes. It is not drawn. */
  sharesRows: string | undefined;
  private readonly byName = new Map<string, Marked>();
  private readonly byGrid = new Map<HeapObject, Marked>();
  private readonly rows = new Map<HeapObject, { marked: Marked; y: number }>();

  /** `own` is a script's maze: its id, its name and its symbols. */
  constructor(
    private readonly drawing: DrawingState,
    private readonly own?: {
      id: number;
      name: string;
      cells: readonly (string | undefined)[];
      from: number;
      blank: string | undefined;
      /** The maze is kept in a store, whose changes are cuts until `from`, and whose own values are no symbols. */
      isKept: boolean;
    },
  ) {}

  isGrid(object: HeapObject): boolean {
    const { x: width, y: height } = this.drawing.placeOf(this.drawing.maze.height, this.drawing.maze.width);
    const row =
      !object.isCopy && (object.size === height || object.size === height + 1)
        ? object.items[height - 1]
        : null;
    return (
      (object.id >= 0 && object.id === this.own?.id) ||
      (isHeapObject(row) &&
        row.size === width &&
        (width > 2 || !Number.isInteger(row.items[0])) &&
        row.type !== 'tuple')
    );
  }

  /** Tells whether a group is better left out of the picture, since other groups show the same marks. */
  isRedundant({ name }: Drawn): boolean {
    return [...this.byName.values()].some((marked) => {
      const isByKind = marked.kinds.size > 1 && marked.kinds.size <= MOST_KINDS;
      return isByKind ? name === marked.name : name.startsWith(nameOfKind(marked, ''));
    });
  }

  /** Lists each kind of mark, with the cells that have it now, oldest first. */
  kinds(): { name: string; cells: Cell[] }[] {
    return [...this.byName.values()].flatMap((marked) =>
      [...marked.kinds].map((kind) => ({
        name: marked.kinds.size > 1 ? nameOfKind(marked, kind) : marked.name,
        cells: [...marked.marks].flatMap(([cell, symbol]) => (symbol === kind ? [cell] : [])),
      })),
    );
  }

  bound({ name }: Variable, value: Value): void {
    if (isHeapObject(value)) this.meet(value, name);
  }

  probed(grid: HeapObject): void {
    // A grid that was put together by appending has only now its full size.
    if (!this.byGrid.has(grid) && this.isGrid(grid)) this.meet(grid, this.drawing.machine.nameOf(grid));
  }

  spliced(list: HeapObject, at: number, _: readonly Value[], added: readonly Value[]): void {
    const row = this.rows.get(list);
    if (row)
      for (const [i, value] of added.entries()) {
        const cell = this.drawing.cellAt(this.drawing.placeOf(row.y, at + i));
        // What a sweep writes is the grid's filling, and no mark.
        if (cell !== NONE && this.drawing.isSweeping && !row.marked.marks.has(cell))
          row.marked.plain[cell] = symbolOf(value);
        this.mark(row.marked, at + i, row.y, value);
      }
    const marked = this.byGrid.get(list);
    if (marked) for (const [i, each] of added.entries()) this.watchRow(marked, each, at + i);
  }

  private meet(grid: HeapObject, given: string): void {
    if (this.byGrid.has(grid) || !this.isGrid(grid)) return;
    const own = grid.id === this.own?.id ? this.own : undefined;
    const symbols = own && this.drawing.machine.step < own.from ? undefined : symbolsOf(grid);
    if (!symbols || (own?.isKept && this.drawing.maze.kind === 'walls')) return;
    const name = own?.name ?? given;
    if (!own && grid.items.every((row) => row === grid.items[0])) {
      this.sharesRows ??= name;
      return;
    }
    const blank = blankOf(symbols);
    const marked = this.byName.get(name) ?? { name, grid, plain: [], marks: new Map(), kinds: new Set() };
    for (const cell of marked.marks.keys()) this.unmark(marked, cell);
    if (marked.grid) this.byGrid.delete(marked.grid);
    Object.assign(marked, {
      grid,
      plain: own && !own.isKept ? own.cells.slice() : this.byCell(symbols, own ? undefined : blank),
    });
    this.byName.set(name, marked);
    this.byGrid.set(grid, marked);
    for (const [y, row] of grid.items.entries()) this.watchRow(marked, row, y);
  }

  /** A grid's symbols in the order of the maze's cells, or `blank` for them all. */
  private byCell({ width, cells }: Symbols, blank: string | undefined): (string | undefined)[] {
    const { drawing } = this;
    const plain: (string | undefined)[] = [];
    for (const [at, symbol] of cells.entries())
      plain[drawing.cellAt(drawing.placeOf(Math.floor(at / width), at % width))] = blank ?? symbol;
    return plain;
  }

  private watchRow(marked: Marked, row: Value, y: number): void {
    if (isHeapObject(row)) this.rows.set(row, { marked, y });
    for (const [x, value] of cellsOfRow(row).entries()) this.mark(marked, x, y, value);
  }

  private mark(marked: Marked, x: number, y: number, value: Value): void {
    const { drawing } = this;
    const cell = drawing.cellAt(drawing.placeOf(y, x));
    const symbol = symbolOf(value);
    if (cell === NONE || marked.marks.get(cell) === symbol) return;
    this.unmark(marked, cell);
    if (symbol === marked.plain[cell] || [symbol, marked.plain[cell]].sort().join() === '0,false') return;
    // In a maze that the script carves, this is rock that has yet to go.
    const isRock = marked.grid?.id === this.own?.id && symbol === this.own?.blank;
    if (isRock && !drawing.maze.isFloor(cell)) return;
    marked.marks.set(cell, symbol);
    if (!isRock) drawing.reach(cell);
    const group = drawing.group(marked.name);
    group?.add(cell);
    if (marked.kinds.size <= MOST_KINDS) marked.kinds.add(symbol);
    if (marked.kinds.has(symbol)) drawing.group(nameOfKind(marked, symbol))?.add(cell);
    if (typeof value === 'number') group?.number(cell, value);
    else if (drawing.touches(cell, drawing.cellOf(value))) group?.point(cell, drawing.cellOf(value));
  }

  private unmark(marked: Marked, cell: Cell): void {
    const symbol = marked.marks.get(cell);
    if (symbol === undefined) return;
    marked.marks.delete(cell);
    this.drawing.group(marked.name)?.remove(cell);
    if (marked.kinds.has(symbol)) this.drawing.group(nameOfKind(marked, symbol))?.remove(cell);
  }

  /** Tells whether a group's numbers only tell a few kinds of mark apart, and so are not worth writing in the cells. */
  hasOnlyKinds(name: string): boolean {
    return (this.byName.get(name)?.kinds.size ?? Infinity) <= MOST_KINDS;
  }
}
