import type { Focus } from '../algorithms/common/display.ts';
import { type Cell, NONE } from '../maze/grids/grid.ts';
import { SPOTLIGHT } from './board/look.ts';
import type { Replay } from './replay.ts';

const [PICKED, BESIDE, OTHER] = [1, 2, 3];

/** Flooding more cells than this with light would be slow, and look like a flash. */
const MOST_CELLS_FLOODED = 20_000;

/** Lights the cells that the algorithm says its current step is about. */
export class Spotlight {
  focus: Focus | undefined;
  /** The walls between the first two groups of cells. */
  sharedWalls: { cell: Cell; side: number }[] = [];
  private lit: (readonly Cell[])[] = [];
  private litFor = '';
  /** The lit cells in the order in which a flood reaches them, each with the moves that takes. */
  private wave = new Map<Cell, number>();

  constructor(private readonly replay: Replay) {}

  get litCells(): number {
    return this.lit.reduce((sum, cells) => sum + cells.length, 0);
  }

  turnOff(): void {
    for (const cells of this.lit) this.light(cells, 0);
    [this.lit, this.sharedWalls, this.litFor, this.focus] = [[], [], '', undefined];
    this.wave.clear();
  }

  /** Lights the current step's cells. `flooded` goes from 0 to 1 while the step is being animated. */
  turnOn(flooded: number | undefined): void {
    const { replay } = this;
    const isMoving = flooded !== undefined && replay.maze.cellCount <= 10 * MOST_CELLS_FLOODED;
    const key = `${replay.step} ${isMoving}`;
    if (key !== this.litFor) {
      this.turnOff();
      this.litFor = key;
      this.focus = replay.record.line >= 0 ? replay.display.focus?.(replay.moment, isMoving) : undefined;
      if (this.focus) this.lightAll(this.focus);
    }
    const reach = (flooded ?? 0) * ([...this.wave.values()].pop() ?? 0);
    for (const [cell, moves] of this.wave) if (moves - 0.5 < reach) replay.board.set(cell, SPOTLIGHT, 0);
  }

  private lightAll({ cells, beside = [], others = [], floodsFrom, isSetting }: Focus): void {
    if (floodsFrom && cells.length + beside.length > MOST_CELLS_FLOODED) return;
    this.lit = [cells, beside, ...others.map((other) => other.cells)];
    for (const other of others) this.light(other.cells, OTHER);
    this.light(cells, isSetting ? OTHER : PICKED);
    this.light(beside, BESIDE);
    if (floodsFrom) this.planFlood(floodsFrom);
    else if (cells.length < beside.length) this.findWalls(cells, BESIDE);
    else this.findWalls(beside, PICKED);
  }

  private light(cells: readonly Cell[], spot: number): void {
    for (const cell of cells) this.replay.board.set(cell, SPOTLIGHT, spot);
  }

  private planFlood(sources: readonly Cell[]): void {
    const { replay, wave } = this;
    for (const cell of sources) wave.set(cell, 1);
    for (const [cell, moves] of wave) {
      for (const next of replay.passages(cell))
        if (!wave.has(next) && replay.board.get(next, SPOTLIGHT) !== 0) wave.set(next, moves + 1);
    }
  }

  private findWalls(cells: readonly Cell[], otherSpot: number): void {
    const { maze, board } = this.replay;
    for (const cell of cells) {
      for (let side = 0; side < maze.grid.sideCount; side++) {
        const next = maze.neighbor(cell, side);
        if (next !== NONE && board.get(next, SPOTLIGHT) === otherSpot) this.sharedWalls.push({ cell, side });
      }
    }
  }
}
