import type { LayerKind } from './change-log.ts';

export type ContainerKind =
  'stack' | 'queue' | 'bag' | 'heap' | 'set' | 'numbers' | 'tree' | 'disjoint-sets' | 'walls' | 'wall-queue';

/** What a layer can hold for its container, and the kind of layer that this takes. */
export const LAYER_USES = {
  /** The container's entries in order, with NONE in a gap. */
  slots: 'words',
  /** A bit for each cell that the container holds; for walls, a bit for each side of each cell. */
  members: 'bits',
  /** A number for each cell, in two parts: see `Numbers`. */
  wholes: 'words',
  fractions: 'words',
  /** Each cell's parent plus 1. */
  parents: 'words',
  /** A `SearchTree`'s cost and parent for each cell, packed in one word. */
  nodes: 'words',
  /** The links of `DisjointSets`, without any shortening of paths. */
  links: 'joins',
  /** The entries lie in the slots from `head` up to `end`, less the `gaps`. */
  head: 'count',
  end: 'count',
  gaps: 'count',
  /** The most entries that the container has held. */
  peak: 'count',
} as const satisfies Record<string, LayerKind>;

export type LayerUse = keyof typeof LAYER_USES;

/**
 * Describes a container well enough to read it from copies of its layers. It is plain data, so it can leave a
 * worker.
 */
export interface Declaration {
  readonly name: string;
  readonly kind: ContainerKind;
  /** The id of each of the container's layers. */
  readonly layers: { readonly [Use in LayerUse]?: number };
}

/** A wall is written as one of its cells, shifted, and that cell's side. */
export const SIDE_BITS = 3;
export const SIDE_MASK = (1 << SIDE_BITS) - 1;
