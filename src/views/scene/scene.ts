import type { Choice, Focus, StepRecord } from '../../algorithms/common/display.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze, Opening } from '../../maze/maze.ts';
import { Board, type Cells } from '../../timeline/board/board.ts';
import { plainLooks } from '../../timeline/board/look.ts';
import type { Replay } from '../../timeline/replay.ts';
import type { Lighting } from '../colors/tones.ts';
import type { Ink } from './ink.ts';

/** The move from the picture before to this one, while it is under way. */
export interface Motion {
  /** How far the step has been carried out, from 0 to 1. This stays at 0 while the candidates are shown. */
  readonly progress: number;
  /** How much of the whole motion has passed, from 0 to 1. */
  readonly time: number;
  readonly isForward: boolean;
  readonly routeBefore: Cells;
  readonly walkerBefore: Cell | undefined;
}

/** Why a step went as it did. Reasons are worked out only at speeds where they can be taken in. */
export interface Reasons {
  readonly choice?: Choice;
  readonly loop?: readonly Cell[];
  /** The stretch that the route has just lost, from where it now ends. */
  readonly dropped?: Cells;
}

/** The next step: its choice or, where it has none, the cells that it will work on. */
export interface Ahead {
  readonly choice?: Choice;
  readonly cells?: readonly Cell[];
}

export interface Scene {
  readonly maze: Maze;
  readonly board: Board;
  /** Whether the start and the goals are known yet. */
  readonly showsEnds: boolean;
  /** Draws lines between blocks too, for the user to aim by. */
  readonly showsGrid?: boolean;
  readonly showsAxes?: boolean;
  /** Rows count from the bottom, as a micromouse has them. */
  readonly countsUp?: boolean;
  /** A generator's last walk is left on the board, but is no part of the maze. */
  readonly hidesRoute?: boolean;
  /** The algorithm that is at work, if any is. */
  readonly run?: Replay;
  /** The current step, if it should be pointed out. */
  readonly record?: StepRecord;
  readonly reasons?: Reasons;
  /** What the next step can do. It is shown while there is time to take it in. */
  readonly ahead?: Ahead;
  /** Detail follows speed: a `slow` picture has its cells' numbers and branches, and a `still` one its axes and badges too. */
  readonly pace?: 'fast' | 'slow' | 'still';
  /** Walls are faint until the run has seen them. */
  readonly hidesWalls?: boolean;
  readonly walker?: Cell;
  /** The cell that a solid turns to, if that is not the walker's. */
  readonly action?: Cell;
  readonly motion?: Motion;
  readonly lighting?: Lighting;
  readonly focus?: Focus;
  readonly sharedWalls?: readonly Opening[];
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

/** The scene with more marks on top of those that it has. */
export const decorated = (scene: Scene, draw: (ink: Ink) => void): Scene => ({
  ...scene,
  decorate: (ink) => [scene.decorate?.(ink), draw(ink)],
});
