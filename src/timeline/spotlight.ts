import { type Cell, NONE } from '../maze/grids/grid.ts';
import { SPOTLIGHT } from './board/look.ts';
import type { Replay } from './replay.ts';

const PICKED = 1;
const BESIDE = 2;

/** Lights the cells that the algorithm says its current step is about. */
export class Spotlight {
  /** The walls between the two groups of cells, if there are two. */
  sharedWalls: { cell: Cell; side: number }[] = [];
  strength = 1;
  private lit: (readonly Cell[])[] = [];
  private litStep = NONE;

  constructor(private readonly replay: Replay) {}

  get litCells(): number {
    return this.lit.reduce((sum, cells) => sum + cells.length, 0);
  }

  turnOff(): void {
    for (const cells of this.lit) this.light(cells, 0);
    this.lit = [];
    this.sharedWalls = [];
    this.litStep = NONE;
  }

  turnOn(): void {
    const { replay } = this;
    if (this.litStep === replay.step) return;
    this.turnOff();
    this.litStep = replay.step;
    const focus = replay.record.line >= 0 ? replay.display.focus?.(replay) : undefined;
    if (!focus) return;
    const { cells, beside = [] } = focus;
    this.strength = focus.strength;
    this.lit = [cells, beside];
    this.light(cells, PICKED);
    this.light(beside, BESIDE);
    if (cells.length < beside.length) this.findWalls(cells, BESIDE);
    else this.findWalls(beside, PICKED);
  }

  private light(cells: readonly Cell[], spot: number): void {
    for (const cell of cells) this.replay.board.set(cell, SPOTLIGHT, spot);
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
