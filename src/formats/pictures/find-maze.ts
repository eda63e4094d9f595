import { type Box, boxesOf } from './frame.ts';
import type { Ink } from './ink.ts';
import { latticesOf } from './lattice.ts';
import { isMazeLike } from './maze-like.ts';
import { pixelSlots, slotsOf } from './slots.ts';
import { type Tracing, trace } from './tracing.ts';

/** Cells may be stretched, but not further than this. */
const MOST_STRETCH = 2.2;
/** A crisp picture this small is read pixel by pixel, whatever the width of its passages. */
const SMALL_SIDE = 128;

/** The coarsest grid that accounts for the ink and looks like a maze, in the innermost frame that holds one. */
export function findMaze(ink: Ink, mayHaveRooms: boolean): Tracing | undefined {
  const whole: Box = [
    [0, ink.width],
    [0, ink.height],
  ];
  for (const box of [...[...boxesOf(ink)].reverse(), whole]) {
    for (const { tracing, isCoarsest } of tracingsIn(ink, box)) {
      // A fine enough grid fits anything, and makes rooms of it.
      const leeway = { mayLackFrame: box === whole, mayHaveRooms: mayHaveRooms && isCoarsest };
      if (tracing && isMazeLike(tracing.maze, leeway)) return tracing;
    }
  }
  return undefined;
}

function* tracingsIn(ink: Ink, box: Box): Generator<{ tracing: Tracing | undefined; isCoarsest: boolean }> {
  const narrow = ink.isCrisp ? narrowShare(ink, box) : 0;
  if (narrow < 0.3) {
    const [across, down] = [latticesOf(ink, box, 0), latticesOf(ink, box, 1)];
    const pairs = across
      .flatMap((a) => down.map((b) => ({ a, b, stretch: Math.max(a.pitch / b.pitch, b.pitch / a.pitch) })))
      .filter(({ stretch }) => stretch < MOST_STRETCH)
      // Grids are ranked by their cells' shorter side, then by squareness: a maze with few walls one way also
      // fits longer cells.
      .map((pair) => ({ ...pair, size: Math.min(pair.a.pitch, pair.b.pitch) / pair.stretch ** 0.2 }))
      .sort((p, q) => q.size - p.size);
    for (const { a, b, size } of pairs) {
      for (const slots of slotsOf(box, a, b))
        yield { tracing: trace(ink, slots, true), isCoarsest: size > 0.7 * pairs[0].size };
    }
  }
  if (narrow > 0.1 || (ink.isCrisp && Math.max(ink.width, ink.height) <= SMALL_SIDE))
    yield { tracing: trace(ink, pixelSlots(box), false), isCoarsest: true };
}

/** The share of the stretches of floor, along rows, that are one pixel long. */
function narrowShare({ bits, width }: Ink, [[left, right], [top, bottom]]: Box): number {
  let [narrow, all] = [0, 0];
  for (let y = top; y < bottom; y++) {
    for (let at = y * width + left + 1; at < y * width + right - 1; at++) {
      if (bits[at] || !bits[at - 1]) continue;
      all++;
      narrow += bits[at + 1];
    }
  }
  return narrow / Math.max(1, all);
}
