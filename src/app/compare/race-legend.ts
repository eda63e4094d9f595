import { el } from '../dom.ts';
import { legendItems } from '../explainer/legend.ts';
import type { Presenter } from '../presenter.ts';
import { currentPalette } from '../theme.ts';

/** One legend for all the panes: a color means the same in each. */
export class RaceLegend {
  readonly element = el('ul', 'legend race-legend');
  private shown = '';

  show(presenters: readonly Presenter[], wantsHeat: boolean): void {
    const names = [...new Set(presenters.flatMap(({ track }) => track.display.legend))];
    const solved = presenters.find(({ recording }) => recording.job.kind === 'solve')?.track.maze;
    const [hasCosts, hasHeat] = [solved?.costs !== undefined, solved !== undefined && wantsHeat];
    const palette = currentPalette();
    const gist = [names, hasCosts, hasHeat, palette.background].join();
    if (gist !== this.shown) this.element.replaceChildren(...legendItems(names, palette, hasCosts, hasHeat));
    this.shown = gist;
  }
}
