import type { ReadonlySignal } from '@preact/signals';
import type { Cell } from '../../maze/grids/grid.ts';

/** Ties a list to the picture, so that pointing at a cell in either marks it in the other. */
export interface Pointing {
  /** The cell under the pointer in the picture. */
  readonly hovered: ReadonlySignal<Cell | undefined>;
  /** Outlines cells in the picture. An empty list ends that. */
  point(cells: readonly Cell[]): void;
  choose(cell: Cell): void;
}
