export type ContainerKind =
  'stack' | 'queue' | 'bag' | 'heap' | 'set' | 'numbers' | 'tree' | 'disjoint-sets' | 'walls' | 'wall-queue';

/**
 * What a layer holds for its container.
 *   slots    its entries in order, with NONE in a gap
 *   members  a bit for each cell that it holds; for walls, a bit for each side of each cell
 *   numbers  a number for each cell or, in a heap, two for each slot
 *   parents  for each cell, another
 */
export type LayerUse = 'slots' | 'members' | 'numbers' | 'parents';

/** All that is needed to read a container from a copy of its layers. It is plain data, so it can leave a worker. */
export interface Declaration {
  readonly name: string;
  readonly kind: ContainerKind;
  /** Where its counts begin in the first layer. */
  readonly counts: number;
  readonly layers: { readonly [Use in LayerUse]?: number };
}

/** The order of a container's counts. PEAK is the most entries that it has held. */
export const HEAD = 0;
export const END = 1;
export const GAPS = 2;
export const PEAK = 3;
export const COUNTS_PER_CONTAINER = 4;
export const COUNTS_LAYER = 0;

/** A wall is the lower of its cells, and that cell's side. */
export const SIDE_BITS = 3;
export const SIDE_MASK = (1 << SIDE_BITS) - 1;

/** So that fresh memory means "none", which reads as infinity. */
export const stored = (value: number): number =>
  value === Number.POSITIVE_INFINITY ? 0 : value < 0 ? value : value + 1;
export const fetched = (word: number): number =>
  word === 0 ? Number.POSITIVE_INFINITY : word < 0 ? word : word - 1;
