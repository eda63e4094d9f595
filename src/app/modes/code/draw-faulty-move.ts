import { distanceBetween, NONE, type Point } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Palette } from '../../../views/colors/palette.ts';
import { outlineCell, outlineCells } from '../../../views/maze/marks.ts';
import type { Ink } from '../../../views/scene/ink.ts';

const ARROW_OUT_OF_MAZE_CELLS = 0.8;

/** Draws the move that makes a route illegal, as an arrow over whatever it crosses. */
export function drawFaultyMove(
  ink: Ink,
  maze: Maze,
  [from, to]: readonly [Point, Point],
  palette: Palette,
): void {
  const [{ view }, { grid }] = [ink, maze];
  const tail = view.centerOf(grid.cellAt(from.x, from.y));
  const cell = grid.cellAt(to.x, to.y);
  const scale = (ARROW_OUT_OF_MAZE_CELLS * view.scale) / distanceBetween(from, to);
  const tip =
    cell === NONE
      ? { x: tail.x + scale * (to.x - from.x), y: tail.y + scale * (to.y - from.y) }
      : view.centerOf(cell);
  if (cell !== NONE && !maze.isFloor(cell)) outlineCell(ink, cell, palette.goal);
  const width = ink.size(0.1, 2);
  // The wider stroke beneath keeps the arrow clear on wall and floor alike.
  for (const [weight, color] of [
    [1.8, palette.background],
    [1, palette.goal],
  ]) {
    ink.segment(tail, tip, weight * width, color);
    ink.arrowhead(tail, tip, 2 * width, weight * width, color);
  }
}

/** Outlines the part of a generator's maze that holds a cell which is cut off. */
export function drawCutOff(ink: Ink, maze: Maze, { x, y }: Point, palette: Palette): void {
  const part = new Set([maze.grid.cellAt(x, y)]);
  for (const cell of part) for (const next of maze.passages(cell)) part.add(next);
  outlineCells(ink, [...part], palette.goal);
}
