import { MAX_SIDE } from '../../maze/grids/create-grid.ts';
import { type Axis, type Box, stridesOf } from './frame.ts';
import type { Ink } from './ink.ts';

/** Evenly spaced lines along one axis of a picture. */
export interface Lattice {
  /** Pixels from one line to the next; seldom a whole number. */
  readonly pitch: number;
  /** A place where ink begins, and one where it ends. They repeat with the pitch. */
  readonly rise: number;
  readonly fall: number;
}

/** The pixel columns or rows at which ink begins, or ends, and how often it does. */
export type Edges = readonly { readonly at: number; readonly weight: number }[];

/** How well the edges must keep to a pitch, where 1 is exactly. */
const LEAST_COHERENCE = 0.55;
const MOST_LATTICES = 5;
/** A picture with a finer pitch than this is read pixel by pixel. */
const FINEST_PITCH = 2.4;
const STEPS_PER_CYCLE = 4;

/**
 * The spacings at which walls begin and end, coarsest first. Wound around a circle whose length is the right
 * pitch, all beginnings point one way and all ends another; at any other pitch they cancel out.
 */
export function latticesOf(ink: Ink, box: Box, axis: Axis): Lattice[] {
  const [rises, falls] = edgesOf(ink, box, axis);
  const total = [...rises, ...falls].reduce((sum, { weight }) => sum + weight, 0);
  const length = box[axis][1] - box[axis][0];
  const coherence = (cycles: number): number =>
    (Math.hypot(...wind(rises, length / cycles)) + Math.hypot(...wind(falls, length / cycles))) / total;

  const lattices: Lattice[] = [];
  const step = 1 / STEPS_PER_CYCLE;
  const mostCycles = Math.min(length / FINEST_PITCH, MAX_SIDE + 2);
  let [before, here] = [coherence(1), coherence(1 + step)];
  for (let cycles = 1 + step; cycles <= mostCycles && lattices.length < MOST_LATTICES; cycles += step) {
    const after = coherence(cycles + step);
    if (here >= before && here > after && here > LEAST_COHERENCE) {
      const pitch = length / peakOf(coherence, cycles, step);
      const phase = (edges: Edges): number => (Math.atan2(...wind(edges, pitch)) / (2 * Math.PI)) * pitch;
      lattices.push({ pitch, rise: phase(rises), fall: phase(falls) });
    }
    [before, here] = [here, after];
  }
  return lattices;
}

export function wind(edges: Edges, pitch: number): [y: number, x: number] {
  let [y, x] = [0, 0];
  for (const { at, weight } of edges) {
    y += weight * Math.sin((2 * Math.PI * at) / pitch);
    x += weight * Math.cos((2 * Math.PI * at) / pitch);
  }
  return [y, x];
}

export function peakOf(height: (at: number) => number, near: number, within: number): number {
  let best = near;
  for (let step = within / 2; step > within / 500; step /= 2)
    best = [best - step, best + step].reduce((a, b) => (height(b) > height(a) ? b : a), best);
  return best;
}

/** The box's own edges are left out: an outer wall is often thicker than the rest. */
function edgesOf(ink: Ink, box: Box, axis: Axis): [Edges, Edges] {
  const [along] = stridesOf(ink, axis);
  const [from, to] = box[axis];
  const counts = [new Uint32Array(to), new Uint32Array(to)];
  const [[left, right], [top, bottom]] = box;
  for (let y = top + axis; y < bottom; y++) {
    for (let x = left + 1 - axis, at = y * ink.width + x; x < right; x++, at++) {
      if (ink.bits[at] !== ink.bits[at - along]) counts[1 - ink.bits[at]][axis === 0 ? x : y]++;
    }
  }
  const [rises, falls] = counts.map((each) =>
    Array.from(each.subarray(from), (weight, i) => ({ at: from + i, weight })).filter(
      ({ weight }) => weight > 0,
    ),
  );
  return [rises, falls];
}
