/** Where a user's program is stopped, or goes on unrecorded. The manual states each of them. */
export const LIMITS = {
  /** Kept on the timeline. */
  steps: 1_000_000,
  /** Characters of log, after which a run goes on unrecorded too. */
  log: 60_000_000,
  lines: 10_000_000,
  seconds: 60,
  /** Characters printed. */
  output: 1_000_000,
  megabytes: 1000,
  /** Calls within calls, whatever limit a Python program sets itself. */
  depth: 100_000,
  /** In a maze that a program is given, or has. */
  cells: 262_144,
  /** Characters of source. */
  source: 200_000,
};

export type Limits = typeof LIMITS;
