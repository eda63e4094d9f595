import { SHAPES, type Shape, type ShapeDescriptor } from './grid.ts';
import { HEX } from './hex.ts';
import { POLAR } from './polar.ts';
import { SQUARE } from './square.ts';
import { TRIANGLE } from './triangle.ts';

/** To add a shape, put its name in `SHAPES` and its descriptor here, and follow the type errors. */
export const DESCRIPTORS: Readonly<Record<Shape, ShapeDescriptor>> = {
  square: SQUARE,
  hex: HEX,
  triangle: TRIANGLE,
  polar: POLAR,
};

export const shapesWhere = (holds: (descriptor: ShapeDescriptor) => boolean): Shape[] =>
  SHAPES.filter((shape) => holds(DESCRIPTORS[shape]));
