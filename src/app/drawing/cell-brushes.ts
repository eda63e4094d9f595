import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import { cellsAlong } from '../../maze/sweep.ts';
import type { Color } from '../../views/colors/color.ts';
import type { Palette } from '../../views/colors/palette.ts';
import { outlineCell } from '../../views/maze/marks.ts';
import type { Brush } from './brush.ts';
import type { Sketch } from './sketch.ts';

interface Paint {
  /** Whether the cell has what this brush puts on. */
  isOn(cell: Cell): boolean;
  set(cell: Cell, on: boolean): void;
  color(palette: Palette): Color;
}

/** Paints every cell that the pointer crosses. The first cell decides between putting on and taking off. */
function cellBrush({ maze: { grid } }: Sketch, paint: Paint): Brush {
  return {
    preview(ink, { x, y }, palette) {
      const cell = grid.locate(x, y);
      if (cell === NONE) return;
      const erases = paint.isOn(cell);
      const center = ink.view.centerOf(cell);
      if (!erases && grid.descriptor.hasSquareCells)
        ink.segment(center, center, ink.size(0.84), paint.color(palette), 0.7, true);
      else if (!erases) ink.disc(center, ink.size(0.7), paint.color(palette), 0.7);
      outlineCell(ink, cell, erases ? palette.wallInPlay : palette.text);
    },
    begin(start) {
      let last = start;
      let putsOn: boolean | undefined;
      const moveTo = (point: Point): void => {
        for (const cell of cellsAlong(grid, last, point)) {
          putsOn ??= !paint.isOn(cell);
          paint.set(cell, putsOn);
        }
        last = point;
      };
      moveTo(start);
      return { moveTo };
    },
  };
}

export const blockBrush = (sketch: Sketch): Brush =>
  cellBrush(sketch, {
    isOn: (cell) => sketch.maze.has(cell) && !sketch.maze.isFloor(cell),
    set: (cell, on) => sketch.setSolid(cell, on),
    color: (palette) => palette.block,
  });

export const costBrush = (sketch: Sketch, cost: number): Brush =>
  cellBrush(sketch, {
    isOn: (cell) => sketch.maze.costOf(cell) === cost,
    set: (cell, on) => sketch.setCost(cell, on ? cost : 1),
    color: (palette) => palette.roughest,
  });

export const outlineBrush = (sketch: Sketch): Brush =>
  cellBrush(sketch, {
    isOn: (cell) => sketch.maze.has(cell),
    set: (cell, on) => sketch.setAbsent(cell, !on),
    color: (palette) => palette.block,
  });

export const stairBrush = (sketch: Sketch): Brush =>
  cellBrush(sketch, {
    isOn: (cell) => Boolean(sketch.maze.grid.stairs?.[cell]),
    set: (cell, on) => sketch.setStair(cell, on),
    color: (palette) => palette.crossroad,
  });

export const goalBrush = (sketch: Sketch): Brush =>
  cellBrush(sketch, {
    isOn: (cell) => sketch.maze.goals.includes(cell),
    set: (cell, on) => sketch.setGoal(cell, on),
    color: (palette) => palette.goal,
  });
