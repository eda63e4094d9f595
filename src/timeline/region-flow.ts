import type { ContainerView } from '../containers/view.ts';
import type { Cell } from '../maze/grids/grid.ts';
import { TINT } from './board/look.ts';
import type { Replay } from './replay.ts';

/** In a larger maze the flow could not be made out, and would slow the frame. */
const MOST_CELLS = 20_000;
/** How fast a color flows, in widths of a square maze for each second. */
const WIDTHS_PER_SECOND = 1.6;

/**
 * Lets a region's color flow along the passages of the one that it has joined, while joins come too quickly to be
 * animated one by one. For that, the board's tints lag behind the true ones between `lag` and `catchUp`.
 */
export class RegionFlow {
  private shown: Uint8Array | undefined;
  private lagging: (readonly [cell: Cell, trueTint: number])[] = [];
  private movesDue = 0;

  constructor(private readonly replay: Replay) {}

  /** Gives the board its true tints back, which it must have when the replay moves. Returns true if it lacked any. */
  catchUp(): boolean {
    const { lagging } = this;
    for (const [cell, tint] of lagging) this.replay.board.set(cell, TINT, tint);
    this.lagging = [];
    return lagging.length > 0;
  }

  /** Forgets what was shown, so that the next flow begins from the true tints. */
  stop(): void {
    this.shown = undefined;
  }

  /** Shows the tints as far as they have flowed after so many more seconds. */
  lag(seconds: number): void {
    const { board, maze } = this.replay;
    const [sets] = this.replay.drawnAs('tints');
    if (!sets || maze.cellCount > MOST_CELLS) return;
    const truth = new Uint8Array(maze.cellCount).map((_, cell) => board.get(cell, TINT));
    this.shown ??= truth;
    const { shown } = this;
    let stale = this.seed(shown, truth, sets);
    this.movesDue += seconds * WIDTHS_PER_SECOND * Math.sqrt(maze.cellCount);
    for (; this.movesDue >= 1; this.movesDue--) {
      const front = stale.filter(({ cell, ways }) => ways.some((next) => shown[next] === truth[cell]));
      for (const { cell } of front) shown[cell] = truth[cell];
      stale = stale.filter(({ cell }) => shown[cell] !== truth[cell]);
    }
    this.lagging = stale.map(({ cell }) => [cell, truth[cell]]);
    for (const { cell } of stale) board.set(cell, TINT, shown[cell]);
  }

  /** Colors the cells that must not wait: each set's name, which is the spring, and those that were alone. Returns the rest. */
  private seed(shown: Uint8Array, truth: Uint8Array, sets: ContainerView): { cell: Cell; ways: Cell[] }[] {
    const stale = [];
    for (let cell = 0; cell < shown.length; cell++) {
      if (shown[cell] === truth[cell]) continue;
      const ways = this.replay.passages(cell);
      if (sets.find(cell) === cell) shown[cell] = truth[cell];
      else shown[cell] ||= ways.map((next) => shown[next]).find(Boolean) ?? truth[cell];
      if (shown[cell] !== truth[cell]) stale.push({ cell, ways });
    }
    return stale;
  }
}
