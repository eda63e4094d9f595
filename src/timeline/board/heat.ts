import { distancesFrom } from '../../maze/distances.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Board } from './board.ts';
import { FIRST_HEAT_TINT, HEAT_TINTS, TINT } from './look.ts';

/** Tints each cell by its distance from the start, or takes that away. No solver's trace touches tints. */
export function paintHeat(board: Board, maze: Maze, isOn: boolean): void {
  for (let cell = 0; cell < maze.cellCount; cell++) board.set(cell, TINT, 0);
  if (!isOn) return;
  const { moves, reached } = distancesFrom(maze, maze.start);
  const perTint = (moves[reached[reached.length - 1]] + 1) / HEAT_TINTS;
  for (const cell of reached) board.set(cell, TINT, FIRST_HEAT_TINT + Math.floor(moves[cell] / perTint));
}
