export const SUBJECT_FOLDER = 'node_modules/.cache/mazescope-bench';

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
