import type { Choice, Focus, StepRecord } from '../../algorithms/common/display.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze, Opening } from '../../maze/maze.ts';
import { Board, type Cells } from '../../timeline/board/board.ts';
import { plainLooks } from '../../timeline/board/look.ts';
import type { Replay } from '../../timeline/replay.ts';
import type { Ink } from './ink.ts';

/** The move from the picture before to this one, while it is under way. */
export interface Motion {
  /** From 0 to 1: how far the step has been carried out. It stays at 0 while the candidates are shown. */
  readonly progress: number;
  /** From 0 to 1, over the whole of the motion. */
  readonly time: number;
  readonly isForward: boolean;
  readonly routeBefore: Cells;
  readonly walkerBefore: Cell | undefined;
}

/** Why a step went as it did. It is worked out only at speeds where it can be taken in. */
export interface Reasons {
  readonly choice?: Choice;
  readonly loop?: readonly Cell[];
  /** The stretch that the route has just lost, from where it now ends. */
  readonly dropped?: Cells;
}

/** One maze to draw. The renderer reads it and changes nothing. */
export interface Scene {
  readonly maze: Maze;
  readonly board: Board;
  /** Whether the start and the goals are known yet. */
  readonly showsEnds: boolean;
  /** Lines between blocks too, to aim by. */
  readonly showsGrid?: boolean;
  readonly showsAxes?: boolean;
  /** Rows count from the bottom, as a micromouse has them. */
  readonly countsUp?: boolean;
  /** A generator's last walk is left on the board, but is no part of the maze. */
  readonly hidesRoute?: boolean;
  /** The algorithm at work; absent when none is. */
  readonly run?: Replay;
  /** The current step, if it should be pointed out. */
  readonly record?: StepRecord;
  readonly reasons?: Reasons;
  readonly walker?: Cell;
  readonly motion?: Motion;
  /** How strongly the board's spotlight shines, from 0 to 1. */
  readonly spotlight?: number;
  readonly focus?: Focus;
  readonly sharedWalls?: readonly Opening[];
  /** From 0 to 1: how far the generator's colors have faded to a plain floor. */
  readonly settled?: number;
  /** The cells that the user points at, here or in a list. */
  readonly pointed?: readonly Cell[];
  /** Anything else that a mode draws. */
  readonly decorate?: (ink: Ink) => void;
  readonly decorateTree?: (ink: Ink) => void;
}

/** Just a maze, with nothing going on in it. */
export function plainScene(maze: Maze): Scene {
  return { maze, board: new Board(plainLooks(maze), maze.cellCount), showsEnds: true };
}
