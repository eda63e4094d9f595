import type { Vector } from '../../maze/grids/folding.ts';
import type { Point } from '../../maze/grids/grid.ts';
import type { Rect } from '../scene/view.ts';
import type { Mesh, Vertex } from './mesh.ts';

/** How a mesh is looked at. */
export interface Eye {
  /** The viewer stands this far round to the right, and this far up, in radians. */
  readonly yaw: number;
  readonly pitch: number;
  readonly distance: number;
  /** The point of the canvas that shows the origin, and the pixels to a unit there. */
  readonly center: Point;
  readonly scale: number;
  /** How far a sheet's point with this normal, as the viewer has it, lies in shadow, from 0 to 1. */
  shadeOf(sheet: number, normal: Vector): number;
  /** Whether patches that face away can be left out. */
  readonly seesFrontOnly?: boolean;
}

/** A point of the mesh on the canvas. */
export interface Projected extends Point {
  /** How far the point is toward the viewer. */
  readonly nearness: number;
  readonly shade: number;
  /** How many pixels a cell covers there, in the direction in which it covers fewest. */
  readonly pixels: number;
}

/** The pane is divided into this many bins each way, which list the patches that touch them. */
const BINS = 32;

/** A mesh as it lies on the canvas. */
export class Projection {
  readonly vertices: readonly Projected[];
  /** The patches that show in the pane, from the back to the front. */
  readonly patches: readonly (readonly number[])[];
  private bins: (readonly number[])[][] | undefined;

  constructor(
    readonly mesh: Mesh,
    eye: Eye,
    private readonly pane: Rect,
  ) {
    const vertices = mesh.vertices.map(projector(eye));
    this.vertices = vertices;
    const shows = (patch: readonly number[]): boolean => {
      const [a, b, c, d] = [vertices[patch[0]], vertices[patch[1]], vertices[patch[2]], vertices[patch[3]]];
      if (eye.seesFrontOnly && areaOf(a, b, c) <= 0 && areaOf(a, c, d) <= 0) return false;
      const [left, top, right, bottom] = this.binsOf(patch);
      return left <= right && top <= bottom;
    };
    const nearnessOf = (patch: readonly number[]): number =>
      vertices[patch[0]].nearness + vertices[patch[2]].nearness;
    // The floors are seen from above or from below, so one is wholly behind the next.
    const floorOf = (patch: readonly number[]): number =>
      mesh.grid.floors > 1 ? Math.sign(eye.pitch) * mesh.vertices[patch[0]].sheet : 0;
    this.patches = mesh.patches
      .filter(shows)
      .sort((a, b) => floorOf(a) - floorOf(b) || nearnessOf(a) - nearnessOf(b));
  }

  /** Where a point of a sheet is on the canvas, whether or not it can be seen. */
  place(sheet: number, point: Point): Projected {
    const { corners, shares } = this.mesh.around(sheet, point);
    const [a, b, c] = [this.vertices[corners[0]], this.vertices[corners[1]], this.vertices[corners[2]]];
    const [p, q, r] = shares;
    return {
      x: p * a.x + q * b.x + r * c.x,
      y: p * a.y + q * b.y + r * c.y,
      nearness: p * a.nearness + q * b.nearness + r * c.nearness,
      shade: p * a.shade + q * b.shade + r * c.shade,
      pixels: p * a.pixels + q * b.pixels + r * c.pixels,
    };
  }

  /** The point of the mesh that is seen at a point of the pane, if any is. */
  pick(point: Point): { readonly sheet: number; readonly at: Point; readonly nearness: number } | undefined {
    const [column, row] = [this.binAlong('x', point.x), this.binAlong('y', point.y)];
    this.bins ??= this.fillBins();
    for (const patch of (column >= 0 && column < BINS && this.bins[row * BINS + column]) || []) {
      for (let second = 1; second <= 2; second++) {
        const [a, b, c] = [
          this.vertices[patch[0]],
          this.vertices[patch[second]],
          this.vertices[patch[second + 1]],
        ];
        const area = areaOf(a, b, c);
        const [q, r] = [areaOf(a, point, c) / area, areaOf(a, b, point) / area];
        if (!(q >= -1e-6 && r >= -1e-6 && q + r <= 1 + 1e-6)) continue;
        const p = 1 - q - r;
        const [{ sheet, at }, { at: atB }, { at: atC }] = [0, second, second + 1].map(
          (i) => this.mesh.vertices[patch[i]],
        );
        return {
          sheet,
          at: { x: p * at.x + q * atB.x + r * atC.x, y: p * at.y + q * atB.y + r * atC.y },
          nearness: p * a.nearness + q * b.nearness + r * c.nearness,
        };
      }
    }
    return undefined;
  }

  /** Each bin lists its patches from the front. */
  private fillBins(): (readonly number[])[][] {
    const bins = Array.from({ length: BINS * BINS }, (): (readonly number[])[] => []);
    for (const patch of this.patches.toReversed()) {
      const [left, top, right, bottom] = this.binsOf(patch);
      for (let row = top; row <= bottom; row++)
        for (let column = left; column <= right; column++) bins[row * BINS + column].push(patch);
    }
    return bins;
  }

  private binsOf(patch: readonly number[]): [left: number, top: number, right: number, bottom: number] {
    const { vertices } = this;
    const [a, b, c, d] = [vertices[patch[0]], vertices[patch[1]], vertices[patch[2]], vertices[patch[3]]];
    return [
      Math.max(0, this.binAlong('x', Math.min(a.x, b.x, c.x, d.x))),
      Math.max(0, this.binAlong('y', Math.min(a.y, b.y, c.y, d.y))),
      Math.min(BINS - 1, this.binAlong('x', Math.max(a.x, b.x, c.x, d.x))),
      Math.min(BINS - 1, this.binAlong('y', Math.max(a.y, b.y, c.y, d.y))),
    ];
  }

  private binAlong(axis: 'x' | 'y', position: number): number {
    const { pane } = this;
    return Math.floor((BINS * (position - pane[axis])) / (axis === 'x' ? pane.width : pane.height));
  }
}

/** Twice the area of a triangle; negative if it runs counterclockwise on the canvas. */
const areaOf = (a: Point, b: Point, c: Point): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

export function projector({
  yaw,
  pitch,
  distance,
  center,
  scale,
  shadeOf,
}: Eye): (vertex: Vertex) => Projected {
  const [cosYaw, sinYaw, cosPitch, sinPitch] = [
    Math.cos(yaw),
    Math.sin(yaw),
    Math.cos(pitch),
    Math.sin(pitch),
  ];
  const turned = (vector: Vector): Vector => {
    const toward = vector[0] * sinYaw + vector[2] * cosYaw;
    return [
      vector[0] * cosYaw - vector[2] * sinYaw,
      vector[1] * cosPitch - toward * sinPitch,
      vector[1] * sinPitch + toward * cosPitch,
    ];
  };
  return ({ sheet, position, right, down, normal }) => {
    const [at, u, v] = [turned(position), turned(right), turned(down)];
    const size = scale / (1 - at[2] / distance);
    const longer = Math.sqrt(Math.max(u[0] ** 2 + u[1] ** 2, v[0] ** 2 + v[1] ** 2));
    return {
      x: center.x + size * at[0],
      y: center.y - size * at[1],
      nearness: at[2],
      shade: shadeOf(sheet, turned(normal)),
      pixels: (size * Math.abs(u[0] * v[1] - u[1] * v[0])) / longer,
    };
  };
}
