/*
 * How a space's flat drawing folds into its solid. In space x points right, y up and z toward the viewer, a unit is about
 * a cell, and both the drawing and the solid are centered on the origin.
 */
import type { Grid } from './grid.ts';

export type Vector = readonly [x: number, y: number, z: number];

/** Where a point of a sheet lies in space. The point is measured in cells from the sheet's top left corner. */
export type Fold = (sheet: number, x: number, y: number) => Vector;

const TURN = 2 * Math.PI;
/** A curvature that stands for none, and can still be divided by. */
const STRAIGHT = 1e-7;

/** `share` goes from 0 for flat to 1 for solid. Each floor lies `storey` above the last, which by default just clears it. */
export function foldOf(grid: Grid, share: number, storey = thicknessOf(grid) + 1): Fold {
  if (!grid.descriptor.isSpace)
    return (_, x, y) => [x - grid.extent.width / 2, grid.extent.height / 2 - y, 0];
  if (grid.descriptor.outline === 'net')
    return grid.shape === 'sphere' ? sphere(grid, share) : cube(grid, share);
  const { width, height, extent, sheets } = grid;
  const bend = grid.wrap === 'none' ? laidDown(share) : wrapped(grid, share);
  return (floor, x, y) => {
    const [right, up, out] = bend(x - width / 2, height / 2 - y);
    const flatX = sheets[floor].x + (width - extent.width) / 2;
    const flatY = (extent.height - height) / 2 - sheets[floor].y;
    return [right + mixed(flatX, 0, share), up + mixed(flatY, floor * storey, share), out];
  };
}

/** How high one floor stands once it is folded. */
export const thicknessOf = ({ wrap, height }: Grid): number =>
  ({ none: 0, cylinder: height, torus: height / Math.PI, mobius: height })[wrap];

/** Gives the place in space of a point that lies so far right of and above the middle of its sheet. */
type Bend = (right: number, up: number) => Vector;

function laidDown(share: number): Bend {
  const angle = (share * TURN) / 4;
  return (right, up) => [right, up * Math.cos(angle), -up * Math.sin(angle)];
}

/** The sheet is first rolled into a tube or twisted, and then its middle line is bent into a ring. */
function wrapped({ width, height, wrap }: Grid, share: number): Bend {
  const [shaped, bent] = [during(share, 0, 0.6), wrap === 'cylinder' ? share : during(share, 0.3, 1)];
  const tube = height / TURN;
  // With this radius a torus keeps its cells square. A ring that would run into itself is stretched.
  const torus = tube * Math.max(2, Math.hypot(1, width / height));
  const radius = wrap === 'torus' ? torus : Math.max(width / TURN, wrap === 'mobius' ? 0.9 * height : 0);
  const length = mixed(width, TURN * radius, bent);

  const crossSection = (right: number, up: number): readonly [up: number, out: number] => {
    if (wrap === 'cylinder') return [up, 0];
    const twist = (shaped * Math.PI * right) / width;
    if (wrap === 'mobius') return [up * Math.cos(twist), up * Math.sin(twist)];
    // The rows crowd together toward the hole, by as much as the columns do.
    const crowded = Math.atan(
      Math.sqrt((radius + tube) / (radius - tube)) * Math.tan((0.999999 * up) / 2 / tube),
    );
    const [along, out] = onArc(mixed(up, 2 * tube * crowded, bent), shaped / tube);
    return [along, out + shaped * tube];
  };
  return (right, up) => {
    const [y, out] = crossSection(right, up);
    const [x, z] = onArc((right * length) / width, (bent * TURN) / length, out);
    return [x, y, z + bent * radius];
  };
}

/** The point `along` an arc that curves away from the viewer, and `out` from it. */
function onArc(along: number, curvature: number, out = 0): [along: number, out: number] {
  const radius = 1 / Math.max(STRAIGHT, curvature);
  return [(radius + out) * Math.sin(along / radius), (radius + out) * Math.cos(along / radius) - radius];
}

/** The front face stays, and the others swing back on their hinges. */
function cube({ height: side, sheets }: Grid, share: number): Fold {
  const half = side / 2;
  /** The point at a distance from the middle of the front face, along a line of faces. */
  const swung = (distance: number): [along: number, back: number] => {
    let [along, back] = [Math.min(half, Math.abs(distance)), 0];
    for (let hinge = 1; Math.abs(distance) > (hinge - 0.5) * side; hinge++) {
      const length = Math.min(side, Math.abs(distance) - (hinge - 0.5) * side);
      along += length * Math.cos((hinge * share * TURN) / 4);
      back += length * Math.sin((hinge * share * TURN) / 4);
    }
    return [Math.sign(distance) * along, back];
  };
  return (face, x, y) => {
    const [right, backByColumn] = swung(sheets[face].x + x - 3 * half);
    const [up, backByRow] = swung(3 * half - sheets[face].y - y);
    return [right - (1 - share) * half, up, share * half - backByColumn - backByRow];
  };
}

/** The cube closes, and is then blown up. Equal angles from its center keep the cells nearly equal in size. */
function sphere(grid: Grid, share: number): Fold {
  const [closed, blown] = [cube(grid, during(share, 0, 0.7)), during(share, 0.7, 1)];
  const radius = (4 * grid.height) / TURN;
  return (face, x, y) => {
    const point = closed(face, x, y);
    if (blown === 0) return point;
    const ray = point.map((each) => Math.tan((each * TURN) / 4 / grid.height));
    const [right, up, out] = point.map((each, axis) =>
      mixed(each, (radius * ray[axis]) / Math.hypot(...ray), blown),
    );
    return [right, up, out];
  };
}

export const mixed = (from: number, to: number, share: number): number => from + (to - from) * share;

/** How far a part of the folding has come that lasts from one share of the whole to another. */
const during = (share: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (share - from) / (to - from)));
