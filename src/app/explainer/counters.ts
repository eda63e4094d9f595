import type { CounterName } from '../../algorithms/display.ts';
import type { Totals } from '../../playback/trace.ts';
import type { Track } from '../../playback/track.ts';

/** Each removal joins one more cell or region, until loops are opened. */
const unjoined = ({ count }: Totals, { cells }: Track): number => Math.max(1, cells - count('wall-removal'));

export const COUNTERS: Record<CounterName, (totals: Totals, track: Track) => number> = {
  regionsLeft: unjoined,
  cellsLeft: (totals, track) => unjoined(totals, track) - Math.min(1, track.step),
  wallsKept: ({ count }) => count('wall-keep'),
  wallsAdded: ({ count }) => count('wall-addition'),
  chambers: ({ count }) => count('wall-keep'),
  hunts: ({ count }) => count('scan'),
  wastedMoves: ({ count }) => count('wander'),
  shifts: ({ count }) => count('wander') + count('wall-addition'),
  cellsDecided: ({ lookedAt }) => lookedAt,
  loopsErased: ({ count }) => count('loop-erasure'),
  moves: ({ count }) => count('move'),
  crossroads: ({ count }) => count('mark-crossroad'),
  backtracks: ({ count }) => count('backtrack') + count('turn-back'),
  lookedAt: ({ lookedAt }) => lookedAt,
  frontier: (_, { board }) => board.size('frontier'),
  jumps: ({ count }) => count('jump'),
  filled: ({ count }) => count('fill'),
  floods: ({ count }) => count('flood'),
};
