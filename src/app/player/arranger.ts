import { effect, untracked } from '@preact/signals';
import type { Maze } from '../../maze/maze.ts';
import type { Recording } from '../../timeline/recording.ts';
import { ease } from '../../views/scene/presenter.ts';
import type { Arrangement } from '../../views/surfaces/surface.ts';
import { BLENDS, type Blend, blendBetween, MOST_CELLS_IN_TREE } from '../../views/tree/blend.ts';
import type { TreeView } from '../../views/tree/tree-view.ts';
import type { MazeDocument } from '../document/document.ts';
import { SETTINGS } from '../document/settings.ts';
import { words } from '../text/words.ts';
import { button, el } from '../ui/dom.ts';
import { Lazy } from '../ui/lazy.ts';
import { wantsStillness } from '../ui/theme.ts';

const MORPH_SECONDS = 0.9;
const SHOWS = SETTINGS.show.choices;

/** Maze, tree or both: the switch, and the morph from one to another. The tree's code loads when it is first wanted. */
export class Arranger {
  readonly element: HTMLElement;
  private readonly treeCode = new Lazy(() => import('../../views/tree/tree-view.ts'));
  private TreeView: typeof TreeView | undefined;
  private tree: TreeView | undefined;
  private morph: { from: Blend; to: Blend; share: number } | undefined;

  constructor(
    private readonly doc: MazeDocument,
    redraw: () => void,
  ) {
    const text = words.explainer;
    const buttons = SHOWS.map((show) => button(text.shows[show], () => doc.change({ show })));
    this.element = el(
      'div',
      { className: 'segmented', role: 'group', ariaLabel: text.showLabel },
      ...buttons,
    );
    effect(() => {
      for (const [i, each] of buttons.entries()) each.ariaPressed = String(SHOWS[i] === doc.settings.show);
      if (doc.settings.show === 'maze' || this.TreeView) return;
      this.TreeView = this.treeCode.value?.TreeView;
      if (this.TreeView) untracked(redraw);
    });
  }

  get isMorphing(): boolean {
    return this.morph !== undefined && this.morph.share < 1;
  }

  next(): void {
    this.doc.change({ show: SHOWS[(SHOWS.indexOf(this.doc.settings.show) + 1) % SHOWS.length] });
  }

  clear(): void {
    this.tree = this.morph = undefined;
  }

  /** Why a tree that is asked for is not shown. */
  refusalFor(cells: number): string | undefined {
    const isRefused = this.doc.settings.show !== 'maze' && cells > MOST_CELLS_IN_TREE;
    return isRefused ? words.explainer.treeTooLarge(MOST_CELLS_IN_TREE) : undefined;
  }

  /** Undefined for the maze alone, and 'waiting' while there is not yet all that a tree needs. */
  arrange(
    cells: number,
    finished: Maze | undefined,
    solving: Recording | undefined,
    seconds: number,
  ): Arrangement | 'waiting' | undefined {
    const to = BLENDS[this.refusalFor(cells) ? 'maze' : this.doc.settings.show];
    if (to !== BLENDS.maze && (!finished || !this.TreeView || !solving?.isComplete)) return 'waiting';
    const blend = this.advance(to, seconds);
    if (blend.grown === 0 || !finished || !this.TreeView || cells > MOST_CELLS_IN_TREE) return undefined;
    const run = solving?.verdict && solving.replay;
    if (this.tree?.maze !== finished || this.tree.run !== run) this.tree = new this.TreeView(finished, run);
    return this.tree.arranged(blend);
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
