/** Where a user's program is stopped, or goes on unrecorded. The manual states each of them. */
export const LIMITS = {
  /** The most steps that are kept on the timeline. */
  steps: 1_000_000,
  /** The most characters of log; after them a run goes on unrecorded too. */
  log: 60_000_000,
  lines: 10_000_000,
  /** The most lines that a loop may run while it only repeats itself exactly. */
  circles: 50_000,
  seconds: 60,
  /** The most characters that a program may print. */
  output: 1_000_000,
  megabytes: 1000,
  /** The deepest nesting of calls, whatever limit a Python program sets itself. */
  depth: 100_000,
  /** The most cells in a maze that a program is given, or has. */
  cells: 262_144,
  /** The most characters of source, in all of a program's files. */
  source: 200_000,
};

export type Limits = typeof LIMITS;
