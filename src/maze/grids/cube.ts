import type { Cell, Norm, ShapeDescriptor } from './grid.ts';
import { type Joint, SheetGrid, SPACE } from './sheets.ts';
import { DOWN, LEFT, RIGHT, UP } from './square.ts';

/*
 * The flat drawing of a cube is its net:      top
 *                                       west front east back
 *                                            bottom
 */
const [TOP, WEST, FRONT, EAST, BACK, BOTTOM] = [0, 1, 2, 3, 4, 5];
const COLUMNS = [1, 0, 1, 2, 3, 1];
const ROWS = [0, 1, 1, 1, 1, 2];

// biome-ignore format: one joint to a line
const JOINTS: readonly Joint[] = [
  [[FRONT, UP], [TOP, DOWN]],
  [[FRONT, LEFT], [WEST, RIGHT]],
  [[FRONT, RIGHT], [EAST, LEFT]],
  [[FRONT, DOWN], [BOTTOM, UP]],
  [[EAST, RIGHT], [BACK, LEFT]],
  [[WEST, UP], [TOP, LEFT]],
  [[EAST, UP], [TOP, RIGHT]],
  [[BACK, UP], [TOP, UP]],
  [[WEST, DOWN], [BOTTOM, LEFT]],
  [[EAST, DOWN], [BOTTOM, RIGHT]],
  [[BACK, DOWN], [BOTTOM, DOWN]],
  [[WEST, LEFT], [BACK, RIGHT]],
];

const descriptorOf = (shape: CubeGrid['shape']): ShapeDescriptor => ({
  ...SPACE,
  sizeFields: ['height'],
  makeGrid: (_, side) => new CubeGrid(shape, side),
  outline: 'net',
});

export const CUBE = descriptorOf('cube');
/** A sphere has the cells of a cube, and is only shown blown up. */
export const SPHERE = descriptorOf('sphere');

export class CubeGrid extends SheetGrid {
  readonly descriptor = CUBE;
  readonly sideCount = 4;

  constructor(
    readonly shape: 'cube' | 'sphere',
    side: number,
  ) {
    const corners = COLUMNS.map((column, face) => ({ x: column * side, y: ROWS[face] * side }));
    super(side, side, corners, JOINTS);
  }

  /** The length is measured through the cube. A move over an edge is half a cell along each of two axes. */
  lengthBy(norm: Norm, from: Cell, to: Cell): number {
    const [a, b] = [this.centerOnCube(from), this.centerOnCube(to)];
    return norm(norm(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])), Math.abs(a[2] - b[2]));
  }

  private centerOnCube(cell: Cell): readonly number[] {
    const half = this.height / 2;
    const right = (cell % this.width) + 0.5 - half;
    const up = half - (this.row(cell) % this.height) - 0.5;
    const face = this.sheetOf(cell);
    if (face === TOP) return [right, half, -up];
    if (face === BOTTOM) return [right, -half, up];
    if (face === WEST) return [-half, up, right];
    if (face === EAST) return [half, up, -right];
    return face === FRONT ? [right, up, half] : [-right, up, -half];
  }
}
