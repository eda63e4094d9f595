import type { Cell } from '../maze/grids/grid.ts';
import { fetched, stored } from './declaration.ts';
import type { Layer } from './layer.ts';
import type { Storage } from './storage.ts';

/** A number for each cell; infinity until it is set. */
export class Numbers {
  private readonly layer: Layer;

  constructor(storage: Storage, count = storage.cellCount) {
    this.layer = storage.layer('numbers', 2 * count);
  }

  has(cell: Cell): boolean {
    return this.layer.numbers[cell] !== 0;
  }

  get(cell: Cell): number {
    return fetched(this.layer.numbers[cell]);
  }

  set(cell: Cell, value: number): void {
    this.layer.setNumber(cell, stored(value));
  }
}

/** One number; infinity until it is set. */
export class Variable {
  private readonly numbers: Numbers;

  constructor(storage: Storage) {
    this.numbers = new Numbers(storage, 1);
  }

  get value(): number {
    return this.numbers.get(0);
  }

  set value(value: number) {
    this.numbers.set(0, value);
  }
}
