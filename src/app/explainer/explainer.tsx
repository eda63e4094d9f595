import type { Palette } from '../../views/colors/palette.ts';
import type { Presenter } from '../../views/scene/presenter.ts';
import { labelsOf, linesOf, textOf } from '../text/algorithm-text.ts';
import { words } from '../text/words.ts';
import { el, setHidden, setText } from '../ui/dom.ts';
import { wantsStillness } from '../ui/theme.ts';
import type { Pointing } from './card-list.tsx';
import { ContainerPanel } from './container-panel.tsx';
import { commonLegendItems, legendItems, legendOf } from './legend.tsx';
import { Pseudocode } from './pseudocode.tsx';

/** Beside the maze: the algorithm's rule, pseudocode, counters and containers, at the current step. */
export class Explainer {
  private readonly title = el('h2');
  private readonly rule = el('p', 'about');
  private readonly code: Pseudocode;
  private readonly counters = el('ul', 'counters');
  readonly containers: ContainerPanel;
  /** Goes by the maze, which is what it explains. */
  readonly legend = el('ul', 'legend');
  readonly element: HTMLElement;
  private shown: { presenter: Presenter; palette: Palette; hasHeat: boolean } | undefined;
  private shownAt = { step: Number.NaN, gist: '' };

  constructor(pointing: Pointing, goToRun: (line: number, direction: -1 | 1) => void) {
    this.code = new Pseudocode(goToRun);
    this.containers = new ContainerPanel(pointing);
    const parts = [this.title, this.rule, this.code.element, this.counters, this.containers.element];
    this.element = el('section', { className: 'explainer', hidden: true }, ...parts);
  }

  /** The one whose lines are on show. */
  get presenter(): Presenter | undefined {
    return this.shown?.presenter;
  }

  clear(): void {
    setHidden(this.element, true);
    this.shown = undefined;
    this.legend.replaceChildren();
    this.containers.clear();
  }

  /** `isBlur` means that steps pass too quickly for a single lit line to be read. */
  show(presenter: Presenter, palette: Palette, hasHeat: boolean, isBlur: boolean): void {
    const { shown } = this;
    const { replay, recording } = presenter;
    if (shown?.presenter !== presenter || shown.palette !== palette || shown.hasHeat !== hasHeat) {
      this.shown = { presenter, palette, hasHeat };
      this.shownAt = { step: Number.NaN, gist: '' };
      this.load(presenter, palette, hasHeat);
    }
    const gist = [replay.step, recording.length, recording.isComplete, replay.isPainted, isBlur].join();
    if (gist === this.shownAt.gist) return;
    const moves = Math.abs(replay.step - this.shownAt.step) === 1 && !isBlur && !wantsStillness();
    this.shownAt = { step: replay.step, gist };
    this.code.update(replay, isBlur);
    this.updateCounters(presenter);
    this.containers.update(moves);
  }

  private load(presenter: Presenter, palette: Palette, hasHeat: boolean): void {
    const { recording, replay } = presenter;
    const { name, rule, about } = textOf(recording.job);
    setHidden(this.element, false);
    Object.assign(this.title, { textContent: name, title: about });
    this.rule.textContent = rule;
    this.code.load(linesOf(recording));
    this.counters.replaceChildren(
      ...replay.display.counters.map(() => el('li', {}, el('strong'), ' ', el('span'))),
    );
    const hasCosts = recording.job.kind === 'solve' && replay.maze.costs !== undefined;
    this.legend.replaceChildren(
      ...legendItems(legendOf(presenter), palette, hasCosts, hasHeat),
      ...commonLegendItems(replay, palette),
    );
    this.containers.load(replay, labelsOf(recording.job).lists, about, palette);
  }

  private updateCounters({ replay, recording }: Presenter): void {
    const { counters } = labelsOf(recording.job);
    replay.display.counters.forEach((name, index) => {
      const value = replay.statistic(name);
      const [number, label] = this.counters.children[index].children;
      setText(number, words.number(value));
      setText(label, counters[name](value));
    });
  }
}
