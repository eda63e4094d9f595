import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Color } from '../colors/color.ts';
import type { Palette } from '../colors/palette.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { View } from '../scene/view.ts';

// The ways of pointing at cells and walls.

/** The smallest cell that is outlined, in CSS pixels. A smaller cell gets a ring around it instead. */
export const SMALLEST_OUTLINED = 5;

export const sideOnCanvas = ({ view }: Ink, cell: Cell, side: number): Point[] =>
  view.grid.sideLine(cell, side).map((point) => view.toCanvas(point));

export const wallBetween = (ink: Ink, from: Cell, to: Cell): Point[] =>
  sideOnCanvas(ink, from, ink.view.grid.sideToward(from, to));

/** The middle of the side between two neighbors, or the point halfway between any other two cells. */
export function passageBetween(view: View, from: Cell, to: Cell): Point {
  const side = view.layout === view.grid ? view.grid.sideToward(from, to) : NONE;
  if (side === NONE) return between(view.centerOf(from), view.centerOf(to), 0.5);
  return view.toCanvas(view.grid.sideMiddle(from, side));
}

/** `weight` is the line's width as a share of a cell. */
export function outlineCell(ink: Ink, cell: Cell, color: Color, weight = 0.08): void {
  const { view } = ink;
  const center = view.centerOf(cell);
  if (view.cellSize < SMALLEST_OUTLINED || view.layout !== view.grid) {
    ink.ring(center, 9 * view.density, (weight < 0.08 ? 1 : 2) * view.density, color);
    return;
  }
  const corners = view.grid.polygon(cell).map((point) => between(center, view.toCanvas(point), 0.8));
  const width = Math.round(Math.max((weight < 0.08 ? 1 : 2) * view.density, view.scale * weight));
  ink.line([...corners, corners[0]], width, color);
}

/** Draws one line around a group of cells, which leaves the ways between them clear. */
export function outlineCells(ink: Ink, cells: readonly Cell[], color: Color): void {
  const { grid, cellSize, layout, wallWidth, density } = ink.view;
  if (cells.length === 1 || (cells.length === 2 && cellSize < SMALLEST_OUTLINED))
    outlineCell(ink, cells[0], color);
  else if (layout !== grid) for (const cell of cells) ink.disc(ink.view.centerOf(cell), 5 * density, color);
  else {
    const inside = new Set(cells);
    for (const cell of cells) {
      for (const side of grid.sides(cell))
        if (!inside.has(grid.neighbor(cell, side)))
          ink.line(sideOnCanvas(ink, cell, side), wallWidth + 2 * Math.round(density / 2), color);
    }
  }
}

export function drawBoldWalls(ink: Ink, lines: readonly Point[][], color: Color, palette: Palette): void {
  const { wallWidth, density, scale } = ink.view;
  const width = wallWidth + 2 * Math.round(Math.max(scale * 0.05, density / 2));
  const rim = ink.view.cellSize < 8 ? 0 : 2 * Math.round(density);
  if (rim > 0) for (const line of lines) ink.line(line, width + rim, palette.background);
  for (const line of lines) ink.line(line, width, color);
}

/** A number on a disc, if cells are large enough for it. */
export function drawBadge(ink: Ink, at: Point, number: number, color: Color, palette: Palette): void {
  if (ink.view.cellSize < 13) return;
  const size = Math.round(Math.min(Math.max(0.36 * ink.view.cellSize, 10), 15) * ink.view.density);
  ink.tag(at, String(number), size, color, palette.background);
}
