import { type Cell, distanceBetween, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { outlineCell } from '../../views/maze/marks.ts';
import type { Brush } from './brush.ts';
import type { Sketch } from './sketch.ts';

/** Returns the nearest start or goal whose center is within `reach` cells of a point, or NONE. */
export function endNear({ grid, start, goals }: Maze, point: Point, reach: number): Cell {
  const away = (end: Cell): number => distanceBetween(grid.center(end), point);
  const nearest = goals.reduce((a, b) => (away(b) < away(a) ? b : a), start);
  return away(nearest) < reach ? nearest : NONE;
}

/** Makes a brush that drags the start or a goal. Over a cell that cannot take it, the end stays where it last was. */
export function endBrush(sketch: Sketch, end: Cell): Brush {
  return {
    preview: (ink, _, palette) => outlineCell(ink, end, palette.text),
    begin() {
      let at = end;
      return {
        moveTo({ x, y }) {
          const cell = sketch.maze.grid.locate(x, y);
          if (sketch.moveEnd(at, cell)) at = cell;
        },
      };
    },
  };
}
