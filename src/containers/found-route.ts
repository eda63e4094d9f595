import type { Cell } from '../maze/grids/grid.ts';
import { Count } from './count.ts';
import type { Layer } from './layer.ts';
import type { Storage } from './storage.ts';

/** The route that a search has found. It is only there to be shown, and so is far lighter than a stack. */
export class FoundRoute {
  static readonly kind = 'stack';
  private readonly end: Count;
  private readonly slots: Layer | undefined;

  constructor(storage: Storage) {
    this.end = new Count(storage, 'end');
    this.slots = storage.layerToShow('slots', 0);
  }

  show(path: readonly Cell[]): void {
    this.slots?.reach(path.length);
    for (let slot = 0; this.slots && slot < path.length; slot++) this.slots.setFresh(slot, path[slot]);
    this.end.set(path.length);
  }
}
