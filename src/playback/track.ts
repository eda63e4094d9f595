import type { Display } from '../algorithms/display.ts';
import type { Maze } from '../maze/maze.ts';
import { Board } from './board.ts';
import type { StepRecord } from './chunk.ts';
import { type Totals, Trace } from './trace.ts';

/** One algorithm's trace, and a board that moves along it. */
export class Track {
  readonly trace = new Trace();
  readonly board: Board;
  /** The step that the board shows. */
  step = 0;

  constructor(
    /** The maze as it was before the first step. */
    readonly maze: Maze,
    /** How many of its cells are not masked out. */
    readonly cells: number,
    readonly display: Display,
    looks: Uint32Array,
  ) {
    this.board = new Board(looks, maze.cellCount);
  }

  get record(): StepRecord | undefined {
    return this.trace.record(this.step);
  }

  get totals(): Totals {
    return this.trace.totals(this.step);
  }

  /** Moves the board toward a step for as long as there is time. True once it is there. */
  seek(step: number, hasTime: () => boolean = () => true): boolean {
    const target = Math.min(Math.max(step, 0), this.trace.length);
    while (this.step !== target) {
      this.step = this.trace.advance(this.board, this.step, target);
      if (!hasTime()) break;
    }
    return this.step === target;
  }
}
