/** The last index below `length` that passes, where all that pass come first; -1 if none does. */
export function lastPassing(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [-1, length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
