import { chain } from '../../maze/chain.ts';
import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import { ABSENT, type Maze } from '../../maze/maze.ts';

const outlines = new WeakMap<Maze, Point[][]>();

/** Drops a maze's cached outline. Call this after changing which cells the maze has, or its openings. */
export function forgetOutline(maze: Maze): void {
  outlines.delete(maze);
}

/** The maze's border as lines, with its openings left out. */
export function outlineOf(maze: Maze): Point[][] {
  const outline = outlines.get(maze) ?? chain(borderLines(maze));
  outlines.set(maze, outline);
  return outline;
}

function borderLines(maze: Maze): Point[][] {
  const { grid } = maze;
  const gaps = new Set(maze.openings.map(({ cell, side }) => cell * 8 + side));
  const lines: Point[][] = [];
  for (const cell of mayTouchBorder(maze)) {
    if (!maze.has(cell)) continue;
    for (const side of grid.sides(cell)) {
      if (maze.neighbor(cell, side) === NONE && !gaps.has(cell * 8 + side))
        lines.push(grid.sideLine(cell, side));
    }
  }
  return lines.filter((line) => line.length > 0);
}

/** The cells that may lie on the border. Listing them spares a look at every side of millions of inner cells. */
function mayTouchBorder(maze: Maze): Set<Cell> {
  const { grid, ground } = maze;
  const cells = new Set<Cell>();
  for (let row = 0; row < grid.rowCount; row++) {
    const [first, end] = [grid.rowStart(row), grid.rowStart(row + 1)];
    if ((row + 1) % grid.height > 1) cells.add(first).add(end - 1);
    else for (let cell = first; cell < end; cell++) cells.add(cell);
  }
  for (let absent = ground.indexOf(ABSENT); absent >= 0; absent = ground.indexOf(ABSENT, absent + 1)) {
    for (let side = 0; side < grid.sideCount; side++) {
      const next = maze.neighbor(absent, side);
      if (next !== NONE) cells.add(next);
    }
  }
  return cells;
}
