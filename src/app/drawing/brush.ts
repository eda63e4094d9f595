import type { Point } from '../../maze/grids/grid.ts';
import type { Palette } from '../../views/colors/palette.ts';
import type { Ink } from '../../views/scene/ink.ts';

/** One press of the pointer, from where it went down until it comes up. */
export interface Stroke {
  moveTo(point: Point): void;
  finish?(): void;
}

export interface Brush {
  /** Shows what a click here would do. */
  preview(ink: Ink, point: Point, palette: Palette): void;
  begin(point: Point): Stroke;
}
