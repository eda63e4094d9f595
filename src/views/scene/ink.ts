import { distanceBetween, type Point } from '../../maze/grids/grid.ts';
import type { Color } from '../colors/color.ts';
import { align, isHidden, type View } from './view.ts';

/** A line with round ends, or square ones. With no length it is a disc, or a square. */
export interface Stroke {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
  readonly width: number;
  readonly color: Color;
  readonly opacity: number;
  readonly isSquare: boolean;
}

/** A line with more corners is drawn too small for their rounding to be worth the strokes. */
const MOST_CORNERS_ROUNDED = 600;

/** On a solid, a disc or a label shrinks to no less than this share of its size. */
const SMALLEST_MARK = 0.7;

export interface Label extends Point {
  readonly text: string;
  readonly size: number;
  readonly color: Color;
  /** The color of an outline that keeps the label readable over walls. */
  readonly halo?: Color;
}

export const labelFont = (size: number, family = 'Inter, system-ui, sans-serif'): string =>
  `600 ${size}px ${family}`;

/** The baseline that centers a label's digits on its point. */
export const baselineOf = ({ y, size }: Label): number => Math.round(y + 0.36 * size);

/** What is drawn on top of a pane's cells, in device pixels. Whatever falls outside the pane is dropped. */
export class Ink {
  strokes: Stroke[] = [];
  /** Soft strokes, under all the others. Each fades from its opacity in the middle to nothing at its edge. */
  glows: Stroke[] = [];
  labels: Label[] = [];

  constructor(readonly view: View) {}

  segment(from: Point, to: Point, width: number, color: Color, opacity = 1, isSquare = false): void {
    const { pane, isAligned } = this.view;
    if (isHidden(from) || isHidden(to)) return;
    if (Math.max(from.x, to.x) < pane.x - width || Math.min(from.x, to.x) > pane.x + pane.width + width)
      return;
    if (Math.max(from.y, to.y) < pane.y - width || Math.min(from.y, to.y) > pane.y + pane.height + width)
      return;
    const place = (position: number): number => (isAligned ? align(position, width) : position);
    const [x0, y0, x1, y1] = [place(from.x), place(from.y), place(to.x), place(to.y)];
    const share = Math.max(from === to ? SMALLEST_MARK : 0, this.squeezeAt(to));
    this.strokes.push({ x0, y0, x1, y1, width: share * width, color, opacity, isSquare });
  }

  /** Lines, marks and labels shrink with the cells where a solid turns away. Few sizes are used, so that lines stay in one piece. */
  private squeezeAt({ pixels }: Point & { readonly pixels?: number }): number {
    return pixels === undefined ? 1 : Math.min(1, Math.ceil((5 * pixels) / this.view.scale) / 5);
  }

  /** Draws a polyline. Straight runs become one stroke, and points closer together than `grain` are skipped. */
  line(points: readonly Point[], width: number, color: Color, grain = 0.75): void {
    if (points.length === 0) return;
    let from = points[0];
    let to = from;
    for (let i = 1; i < points.length; i++) {
      const next = points[i];
      if (isHidden(next) || isHidden(to)) {
        this.segment(from, to, width, color);
        from = to = next;
        continue;
      }
      const dx = next.x - to.x;
      const dy = next.y - to.y;
      if (dx * dx + dy * dy < grain * grain && i < points.length - 1) continue;
      const runX = to.x - from.x;
      const runY = to.y - from.y;
      if (Math.abs(runX * dy - runY * dx) > 1e-3 || runX * dx + runY * dy < 0) {
        this.segment(from, to, width, color);
        from = to;
      }
      to = next;
    }
    this.segment(from, to, width, color);
  }

  /** Makes a glow of the strokes that `draw` adds. */
  glow(opacity: number, draw: () => void): void {
    const first = this.strokes.length;
    draw();
    for (const stroke of this.strokes.splice(first)) this.glows.push({ ...stroke, opacity });
  }

  disc(center: Point, diameter: number, color: Color, opacity = 1): void {
    this.segment(center, center, diameter, color, opacity);
  }

  square(center: Point, side: number, color: Color): void {
    this.segment(center, center, side, color, 1, true);
  }

