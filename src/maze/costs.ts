// Sums of √2 differ in their last bits by the order of adding. `roundedCost` and `isCheaper` make such costs
// count as equal.

const FINEST_COST = 2 ** -20;

/** A cost without its last bits, so that equal costs are the same number. */
export const roundedCost = (cost: number): number =>
  Number.isInteger(cost) ? cost : Math.round(cost / FINEST_COST) * FINEST_COST;

/** Compares two costs, ignoring a difference that rounding can explain. */
export const isCheaper = (cost: number, other: number): boolean => cost < other - 4 * FINEST_COST;
