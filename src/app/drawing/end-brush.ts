import type { Cell } from '../../maze/grids/grid.ts';
import { outlineCell } from '../../views/maze/marks.ts';
import type { Brush } from './brush.ts';
import type { Sketch } from './sketch.ts';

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
