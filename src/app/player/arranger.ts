import { ease } from '../../views/scene/presenter.ts';
import type { Arrangement } from '../../views/surfaces/surface.ts';
import { BLENDS, type Blend, blendBetween, MOST_CELLS_IN_TREE } from '../../views/tree/blend.ts';
import type { TreeView } from '../../views/tree/tree-view.ts';
import { words } from '../text/words.ts';
import { Lazy } from '../ui/lazy.ts';
import { wantsStillness } from '../ui/media.ts';
import type { Playlist } from './run.ts';

const MORPH_SECONDS = 0.9;

export type Showing = keyof typeof BLENDS;

export const treeCode = new Lazy(() => import('../../views/tree/tree-view.ts'));

/** Why a tree that is asked for is not shown. */
export const treeRefusal = (showing: Showing, cells: number): string | undefined =>
  showing !== 'maze' && cells > MOST_CELLS_IN_TREE
    ? words.explainer.treeTooLarge(MOST_CELLS_IN_TREE)
    : undefined;

/** Arranges a scene as a maze, a tree or both, and morphs from one to another. */
export class Arranger {
  private morph: { from: Blend; to: Blend; share: number } | undefined;
  private drawn: { tree: TreeView; blend: Blend; arrangement: Arrangement } | undefined;

  get isMorphing(): boolean {
    return this.morph !== undefined && this.morph.share < 1;
  }

  /**
   * Returns undefined for the maze alone, and 'waiting' until the tree can be drawn. While nothing changes, the same
   * arrangement is returned.
   */
  arrange(
    showing: Showing,
    source: Playlist['tree'],
    cells: number,
    seconds: number,
  ): Arrangement | 'waiting' | undefined {
    const { maze, solving } = source ?? {};
    const canHaveTree = source !== undefined && cells <= MOST_CELLS_IN_TREE;
    const to = BLENDS[canHaveTree ? showing : 'maze'];
    if (to !== BLENDS.maze && !(maze && treeCode.value && solving?.isComplete)) return 'waiting';
    const blend = this.advance(to, seconds);
    if (blend.grown === 0 || !maze || !canHaveTree || !treeCode.value) return undefined;
    const run = solving?.verdict && solving.replay;
    const known = this.drawn?.tree;
    const tree = known?.maze === maze && known.run === run ? known : new treeCode.value.TreeView(maze, run);
    if (this.drawn?.tree !== tree || this.drawn.blend !== blend)
      this.drawn = { tree, blend, arrangement: tree.arranged(blend) };
    return this.drawn.arrangement;
  }

  private advance(to: Blend, seconds: number): Blend {
    const now = ({ from, to, share }: NonNullable<typeof this.morph>): Blend =>
      share >= 1 ? to : blendBetween(from, to, ease(share));
    // A link opens as it says, with nothing to morph from.
    if (!this.morph || wantsStillness()) this.morph = { from: to, to, share: 1 };
    else if (this.morph.to !== to) this.morph = { from: now(this.morph), to, share: 0 };
    else this.morph.share += seconds / MORPH_SECONDS;
    return now(this.morph);
  }
}
