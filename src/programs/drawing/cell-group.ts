import { CellSet } from '../../containers/cell-set.ts';
import type { Containers } from '../../containers/containers.ts';
import { Numbers } from '../../containers/numbers.ts';
import { Tree } from '../../containers/tree.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';

/** A program's variable as the picture shows it. `containerOf` gives the names of its containers. */
export interface Drawn {
  readonly name: string;
  /** The variable's name as the program spells it. */
  readonly label: string;
  readonly isPosition: boolean;
  readonly hasNumbers: boolean;
  readonly hasParents: boolean;
  /** True for the list that the search takes its next cell from. */
  readonly isFrontier?: boolean;
  /** The most cells that the variable has held. */
  readonly peak: number;
}

const POSITION = '@';

/** A position's group is apart from any collection of the same name. */
export const positionName = (label: string): string => POSITION + label;

export const containerOf = (name: string, part: 'cells' | 'numbers' | 'parents'): string => `${part} ${name}`;

/**
 * The cells that one name holds. A group makes its containers when they are first needed, and changes them
 * once a step.
 */
export class CellGroup {
  peak = 0;
  private readonly counts = new Map<Cell, number>();
  private readonly unsettled = new Set<Cell>();
  private set: CellSet | undefined;
  private numbers: Numbers | undefined;
  private tree: Tree | undefined;
  private hasChanged = false;

  constructor(
    readonly name: string,
    private readonly make: Containers,
  ) {}

  /** The group's cells, in the order in which they came. */
  get cells(): Cell[] {
    return [...this.counts.keys()];
  }

  get size(): number {
    return this.counts.size;
  }

  get drawn(): Drawn {
    const { name, peak, numbers, tree } = this;
    const isPosition = name.startsWith(POSITION);
    const label = isPosition ? name.slice(POSITION.length) : name;
    return {
      name,
      label,
      peak,
      isPosition,
      hasNumbers: numbers !== undefined,
      hasParents: tree !== undefined,
    };
  }

  add(cell: Cell): void {
    this.counts.set(cell, (this.counts.get(cell) ?? 0) + 1);
    this.unsettled.add(cell);
  }

  remove(cell: Cell): void {
    const count = this.counts.get(cell) ?? 0;
    if (count > 1) this.counts.set(cell, count - 1);
    else this.counts.delete(cell);
    this.unsettled.add(cell);
  }

  clear(): void {
    for (const cell of this.counts.keys()) this.unsettled.add(cell);
    this.counts.clear();
  }

  number(cell: Cell, value: number): void {
    this.numbers ??= this.make.one(containerOf(this.name, 'numbers'), Numbers);
    this.hasChanged ||= this.numbers.numberAt(cell) !== value;
    this.numbers.set(cell, value);
  }

  /** A cell's number; infinite if it has none. */
  numberOf(cell: Cell): number {
    return this.numbers?.numberAt(cell) ?? Number.POSITIVE_INFINITY;
  }

  parentOf(cell: Cell): Cell {
    return this.tree?.parentOf(cell) ?? NONE;
  }

  point(cell: Cell, parent: Cell): void {
    this.tree ??= this.make.one(containerOf(this.name, 'parents'), Tree);
    this.hasChanged ||= this.tree.parentOf(cell) !== parent;
    this.tree.point(cell, parent);
  }

  /** Writes a step's changes to the containers at the end of that step. Returns true if the picture has changed. */
  settle(): boolean {
    let { hasChanged } = this;
    for (const cell of this.unsettled) {
      this.set ??= this.make.one(containerOf(this.name, 'cells'), CellSet);
      if (this.set.has(cell) === this.counts.has(cell)) continue;
      hasChanged = true;
      if (this.counts.has(cell)) this.set.add(cell);
      else {
        this.set.delete(cell);
        this.numbers?.set(cell, Number.POSITIVE_INFINITY);
        this.tree?.point(cell, NONE);
      }
    }
    this.unsettled.clear();
    this.hasChanged = false;
    this.peak = Math.max(this.peak, this.counts.size);
    return hasChanged;
  }
}
