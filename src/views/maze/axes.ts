import { type Cell, distanceBetween, type Point } from '../../maze/grids/grid.ts';
import { INK, type Palette } from '../colors/palette.ts';
import type { Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';

/** The size of the axes' numbers, in CSS pixels. */
const TEXT_SIZE = 11;

/** The smallest of 1, 2, 5, 10, 20… that is not below `least`. */
function roundStride(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

/**
 * Draws row and column numbers along the two sides that they count from, in sight at any zoom. The current
 * cell's stand out.
 */
export function drawAxes(
  ink: Ink,
  { maze, record, reasons, pointed, countsUp, showsEnds }: Scene,
  palette: Palette,
): void {
  const { view } = ink;
  const { grid, pane, density, covered } = view;
  // A region's step names one of its cells, which is no more its place than any other.
  const isOfRegion = record?.type === 'neighbor-pick' || record?.type === 'region-pick';
  // At speeds too high for reasons, marking the step's cell would only flicker.
  const ofStep = isOfRegion || !reasons ? undefined : record?.cell;
  const marked: Cell | undefined = pointed?.length === 1 ? pointed[0] : ofStep;
  const size = Math.round(TEXT_SIZE * density);
  const widthOf = (count: number): number => 0.62 * size * String(count - 1).length;

  /** `room` is what a number needs along the axis, and `avoided` a place that has something else. */
  const axis = (
    count: number,
    placeOf: (index: number) => Point,
    room: number,
    own: number | undefined,
    avoided?: Point,
  ): void => {
    const stride = roundStride(room / (count > 1 ? distanceBetween(placeOf(0), placeOf(1)) : room));
    const write = (index: number, color: number): void => {
      if (!avoided || distanceBetween(placeOf(index), avoided) > 1.3 * size)
        ink.label({ ...placeOf(index), text: String(index), size, color, halo: palette.background });
    };
    for (let index = 0; index < count; index += stride)
      if (own === undefined || distanceBetween(placeOf(index), placeOf(own)) >= 0.9 * room)
        write(index, palette.faintText);
    if (own !== undefined) ink.tag(placeOf(own), String(own), size, palette.accent, INK);
  };

  const [column, row] = marked === undefined ? [] : [grid.column(marked), grid.row(marked)];
  // Half of the border lies outside the cells.
  const border = Math.max(0, view.wallWidth / 2 - 2 * density);
  const level = countsUp
    ? Math.min(covered.y + covered.height + border + 12 * density, pane.y + pane.height - 9 * density)
    : Math.max(covered.y - border - 11 * density, pane.y + 9 * density);
  const left = Math.max(
    covered.x - border - 6 * density - widthOf(grid.height) / 2,
    pane.x + 2 * density + widthOf(grid.height) / 2,
  );
  if (grid.descriptor.hasRings) {
    // A ring is counted from the center, and its cells clockwise from the top.
    const ringAt = (ring: number): Point => ({
      x: left,
      y: view.toCanvas({ x: 0, y: grid.extent.height / 2 - ring }).y,
    });
    axis(grid.height, ringAt, 1.6 * size, row);
    return;
  }
  // Rows of hexagons are staggered, so the columns are those of the marked row.
  const columnAt = (x: number): Point => ({ x: view.centerOf(grid.cellAt(x, row ?? 0)).x, y: level });
  const rowAt = (y: number): Point => ({ x: left, y: view.toCanvas({ x: 0, y: rowMiddle(y) }).y });
  const rowMiddle = (y: number): number =>
    (grid.center(grid.cellAt(0, y)).y + grid.center(grid.cellAt(Math.min(1, grid.width - 1), y)).y) / 2;
  const entrance = maze.openings.find(({ cell }) => showsEnds && grid.column(cell) === 0);
  axis(grid.width, columnAt, widthOf(grid.width) + 0.9 * size, column);
  const counted = (y: number): number => (countsUp ? grid.height - 1 - y : y);
  axis(
    grid.height,
    (y) => rowAt(counted(y)),
    1.6 * size,
    row === undefined ? row : counted(row),
    entrance && rowAt(grid.row(entrance.cell)),
  );
}
