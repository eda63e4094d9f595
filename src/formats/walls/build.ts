import { createGrid } from '../../maze/grids/create-grid.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/grids/square.ts';
import { Maze, type Opening } from '../../maze/maze.ts';

/** A plan tells whether a wall stands `above` or `before` (left of) a cell. It is asked one past the last cell too. */
export interface WallPlan {
  readonly width: number;
  readonly height: number;
  above(x: number, y: number): boolean;
  before(x: number, y: number): boolean;
}

/** A square maze of thin walls, without its ends. Gaps in the border become openings. */
export function buildWalls({ width, height, above, before }: WallPlan): Maze {
  const maze = new Maze(createGrid('square', width, height));
  const openings: Opening[] = [];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (y === 0 && !above(x, 0)) openings.push({ cell, side: UP });
      if (x === 0 && !before(0, y)) openings.push({ cell, side: LEFT });
      if (!before(x + 1, y)) {
        if (x + 1 < width) maze.removeWall(cell, cell + 1);
        else openings.push({ cell, side: RIGHT });
      }
      if (above(x, y + 1)) continue;
      if (y + 1 < height) maze.removeWall(cell, cell + width);
      else openings.push({ cell, side: DOWN });
    }
  }
  maze.openings = openings;
  return maze;
}
