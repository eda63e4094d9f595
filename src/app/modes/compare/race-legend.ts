import type { Presenter } from '../../../views/scene/presenter.ts';
import { legendItems, legendOf } from '../../explainer/legend.tsx';
import { el } from '../../ui/dom.ts';
import { currentPalette } from '../../ui/theme.ts';

/** One legend for all the panes: a color means the same in each. */
export class RaceLegend {
  readonly element = el('ul', 'legend race-legend');
  private shown = '';

  show(presenters: readonly Presenter[], wantsHeat: boolean): void {
    const legend = new Map(presenters.flatMap((presenter) => [...legendOf(presenter)]));
    const solved = presenters.find(({ recording }) => recording.job.kind === 'solve')?.replay.maze;
    const [hasCosts, hasHeat] = [solved?.costs !== undefined, solved !== undefined && wantsHeat];
    const palette = currentPalette();
    const gist = [...legend.keys(), hasCosts, hasHeat, palette.background].join();
    if (gist !== this.shown) this.element.replaceChildren(...legendItems(legend, palette, hasCosts, hasHeat));
    this.shown = gist;
  }
}
