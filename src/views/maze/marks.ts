import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import { UPSTAIRS } from '../../maze/grids/sheets.ts';
import type { Color } from '../colors/color.ts';
import type { Palette } from '../colors/palette.ts';
import { between, type Ink } from '../scene/ink.ts';
import { HIDDEN, type View } from '../scene/view.ts';

// The ways of pointing at cells and walls.

/** The smallest cell that is outlined, in CSS pixels. A smaller cell gets a ring around it instead. */
export const SMALLEST_OUTLINED = 5;

/** The opacity in the middle of a glow. */
export const GLOW = 0.62;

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

/** The points that a line from one cell to another passes: it breaks off at a link, and bends over the edge of a solid. */
export function pointsBetween(view: View, from: Cell, to: Cell): Point[] {
  const { grid, layout, solid } = view;
  if (layout !== grid || !grid.descriptor.isSpace) return [];
  if (!grid.isLink(from, to))
    return solid && grid.sheetOf(from) !== grid.sheetOf(to) ? [passageBetween(view, from, to)] : [];
  if (solid && grid.sideToward(from, to) >= UPSTAIRS) return [];
  return [passageBetween(view, from, to), HIDDEN, passageBetween(view, to, from)];
}

/** The line from one cell to another, or the first share of it. */
export function lineBetween(view: View, from: Cell, to: Cell, share = 1): Point[] {
  const [start, end, middle] = [view.centerOf(from), view.centerOf(to), pointsBetween(view, from, to)];
  if (share === 1) return [start, ...middle, end];
  if (middle.length === 0) return [start, between(start, end, share)];
  if (share < 0.5) return [start, between(start, middle[0], 2 * share)];
  return [start, ...middle, between(middle[middle.length - 1], end, 2 * share - 1)];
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
  const width = Math.round(
    Math.max((weight < 0.08 ? 1 : 2) * view.density, Math.min(view.scale, 50 * view.density) * weight),
  );
  if (!view.grid.descriptor.hasSquareCells) {
    ink.ring(center, 0.42 * view.scale, width, color);
    return;
  }
  const first = between(corners[0], corners[1], 0.5);
  ink.curve([first, ...corners.slice(1), corners[0], first], 0.26 * view.scale, width, color);
}

/** Lights the cell, or the passage, that a step has just worked on. Outlines are kept for what can happen next. */
export function markDone(ink: Ink, cells: readonly Cell[], palette: Palette): void {
  const points = lineBetween(ink.view, cells[0], cells[cells.length - 1]);
  ink.glow(GLOW, () => ink.line(points, ink.size(1.7, 18), palette.accent));
  ink.line(points, ink.size(cells.length > 1 ? 0.24 : 0.56, 4), palette.accent);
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
          ink.line(
            sideOnCanvas(ink, cell, side),
            Math.min(wallWidth, density) + 2 * Math.round((density * Math.max(1, cellSize / 40)) / 2),
            color,
          );
    }
  }
}

/** The middle part of a line. */
export function shortened(line: readonly Point[], share: number): Point[] {
  const middle = between(line[(line.length - 1) >> 1], line[line.length >> 1], 0.5);
  return line.map((point) => between(middle, point, share));
}

/** Between corridors, a bold wall is a short bar in the gap. */
export function drawBoldWalls(ink: Ink, walls: readonly Point[][], color: Color, palette: Palette): void {
  const { wallWidth, density, scale, cellSize } = ink.view;
  const isBar = palette.look === 'corridors' && cellSize >= 8;
  const width = isBar ? ink.size(0.2, 3) : wallWidth + 2 * Math.round(Math.max(scale * 0.05, density / 2));
  const lines = isBar ? walls.map((wall) => shortened(wall, 0.5)) : walls;
  const rim = cellSize < 8 ? 0 : 2 * Math.round(1.4 * density);
  if (rim > 0) for (const line of lines) ink.line(line, width + rim, palette.background);
  for (const line of lines) ink.line(line, width, color);
}

/** A number on a disc, if cells are large enough for it. */
export function drawBadge(ink: Ink, at: Point, number: number, color: Color, palette: Palette): void {
  if (ink.view.cellSize < 13) return;
  const size = Math.round(Math.min(Math.max(0.36 * ink.view.cellSize, 10), 15) * ink.view.density);
  ink.tag(at, String(number), size, palette.background, color);
}
