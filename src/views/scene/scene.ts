import type { StepRecord } from '../../algorithms/display.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze, Opening } from '../../maze/maze.ts';
import { Board, type Cells } from '../../timeline/board/board.ts';
import { plainLooks } from '../../timeline/board/look.ts';
import type { Replay } from '../../timeline/replay.ts';
import type { Ink } from './ink.ts';

/** The move from the picture before to this one, while it is under way. */
export interface Motion {
  /** From 0 to 1. */
  readonly progress: number;
  readonly isForward: boolean;
  readonly routeBefore: Cells;
  readonly walkerBefore: Cell | undefined;
}

/** One maze to draw. The renderer reads it and changes nothing. */
export interface Scene {
  readonly maze: Maze;
  readonly board: Board;
  /** Whether the start and the goals are known yet. */
  readonly showsEnds: boolean;
  /** Lines between blocks too, to aim by. */
  readonly showsGrid?: boolean;
  /** A generator's last walk is left on the board, but is no part of the maze. */
  readonly hidesRoute?: boolean;
  /** The algorithm at work; absent when none is. */
  readonly run?: Pick<Replay, 'display' | 'drawnAs' | 'problem'>;
  /** The current step, if it should be pointed out. */
  readonly record?: StepRecord;
  readonly walker?: Cell;
  readonly motion?: Motion;
  /** How strongly the board's spotlight shines, from 0 to 1. */
  readonly spotlight?: number;
  readonly sharedWalls?: readonly Opening[];
  /** From 0 to 1: how far the generator's colors have faded to a plain floor. */
  readonly settled?: number;
  /** The number to write in a cell. */
  readonly valueIn?: (cell: Cell) => string | undefined;
  readonly hovered?: Cell;
  /** Anything else that a mode draws. */
  readonly decorate?: (ink: Ink) => void;
}

/** Just a maze, with nothing going on in it. */
export function plainScene(maze: Maze): Scene {
  return { maze, board: new Board(plainLooks(maze), maze.cellCount), showsEnds: true };
}
