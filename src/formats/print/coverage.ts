import type { Point } from '../../maze/grids/grid.ts';

const SUB_ROWS = 4;
const CAP_CORNERS = 8;

/**
 * How much of each pixel is covered, from 0 to 255. This rasterizer needs no canvas, so Node and browsers
 * draw alike.
 */
export class Coverage {
  readonly values: Uint8ClampedArray;
  private readonly row: Float32Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.values = new Uint8ClampedArray(width * height);
    this.row = new Float32Array(width + 1);
  }

  line(points: readonly Point[], thickness: number, hasSquareEnds: boolean): void {
    for (let i = 1; i < points.length; i++) {
      const [from, to] = [points[i - 1], points[i]];
      const heading = Math.atan2(to.y - from.y, to.x - from.x);
      const [corners, reach] = hasSquareEnds ? [2, Math.SQRT1_2 * thickness] : [CAP_CORNERS, thickness / 2];
      const cap = (end: Point, facing: number): Point[] =>
        Array.from({ length: corners }, (_, corner) => {
          const angle = facing + (corner / (corners - 1) - 0.5) * (hasSquareEnds ? Math.PI / 2 : Math.PI);
          return { x: end.x + reach * Math.cos(angle), y: end.y + reach * Math.sin(angle) };
        });
      this.polygon([...cap(to, heading), ...cap(from, heading + Math.PI)], false);
    }
  }

  /** Polygons that abut add up, so that no seam shows between them; those that overlap must not. */
  polygon(points: readonly Point[], abuts: boolean): void {
    const { width, values, row } = this;
    const ys = points.map(({ y }) => y);
    const bottom = Math.min(this.height, Math.ceil(Math.max(...ys)));
    for (let y = Math.max(0, Math.floor(Math.min(...ys))); y < bottom; y++) {
      let [first, end] = [width, 0];
      for (let sub = 0; sub < SUB_ROWS; sub++) {
        const crossings = crossingsAt(points, y + (sub + 0.5) / SUB_ROWS);
        for (let i = 1; i < crossings.length; i += 2) {
          const [left, right] = [Math.max(0, crossings[i - 1]), Math.min(width, crossings[i])];
          for (let x = Math.floor(left); x < right; x++) row[x] += Math.min(right, x + 1) - Math.max(left, x);
          first = Math.min(first, Math.floor(left));
          end = Math.max(end, Math.ceil(right));
        }
      }
      for (let x = first, at = y * width + first; x < end; x++, at++) {
        const share = (255 * row[x]) / SUB_ROWS;
        values[at] = abuts ? values[at] + share : Math.max(values[at], share);
        row[x] = 0;
      }
    }
  }
}

function crossingsAt(points: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  for (let i = 0, a = points[points.length - 1]; i < points.length; a = points[i++]) {
    const b = points[i];
    if (a.y <= y !== b.y <= y) crossings.push(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y));
  }
  if (crossings.length > 2) return crossings.sort((left, right) => left - right);
  return crossings[0] > crossings[1] ? crossings.reverse() : crossings;
}
