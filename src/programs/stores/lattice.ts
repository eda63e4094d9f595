import { createGrid } from '../../maze/grids/create-grid.ts';
import { NONE, type Point } from '../../maze/grids/grid.ts';
import { Maze } from '../../maze/maze.ts';

/** An entrance or an end may take the place of a post. */
const MOST_POSTS_MISSING = 2;
/** A generator that steps two blocks at a time may leave a margin this thick. */
const THICKEST_MARGIN = 2;

/** A maze of blocks as its generator thinks of it: rooms at every other block, with thin walls between them. */
export interface Rooms {
  readonly maze: Maze;
  /** The block that the first room is. */
  readonly origin: Point;
}

/** Returns undefined unless the blocks between the rooms' corners are all wall. */
export function roomsOf(blocks: Maze): Rooms | undefined {
  const { width, height, grid } = blocks;
  const isFloor = (x: number, y: number): boolean =>
    grid.cellAt(x, y) !== NONE && blocks.isFloor(grid.cellAt(x, y));
  const everyOther = (from: number, size: number): number[] =>
    Array.from({ length: Math.ceil((size - from) / 2) }, (_, i) => from + 2 * i);
  const floorAt = (left: number, top: number): number =>
    everyOther(top, height).reduce(
      (sum, y) => sum + everyOther(left, width).filter((x) => isFloor(x, y)).length,
      0,
    );
  const [[left, top]] = [
    [1, 1],
    [0, 0],
    [0, 1],
    [1, 0],
  ].sort(([a, b], [c, d]) => floorAt(1 - a, 1 - b) - floorAt(1 - c, 1 - d) || floorAt(c, d) - floorAt(a, b));
  if (floorAt(1 - left, 1 - top) > Math.min(MOST_POSTS_MISSING, blocks.cellCount / 100)) return undefined;

  const [allColumns, allRows] = [everyOther(left, width), everyOther(top, height)];
  const inside = (lines: number[], size: number, floorIn: (line: number) => number): number[] =>
    lines.filter(
      (line) =>
        Math.min(line, size - 1 - line) >= THICKEST_MARGIN ||
        floorIn(line) > Number(line === 0 || line === size - 1),
    );
  const columns = inside(allColumns, width, (x) => allRows.filter((y) => isFloor(x, y)).length);
  const rows = inside(allRows, height, (y) => allColumns.filter((x) => isFloor(x, y)).length);
  if (Math.min(columns.length, rows.length) < 2) return undefined;
  const maze = new Maze(createGrid('square', columns.length, rows.length));
  for (const cell of maze.cells()) {
    const [x, y] = [columns[cell % maze.width], rows[Math.floor(cell / maze.width)]];
    for (const next of maze.neighbors(cell).filter((each) => each > cell)) {
      const [dx, dy] = next === cell + 1 ? [1, 0] : [0, 1];
      if ([0, 1, 2].every((by) => isFloor(x + by * dx, y + by * dy))) maze.removeWall(cell, next);
    }
  }
  return { maze, origin: { x: columns[0], y: rows[0] } };
}
