/** A tree of more cells would not be drawn smoothly. */
export const MOST_CELLS_IN_TREE = 128 * 128;

/** How maze and tree share the picture. Each part is from 0 to 1, so that one arrangement can turn into another. */
export interface Blend {
  /** How far the cells have moved from their places in the maze to those in the tree. */
  readonly grown: number;
  /** How far one pane has split into two. */
  readonly split: number;
  /** How far the maze has faded. */
  readonly veil: number;
}

export const BLENDS = {
  maze: { grown: 0, split: 0, veil: 0 },
  tree: { grown: 1, split: 0, veil: 1 },
  both: { grown: 1, split: 1, veil: 0 },
} satisfies Record<string, Blend>;

export function blendBetween(from: Blend, to: Blend, share: number): Blend {
  const part = (name: keyof Blend): number => from[name] + (to[name] - from[name]) * share;
  return { grown: part('grown'), split: part('split'), veil: part('veil') };
}
