import type { Members, StandIns } from './stand-ins.ts';
import { FRAME_MS, type Timers } from './timers.ts';

/** The functions of a sketch that p5.js calls. */
export const SKETCH_FUNCTIONS = ['preload', 'setup', 'draw'] as const;
export type SketchFunctions = Partial<Record<(typeof SKETCH_FUNCTIONS)[number], () => unknown>>;

const P5 = 'p5.js';
const FROM_MATH = 'floor ceil round abs sqrt pow sin cos atan2 PI'.split(' ') as (keyof Math)[];

function random(from?: number | unknown[], to?: number): unknown {
  if (Array.isArray(from)) return from[Math.floor(Math.random() * from.length)];
  const [least, most] = to === undefined ? [0, from ?? 1] : [from ?? 0, to];
  return least + Math.random() * (most - least);
}

/** What a sketch computes with. Everything else in p5.js only draws. */
const HELPERS = {
  ...Object.fromEntries(FROM_MATH.map((name) => [name, Math[name]])),
  random,
  int: (value: unknown) => Math.trunc(Number(value)),
  min: (...values: number[]) => Math.min(...values.flat()),
  max: (...values: number[]) => Math.max(...values.flat()),
  dist: (x: number, y: number, toX: number, toY: number) => Math.hypot(toX - x, toY - y),
  constrain: (value: number, least: number, most: number) => Math.min(most, Math.max(least, value)),
  createVector: (x = 0, y = 0) => ({ x, y }),
  shuffle(list: unknown[], isInPlace = false): unknown[] {
    const left = [...list];
    return Object.assign(
      isInPlace ? list : [],
      list.map(() => left.splice(Math.random() * left.length, 1)[0]),
    );
  },
};

/** Stands in for p5.js in its global mode. */
export class Sketch {
  /** The sketch's globals. They change as it runs, so its code looks them up in this object. */
  readonly globals: Members;
  private isLooping = true;

  /** `names` are those that the sketch reads. Its own declarations hide ours. */
  constructor(
    standIns: StandIns,
    private readonly timers: Timers,
    names: readonly string[],
  ) {
    standIns.use(P5);
    this.globals = {
      ...Object.fromEntries(names.map((name) => [name, standIns.make(P5, name)])),
      ...HELPERS,
      frameCount: 0,
      millis: () => timers.now,
      noLoop: () => (this.isLooping = false),
      loop: () => (this.isLooping = true),
      createCanvas: (width: number, height: number) => {
        Object.assign(this.globals, { width, height });
        return standIns.make(P5, 'createCanvas()');
      },
    };
  }

  start({ preload, setup, draw }: SketchFunctions): void {
    preload?.();
    setup?.();
    const frame = (): void => {
      this.globals.frameCount = Number(this.globals.frameCount) + 1;
      draw?.();
      if (draw && this.isLooping) this.timers.later(frame, FRAME_MS);
    };
    this.timers.later(frame);
  }
}
