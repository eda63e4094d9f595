import type { Cell } from '../../../maze/grids/grid.ts';
import type { Analysis } from '../../../programs/analysis/result.ts';
import type { Drawn } from '../../../programs/drawing/cell-group.ts';
import { fillsOf } from '../../../programs/drawing/display.ts';
import type { Color } from '../../../views/colors/color.ts';
import type { Palette } from '../../../views/colors/palette.ts';
import { outlineCell } from '../../../views/maze/marks.ts';
import type { Ink } from '../../../views/scene/ink.ts';

const LARGEST_SYMBOL_PX = 26;
const SMALLEST_NAMED_CELL_PX = 12;

export function colorsOf(drawn: readonly Drawn[], palette: Palette): Map<string, Color> {
  const outlines = [
    palette.text,
    palette.crossroad,
    palette.start,
    palette.goal,
    palette.accent,
    palette.branch,
  ];
  const positions = drawn.filter(({ isPosition }) => isPosition);
  return new Map([
    ...[...fillsOf(drawn)].map(([name, fill]) => [name, palette.marks[fill]] as const),
    ...positions.map(({ name }, i) => [name, outlines[i % outlines.length]] as const),
  ]);
}

/** Writes the maze's other symbols, such as keys and doors, on their cells. */
export function drawSymbols(ink: Ink, symbols: Analysis['symbols'], palette: Palette): void {
  const { view } = ink;
  const size = Math.round(Math.min(0.5 * view.scale, LARGEST_SYMBOL_PX * view.density));
  for (const [cell, text] of view.cellSize < SMALLEST_NAMED_CELL_PX ? [] : symbols)
    ink.label({ ...view.centerOf(cell), text, size, color: palette.text, halo: palette.background });
}

/** Outlines the cell that each position variable holds, with its name beside it. */
export function drawPositions(
  ink: Ink,
  drawn: readonly Drawn[],
  cellOf: (name: string) => Cell | undefined,
  palette: Palette,
): void {
  const { view } = ink;
  const colors = colorsOf(drawn, palette);
  const size = Math.round(12 * view.density);
  const taken: { x: number; y: number }[] = [];
  for (const { name, label, isPosition } of drawn) {
    const cell = isPosition ? cellOf(name) : undefined;
    if (cell === undefined) continue;
    const color = colors.get(name) ?? palette.text;
    outlineCell(ink, cell, color, 0.05);
    const { x, y } = view.centerOf(cell);
    const reach = view.scale / 2 + 0.7 * size;
    const isFree = (top: number): boolean =>
      taken.every((other) => Math.abs(other.y - top) >= 1.5 * size || Math.abs(other.x - x) > 6 * size);
    const top = [y - reach, y + reach, y - reach - 1.6 * size].find(isFree);
    if (top === undefined || view.cellSize < SMALLEST_NAMED_CELL_PX) continue;
    taken.push({ x, y: top });
    ink.tag({ x, y: top }, label, size, color, palette.background);
  }
}
