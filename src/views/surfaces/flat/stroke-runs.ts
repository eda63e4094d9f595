import type { Ink, Stroke } from '../../scene/ink.ts';

/** Strokes that look alike. They are drawn as one path, so that translucent ones do not darken where they meet. */
export interface StrokeRun extends Pick<Stroke, 'width' | 'color' | 'opacity' | 'isSquare'> {
  readonly strokes: Stroke[];
}

/** A glow is this many translucent strokes, each narrower than the last. */
const GLOW_LAYERS = 6;

function runsOf(strokes: readonly Stroke[]): StrokeRun[] {
  const runs: StrokeRun[] = [];
  for (const stroke of strokes) {
    const { width, color, opacity, isSquare } = stroke;
    const last = runs.at(-1);
    if (
      last?.width === width &&
      last.color === color &&
      last.opacity === opacity &&
      last.isSquare === isSquare
    )
      last.strokes.push(stroke);
    else runs.push({ width, color, opacity, isSquare, strokes: [stroke] });
  }
  return runs;
}

/** All that is stroked over a pane's tiles, from the bottom up: its walls, its glows and its ink. */
export function strokeRunsOf(walls: readonly Stroke[], { glows, strokes }: Ink): StrokeRun[] {
  const halos = runsOf(glows).flatMap((run) =>
    Array.from({ length: GLOW_LAYERS }, (_, i) => ({
      ...run,
      width: run.width * (1 - (i + 0.5) / GLOW_LAYERS),
      opacity: (run.opacity * (2 * i + 1)) / GLOW_LAYERS ** 2,
    })),
  );
  return [...runsOf(walls), ...halos, ...runsOf(strokes)];
}
