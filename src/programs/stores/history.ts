import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { type HeapObject, isHeapObject, type Observer, type Value } from '../memory/values.ts';
import type { Store } from './store.ts';
import type { Table } from './tables.ts';

export interface StateChange {
  readonly step: number;
  readonly cell: Cell;
  readonly state: number;
}

/** Follows a store through a run: the state that each cell has first, and each change to it. */
export class History implements Observer {
  readonly first: (number | undefined)[];
  readonly changes: StateChange[] = [];
  readonly contents: (Value | undefined)[][];
  private readonly states: (number | undefined)[] = [];
  /** The cell that each object is, or is a field of. */
  private readonly owners = new Map<number, Cell>();
  private readonly unsettled = new Set<Cell>();

  constructor(readonly store: Store) {
    this.first = new Array(store.width * store.height).fill(undefined);
    this.contents = store.tables.map(() => []);
    const [{ values }] = store.tables;
    const objects = values.flatMap((value, cell) => (isHeapObject(value) ? [{ value, cell }] : []));
    for (const { value, cell } of objects)
      for (const field of value.entries.values()) if (isHeapObject(field)) this.owners.set(field.id, cell);
    for (const { value, cell } of objects) this.owners.set(value.id, cell);
  }

  described(object: HeapObject): void {
    const [{ id, layout }] = this.store.tables;
    // A cell that a collection leaves out has a state too.
    if (object.id === id && (layout === 'members' || layout === 'keyed'))
      for (const cell of this.first.keys()) this.unsettled.add(cell);
    if (object.isCopy && object.id !== id && layout !== 'rows') return;
    if (this.holdsCells(object)) {
      this.spliced(object, 0, [], object.items);
      for (const [key, value] of object.entries) this.keyed(object, key, undefined, value);
    }
    this.touch(object);
  }

  spliced(list: HeapObject, at: number, removed: readonly Value[], added: readonly Value[]): void {
    for (const [which, table] of this.store.tables.entries()) {
      const isMembers = table.layout === 'members';
      for (const item of isMembers ? removed : [])
        this.set(which, table, table.cellAt(list, item), undefined);
      for (const [i, item] of added.entries())
        this.set(which, table, table.cellAt(list, isMembers ? item : at + i), item);
    }
    this.touch(list);
  }

  keyed(object: HeapObject, key: Value, _: Value | undefined, after: Value | undefined): void {
    for (const [which, table] of this.store.tables.entries())
      this.set(which, table, table.cellAt(object, key), after);
    this.touch(object);
  }

  /** Notes the states at the end of a step. */
  settle(step: number): void {
    for (const cell of this.unsettled) {
      const state = this.store.stateOf(cell, this.contents);
      if (state === undefined || state === this.states[cell]) continue;
      if (this.first[cell] === undefined) this.first[cell] = state;
      else this.changes.push({ step, cell, state });
      this.states[cell] = state;
    }
    this.unsettled.clear();
  }

  private holdsCells(object: HeapObject): boolean {
    return this.store.tables.some(
      (table) => table.id === object.id || (table.layout === 'rows' && table.cellAt(object, 0) !== NONE),
    );
  }

  private touch({ id }: HeapObject): void {
    const cell = this.owners.get(id);
    if (cell !== undefined && id >= 0) this.unsettled.add(cell);
  }

  private set(which: number, { width }: Table, cell: Cell, value: Value | undefined): void {
    if (cell === NONE) return;
    this.contents[which][cell] = value;
    // A table of walls may be a little larger than the maze.
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (x < this.store.width && y < this.store.height) this.unsettled.add(y * this.store.width + x);
  }
}
