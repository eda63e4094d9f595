import { LIMITS, type Limits } from '../../programs/protocol/limits.ts';
import type { GivenMaze } from '../../programs/protocol/task.ts';

/**
 * What a tracer in the user's own interpreter is given, in a file. It appends a line to `record` for each message: a name
 * from `MessageName`, a space, and the text. A file outlasts a crash, and leaves the standard streams to the program.
 */
export interface TraceTask {
  readonly entry: string;
  /** The folder that holds the program's own files. */
  readonly root: string;
  readonly record: string;
  /** The maze for a `solve` or a `generate`. */
  readonly maze: GivenMaze;
  readonly limits: Limits;
}

/**
 * A `source` is a file's path and text, sent as it is loaded. `names` is a batch with the log's first entry, and replaces any
 * earlier one. `window` says that the program has one that the user can close.
 */
export type MessageName = 'source' | 'names' | 'kind' | 'log' | 'window' | 'ending';

export const TASK_VARIABLE = 'MAZESCOPE_TASK';

const NO_LIMIT = Number.MAX_SAFE_INTEGER;

/** Only the recording has limits, and those leave a saved run room to be opened. The program runs for as long as it likes. */
export const TRACE_LIMITS: Limits = {
  ...LIMITS,
  log: 45_000_000,
  lines: NO_LIMIT,
  circles: NO_LIMIT,
  megabytes: NO_LIMIT,
  depth: 100_000_000,
};
