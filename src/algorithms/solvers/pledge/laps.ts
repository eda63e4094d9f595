import type { Cell } from '../../../maze/grids/grid.ts';

/** Tells when a Pledge walker will go round for ever. A walker in a real maze cannot know, and never stops. */
export class Laps {
  private readonly freeAt = new Set<Cell>();
  /** Where the walker came by its first move along the present wall, and its count when it last came there the same way. */
  private mark: { readonly cell: Cell; turns: number } | undefined;

  /** Call this with each move's cell, and the count of turns after it. */
  isStuck(cell: Cell, turns: number): boolean {
    if (turns === 0) {
      this.mark = undefined;
      return this.freeAt.size === this.freeAt.add(cell).size;
    }
    const { mark } = this;
    this.mark ??= { cell, turns };
    if (mark?.cell !== cell || (turns - mark.turns) % 4 !== 0) return false;
    // A whole lap has not brought the count to 0, and the next would begin no nearer to it.
    if (turns >= mark.turns) return true;
    mark.turns = turns;
    return false;
  }
}
