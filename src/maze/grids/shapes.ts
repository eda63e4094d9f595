import { CUBE, SPHERE } from './cube.ts';
import { type Form, SHAPES, type Shape, type ShapeDescriptor } from './grid.ts';
import { HEX } from './hex.ts';
import { POLAR } from './polar.ts';
import { SPACE } from './sheets.ts';
import { SQUARE } from './square.ts';
import { TRIANGLE } from './triangle.ts';

/** To add a shape, put its name in `SHAPES` and its descriptor here, and follow the type errors. */
const DESCRIPTORS: Readonly<Record<Shape, ShapeDescriptor>> = {
  square: SQUARE,
  hex: HEX,
  triangle: TRIANGLE,
  polar: POLAR,
  cube: CUBE,
  sphere: SPHERE,
};

export const hasFloorsOrWrap = ({ floors = 1, wrap = 'none' }: Form): boolean =>
  floors > 1 || wrap !== 'none';

export const canHaveFloorsOrWrap = (shape: Shape): boolean => DESCRIPTORS[shape].isSquareLattice;

export const descriptorOf = (form: Form): ShapeDescriptor =>
  hasFloorsOrWrap(form) && canHaveFloorsOrWrap(form.shape) ? SPACE : DESCRIPTORS[form.shape];

export const shapesWhere = (holds: (descriptor: ShapeDescriptor) => boolean): Shape[] =>
  SHAPES.filter((shape) => holds(DESCRIPTORS[shape]));

export const FLAT_SHAPES = shapesWhere(({ isSpace }) => !isSpace);
