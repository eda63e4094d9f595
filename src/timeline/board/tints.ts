import type { ContainerView } from '../../containers/view.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Board } from './board.ts';
import { TINT } from './look.ts';
import { usualTint } from './region-colors.ts';

/** Going through all cells in order is quicker than spreading over more than this share of them. */
const MOST_SPREAD = 1 / 24;
/** Spreading a color over more cells than this would take longer than a frame. */
const MOST_CELLS_SPREAD = 50_000;
/** Looking around a changed cell costs about as much as coloring this many cells. */
const CELLS_PER_CHANGE = 3;

/** A lone cell has no color. A set's color comes from its name, which the larger set keeps in a join. */
const tintOf = (links: Int32Array, name: Cell, chosen: Uint8Array | undefined): number =>
  links[name] === 0 ? 0 : (chosen?.[name] ?? usualTint(name));

/** Colors disjoint sets, each of which must be connected in the grid. */
export class Tints {
  /** How many joins there were at the last `update`. */
  private joins = 0;
  /** A sweep goes round and round the cells until it has passed them all since the sets last changed. */
  private cellsToSweep = 0;
  private nextToSweep = 0;
  private chosen: Uint8Array | undefined;

  constructor(
    private readonly board: Board,
    private readonly maze: Maze,
    private readonly sets: ContainerView,
  ) {}

  /** Switches to a table that gives the tint for each set's name. */
  use(chosen: Uint8Array): void {
    this.chosen = chosen;
    this.cellsToSweep = this.maze.cellCount;
  }

  /**
   * Repaints after the sets may have changed. Small changes are painted at once, and large ones are left to
   * `sweep`.
   */
  update(): void {
    const links = this.sets.copyOf('links');
    if (!links || links.position === this.joins) return;
    const [first, end] = [Math.min(this.joins, links.position), Math.max(this.joins, links.position)];
    this.joins = links.position;
    const budget =
      Math.min(MOST_SPREAD * this.maze.cellCount, MOST_CELLS_SPREAD) - CELLS_PER_CHANGE * (end - first);
    if (this.cellsToSweep > 0 || budget < 0 || !this.paintAround(links.placesBetween(first, end), budget))
      this.cellsToSweep = this.maze.cellCount;
  }

  /** Colors at most this many cells, and returns true if none is left. */
  sweep(mostCells: number): boolean {
    const { cellCount } = this.maze;
    if (this.cellsToSweep === 0) return true;
    const first = this.nextToSweep;
    const end = Math.min(first + mostCells, cellCount);
    paintSpan(this.board, this.sets.words('links'), this.chosen, first, end);
    this.nextToSweep = end % cellCount;
    this.cellsToSweep = Math.max(0, this.cellsToSweep - (end - first));
    return mostCells > end - first ? this.sweep(mostCells - (end - first)) : this.cellsToSweep === 0;
  }

  /**
   * Recolors the sets of cells that were absorbed or set free. Returns false if that takes more cells than
   * the budget.
   */
  private paintAround(changed: Int32Array, budget: number): boolean {
    const { board, maze, sets } = this;
    let left = budget;
    for (const cell of changed) {
      left -= this.spread(cell, left);
      if (left < 0) return false;
      // Undoing a join can also leave the other cell alone again.
      for (const next of maze.neighbors(cell)) if (sets.sizeOf(next) === 1) board.set(next, TINT, 0);
    }
    return true;
  }

  /** Gives a cell its set's color, and so on through the set while cells lack it. Returns how many it colored. */
  private spread(first: Cell, budget: number): number {
    const { board, maze, sets } = this;
    const name = sets.find(first);
    const tint = tintOf(sets.words('links'), name, this.chosen);
    const cells = [first];
    board.set(first, TINT, tint);
    for (let i = 0; i < cells.length && i <= budget; i++) {
      for (let side = 0; side < maze.grid.sideCount; side++) {
        const next = maze.neighbor(cells[i], side);
        if (next === NONE || board.get(next, TINT) === tint || sets.find(next) !== name) continue;
        board.set(next, TINT, tint);
        cells.push(next);
      }
    }
    return cells.length;
  }
}

function paintSpan(
  board: Board,
  links: Int32Array,
  chosen: Uint8Array | undefined,
  first: Cell,
  end: Cell,
): void {
  const { looks } = board;
  const { mask, shift } = TINT;
  for (let cell = first; cell < end; cell++) {
    // The span's earlier cells have the right color already, so the climb can stop at one of them.
    let above = cell;
    while ((above >= cell || above < first) && links[above] < 0) above = ~links[above];
    const isPainted = above < cell && above >= first;
    const tint = isPainted ? looks[above] & mask : tintOf(links, above, chosen) << shift;
    looks[cell] = (looks[cell] & ~mask) | tint;
  }
  board.noteChange(first, end);
}
