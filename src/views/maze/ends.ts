import { distanceBetween, type Point } from '../../maze/grids/grid.ts';
import type { Maze, Opening } from '../../maze/maze.ts';
import type { Color } from '../colors/color.ts';
import type { Palette } from '../colors/palette.ts';
import type { Ink } from '../scene/ink.ts';

export interface EndNames {
  readonly entrance: string;
  readonly exit: string;
}

/** The start is a disc and each goal a square, so that they differ in more than color. */
export function drawEnds(ink: Ink, maze: Maze, palette: Palette, isFlooded = false): void {
  const { view } = ink;
  const rim = 2 * Math.round(1.4 * view.density);
  const { start, goal } = palette;
  const edge = isFlooded ? palette.floodRoute : palette.background;
  const [side, diameter] = [ink.size(0.5, 7), ink.size(0.58, 8)];
  for (const cell of maze.goals) ink.tile(view.centerOf(cell), side + rim, edge);
  for (const cell of maze.goals) ink.tile(view.centerOf(cell), side, goal);
  ink.disc(view.centerOf(maze.start), diameter + rim, edge);
  ink.disc(view.centerOf(maze.start), diameter, start);
}

/** Draws arrows at the entrance and the exit. Beside axes, the arrows go without names. */
export function drawOpenings(ink: Ink, maze: Maze, palette: Palette, names: EndNames | undefined): void {
  const entrance = maze.openings.find(({ cell }) => cell === maze.start);
  const exit = maze.openings.find((opening) => opening !== entrance && maze.goals.includes(opening.cell));
  if (entrance) drawArrow(ink, entrance, true, palette.start, names?.entrance, palette.background);
  if (exit) drawArrow(ink, exit, false, palette.goal, names?.exit, palette.background);
}

function drawArrow(
  ink: Ink,
  { cell, side }: Opening,
  inward: boolean,
  color: Color,
  text: string | undefined,
  halo: Color,
): void {
  const { grid, density, pane } = ink.view;
  const gap = ink.view.toCanvas(grid.sideMiddle(cell, side));
  const center = ink.view.centerOf(cell);
  const reach = distanceBetween(gap, center);
  const out = { x: (gap.x - center.x) / reach, y: (gap.y - center.y) / reach };
  /** The point that lies `away` from the gap and `aside` from its middle, both in CSS pixels. */
  const at = (away: number, aside = 0): Point => ({
    x: gap.x + (out.x * away - out.y * aside) * density,
    y: gap.y + (out.y * away + out.x * aside) * density,
  });

  const isTight = pane.width / density < 430;
  const isSideways = Math.abs(out.x) > 0.45;
  const [near, far] = isTight || !isSideways ? [4, 16] : [6, 26];
  const [tail, tip, barb] = inward ? [far, near, near + 5] : [near, far, far - 5];
  const width = ink.size(0, 2);
  ink.line([at(tail), at(tip)], width, color);
  ink.line([at(barb, -5), at(tip), at(barb, 5)], width, color);

  if (text === undefined) return;
  const size = Math.round(11 * density);
  const lift = isTight ? Math.max(14 * density, ink.view.scale / 2 + 9 * density) : 15 * density;
  const spot = at(isSideways ? 20 : 14);
  const x = isSideways ? spot.x : spot.x + 26 * density;
  const y = isSideways ? spot.y + (inward ? -lift : lift) : spot.y;
  // The name is kept whole at the pane's edge, unless its arrow is out of sight too.
  const margin = 16 * density;
  const inside = Math.min(Math.max(x, pane.x + margin), pane.x + pane.width - margin);
  if (Math.abs(inside - x) <= 1.2 * margin) ink.label({ x: inside, y, text, size, color, halo });
}
