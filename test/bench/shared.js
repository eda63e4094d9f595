export const SUBJECT_FOLDER = 'node_modules/.cache/mazescope-bench';

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The algorithms whose work is not near-linear, each with the most cells that it is timed on. */
export const SLOW_AT = {
  'aldous-broder': 40_000,
  'blobby-division': 250_000,
  'flood-fill': 40_000,
  'ida-star': 8000,
  'q-learning': 2000,
};
