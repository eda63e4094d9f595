// Sums of √2 differ in their last bits by the order of adding. These two make such costs count as equal.

const FINEST_COST = 2 ** -20;

/** A cost without its last bits, so that equal costs are the same number. */
export const settled = (cost: number): number =>
  Number.isInteger(cost) ? cost : Math.round(cost / FINEST_COST) * FINEST_COST;

/** Whether a cost is lower than another by more than rounding can explain. */
export const isCheaper = (cost: number, other: number): boolean => cost < other - 4 * FINEST_COST;
