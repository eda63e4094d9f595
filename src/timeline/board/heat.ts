import { Sweep, UNREACHED } from '../../maze/distances.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Board } from './board.ts';
import { FIRST_HEAT_TINT, HEAT_TINTS, TINT, withField } from './look.ts';

/**
 * Tints each cell of a board by its distance from the start, at most this many cells between two yields. The tints
 * can stay, since a scene says whether they show, and no solver's trace touches them.
 */
export function* paintHeat(board: Board, maze: Maze, cellsAtOnce: number): Generator<void, void, undefined> {
  const sweep = new Sweep(maze, maze.start);
  while (!sweep.advance(cellsAtOnce).isDone) yield;
  const { moves, reached } = sweep;
  const tintsPerMove = (HEAT_TINTS - 1) / Math.max(1, moves[reached[reached.length - 1]]);
  board.hasHeat = true;
  for (let first = 0; first < moves.length; first += cellsAtOnce) {
    if (first > 0) yield;
    const end = Math.min(first + cellsAtOnce, moves.length);
    paintSpan(board.looks, moves, tintsPerMove, first, end);
    board.noteChange(first, end);
  }
}

function paintSpan(
  looks: Uint32Array,
  moves: Int32Array,
  tintsPerMove: number,
  first: number,
  end: number,
): void {
  for (let cell = first; cell < end; cell++)
    if (moves[cell] !== UNREACHED)
      looks[cell] = withField(looks[cell], TINT, FIRST_HEAT_TINT + Math.round(moves[cell] * tintsPerMove));
}
