import { choice, readOptions, toggle } from '../engine/options.ts';
import { symbolOf } from './blocks/rows.ts';
import { AXES, type Hints } from './reading.ts';

/** Checks the options that a program or a command line gave for reading. */
export function readHints(given: {
  readonly wall?: unknown;
  readonly invert?: unknown;
  readonly axes?: unknown;
}): Hints {
  const { invert, axes } = readOptions({ invert: toggle(false), axes: choice(AXES) }, given, ['wall']);
  return {
    wall:
      given.wall === undefined ? undefined : [given.wall].flat().map((symbol) => symbolOf(String(symbol))),
    invert: given.invert === undefined ? undefined : invert,
    axes: given.axes === undefined ? undefined : axes,
  };
}
