import { type Color, colorAt, distance, lightnessOf } from './colors.ts';
import { type Axis, BOTH_AXES } from './frame.ts';
import type { Pixels } from './ink.ts';

const STEEPEST = Math.tan((12 * Math.PI) / 180);
const LINES_SAMPLED = 96;
const MOST_EDGES = 12_000;
const LEAST_STEP = 70;
/** How much better the edges must line up at the best slope than at a usual one. */
const CLEAR_PEAK = 1.3;

/** A place where the tone changes: `across` the edge, and `along` it from the picture's middle. */
interface Edge {
  readonly across: number;
  readonly along: number;
}

/**
 * How far a picture's lines are turned clockwise, in degrees; 0 if they are upright, or there are none. Seen
 * along the right slope, the edges of the walls pile up on a few lines.
 */
export function tiltOf(pixels: Pixels): number {
  const side = Math.max(pixels.width, pixels.height);
  const edges = BOTH_AXES.map((axis) => edgesOf(pixels, axis));
  // Lines that are only a pixel or two apart would not have outlasted a turn.
  if (edges.some((some) => some.length > (new Set(some.map(({ along }) => along)).size * side) / 7)) return 0;
  const piles = new Float32Array(2 * side + 2);
  const pileUp = (slope: number): number =>
    edges.reduce((sum, some, axis) => {
      piles.fill(0);
      for (const { across, along } of some) {
        const at = across + (side >> 1) + (axis === 0 ? slope : -slope) * along;
        piles[Math.floor(at)] += 1 - (at % 1);
        piles[Math.floor(at) + 1] += at % 1;
      }
      return piles.reduce((all, pile) => all + pile * pile, sum);
    }, 0);
  const [upright, step] = [pileUp(0), 2 / side];
  const isUpright =
    upright > 1.5 * pileUp(STEEPEST / 3) && [-step, step].every((slope) => pileUp(slope) < 0.98 * upright);
  if (isUpright) return 0;

  const slopes = Array.from({ length: 2 * Math.ceil(STEEPEST / step) + 1 }, (_, i) => i * step - STEEPEST);
  const heights = slopes.map(pileUp);
  let best = slopes[heights.indexOf(Math.max(...heights))];
  for (let finer = step / 2; finer > step / 20; finer /= 2)
    best = [best - finer, best + finer].reduce((a, b) => (pileUp(b) > pileUp(a) ? b : a), best);
  const usual = heights.toSorted((a, b) => a - b)[heights.length >> 1];
  const isTilted = pileUp(best) > Math.max(CLEAR_PEAK * usual, upright) && Math.abs(best) * side > 1;
  return isTilted ? (Math.atan(best) * 180) / Math.PI : 0;
}

/** The edges that a few lines along the axis cross. */
function edgesOf(pixels: Pixels, axis: Axis): Edge[] {
  const [length, lines] = axis === 0 ? [pixels.width, pixels.height] : [pixels.height, pixels.width];
  const edges: Edge[] = [];
  for (let i = 0; i < LINES_SAMPLED && edges.length < MOST_EDGES; i++) {
    const line = Math.floor(((i * 0.6180339887 + 0.3) % 1) * lines);
    const colorOf = (at: number): Color =>
      colorAt(pixels, axis === 0 ? line * pixels.width + at : at * pixels.width + line);
    for (let at = 1; at < length - 1; at++) {
      const [before, after] = [colorOf(at - 1), colorOf(at + 1)];
      if (lightnessOf(before) > lightnessOf(after) && distance(before, after) > LEAST_STEP)
        edges.push({ across: at, along: line - lines / 2 });
    }
  }
  return edges;
}

/** Turns a tilted picture back about its middle. What comes in from outside has the color of the corners. */
export function straightened({ width, height, data }: Pixels, tilt: number): Pixels {
  const [sin, cos] = [Math.sin((tilt * Math.PI) / 180), Math.cos((tilt * Math.PI) / 180)];
  const [middleX, middleY] = [(width - 1) / 2, (height - 1) / 2];
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  const [, paper] = corners.sort((a, b) => data[4 * b + 1] - data[4 * a + 1]);
  const turned = new Uint8ClampedArray(data.length);
  const pixelAt = (x: number, y: number): number =>
    4 * (x < 0 || y < 0 || x >= width || y >= height ? paper : y * width + x);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const u = middleX + (x - middleX) * cos - (y - middleY) * sin;
      const v = middleY + (x - middleX) * sin + (y - middleY) * cos;
      const left = Math.floor(u);
      const top = Math.floor(v);
      const a = pixelAt(left, top);
      const b = pixelAt(left + 1, top);
      const c = pixelAt(left, top + 1);
      const d = pixelAt(left + 1, top + 1);
      for (let channel = 0; channel < 4; channel++) {
        const above = data[a + channel] + (data[b + channel] - data[a + channel]) * (u - left);
        const below = data[c + channel] + (data[d + channel] - data[c + channel]) * (u - left);
        turned[to++] = above + (below - above) * (v - top);
      }
    }
  }
  return { width, height, data: turned };
}

/** A tilt as it is told to the user. */
export const tenths = (degrees: number): number => Math.max(0.1, Math.round(10 * Math.abs(degrees)) / 10);