  /** A square with rounded corners. */
  tile({ x, y }: Point, side: number, color: Color): void {
    const half = Math.round(side / 4);
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
      [-1, -1],
    ].map(([i, j]) => ({ x: x + i * half, y: y + j * half }));
    this.line(corners, side - 2 * half, color);
    this.square({ x, y }, side - 2 * half, color);
  }

  label(label: Label): void {
    const { pane } = this.view;
    const half = label.size / 2;
    const inside = label.x - half >= pane.x && label.x + half <= pane.x + pane.width;
    if (inside && label.y - half >= pane.y && label.y + half <= pane.y + pane.height)
      this.labels.push({
        ...label,
        size: Math.round(label.size * Math.max(SMALLEST_MARK, this.squeezeAt(label))),
      });
  }

  /** Draws a polyline with its corners rounded, each to at most this radius. */
  curve(
    points: readonly Point[],
    radius: number,
    width: number,
    color: Color,
    piecesPerCorner = radius > 30 ? 16 : radius > 17 ? 8 : 4,
  ): void {
    const first = this.strokes.length;
    this.line(points, width, color);
    if (radius < 2 * this.view.density || this.strokes.length - first > MOST_CORNERS_ROUNDED) return;
    const runs = this.strokes.splice(first);
    const place = (run: Stroke, share: number): Point =>
      between({ x: run.x0, y: run.y0 }, { x: run.x1, y: run.y1 }, share);
    const cutOf = (run: Stroke): number =>
      Math.min(0.5, radius / Math.hypot(run.x1 - run.x0, run.y1 - run.y0));
    // A run that has left the pane is missing, and leaves no corner.
    const meet = (run?: Stroke, next?: Stroke): boolean => run?.x1 === next?.x0 && run?.y1 === next?.y0;
    for (const [i, run] of runs.entries()) {
      const next = runs[i + 1];
      const way = [
        place(run, meet(runs[i - 1], run) ? cutOf(run) : 0),
        place(run, meet(run, next) ? 1 - cutOf(run) : 1),
      ];
      if (meet(run, next)) {
        const [from, corner, to] = [way[1], place(run, 1), place(next, cutOf(next))];
        for (let share = 1 / piecesPerCorner; share <= 1; share += 1 / piecesPerCorner)
          way.push(between(between(from, corner, share), between(corner, to, share), share));
      }
      for (const [j, to] of way.slice(1).entries())
        this.strokes.push({ ...run, x0: way[j].x, y0: way[j].y, x1: to.x, y1: to.y });
    }
  }

  /** Evenly spaced dots along a line. */
  dotted(points: readonly Point[], diameter: number, color: Color): void {
    const spacing = 2 * diameter;
    let ahead = 0;
    for (let i = 1; i < points.length; i++) {
      const length = distanceBetween(points[i - 1], points[i]) || 0;
      for (; ahead < length; ahead += spacing)
        this.disc(between(points[i - 1], points[i], ahead / length), diameter, color);
      ahead -= length;
    }
  }

  ring({ x, y }: Point, radius: number, width: number, color: Color): void {
    const turns = Array.from({ length: 33 }, (_, i) => (i * Math.PI) / 16);
    this.line(
      turns.map((turn) => ({ x: x + radius * Math.cos(turn), y: y + radius * Math.sin(turn) })),
      width,
      color,
    );
  }

  /** A chevron that points away from `tail`. */
  arrowhead(tail: Point, tip: Point, size: number, width: number, color: Color): void {
    const share = size / distanceBetween(tail, tip);
    const [dx, dy] = [(tip.x - tail.x) * share, (tip.y - tail.y) * share];
    const barb = (turn: number): Point => ({ x: tip.x - dx - turn * dy, y: tip.y - dy + turn * dx });
    this.line([barb(-1), tip, barb(1)], width, color);
  }

  /** Text on a pill, kept inside the pane. Labels lie over all strokes, so those that it covers are dropped. */
  tag(at: Point, text: string, size: number, fill: Color, color: Color): void {
    const { pane } = this.view;
    const height = Math.round(1.5 * size);
    const half = Math.max(0, (0.29 * text.length - 0.45) * size);
    const reach = half + height / 2;
    const x = Math.min(Math.max(at.x, pane.x + reach), pane.x + pane.width - reach);
    if (isHidden(at) || Math.abs(x - at.x) > reach) return;
    this.labels = this.labels.filter(
      (label) =>
        Math.abs(label.x - x) > reach + label.size / 3 ||
        Math.abs(label.y - at.y) > (height + 0.7 * label.size) / 2,
    );
    this.segment({ x: x - half, y: at.y }, { x: x + half, y: at.y }, height, fill);
    this.label({ x, y: at.y, text, size, color });
  }

  /**
   * The size in device pixels of a share of a cell, but `atLeast` CSS pixels. On aligned cells it is whole,
   * and odd or even so as to be centered.
   */
  size(share: number, atLeast = 1): number {
    const { scale, density, wallWidth, isAligned } = this.view;
    const size = Math.max(scale * share, atLeast * density);
    if (!isAligned) return size;
    const parity = (scale + wallWidth) % 2;
    return Math.max(2 - parity, 2 * Math.round((size - parity) / 2) + parity);
  }
}

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
