import { AFTERWARD } from '../../algorithms/events.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Palette } from '../../views/colors/palette.ts';
import type { Presenter } from '../../views/scene/presenter.ts';
import { words } from '../text/words.ts';
import { button, el, setHidden, setText } from '../ui/dom.ts';
import { EntryList } from './entry-list.ts';
import { legendItems, legendOf } from './legend.ts';
import { entriesOf, listsOf } from './list-entries.ts';
import { codeOf, labelsOf, textOf } from './sentence.ts';

/** Beside the maze: the algorithm's pseudocode, counters and lists, at the current step. */
export class Explainer {
  private readonly title = el('h2');
  private readonly about = el('p', 'about');
  private readonly code = el('ol', 'code');
  private readonly counters = el('ul', 'counters');
  /** Goes under the maze, which is what it explains. */
  readonly legend = el('ul', 'legend');
  private readonly listTabs = el('div', 'list-tabs');
  private readonly list: EntryList;
  readonly element: HTMLElement;
  private shown: { presenter: Presenter; palette: Palette; hasHeat: boolean } | undefined;
  private shownStep = '';
  private listIndex = 0;

  constructor(onPoint: (cell: Cell | undefined) => void) {
    this.list = new EntryList(onPoint);
    const { title, about, code, counters, listTabs } = this;
    this.element = el(
      'section',
      { className: 'explainer', hidden: true },
      title,
      about,
      code,
      counters,
      listTabs,
      this.list.element,
    );
  }

  /** `isBlur` means that steps pass too quickly for a single lit line to be read. */
  show(presenter: Presenter | undefined, palette: Palette, hasHeat: boolean, isBlur: boolean): void {
    setHidden(this.element, !presenter);
    if (!presenter) {
      this.shown = undefined;
      this.legend.replaceChildren();
      this.listTabs.replaceChildren();
      this.list.show(undefined);
      return;
    }
    const { shown } = this;
    if (shown?.presenter !== presenter || shown.palette !== palette || shown.hasHeat !== hasHeat) {
      if (!shown || textOf(shown.presenter.recording.job) !== textOf(presenter.recording.job))
        this.listIndex = 0;
      this.shown = { presenter, palette, hasHeat };
      this.shownStep = '';
      this.build(presenter, palette, hasHeat);
    }
    const step = `${presenter.replay.step} ${presenter.recording.length} ${isBlur}`;
    if (step === this.shownStep) return;
    this.shownStep = step;
    this.lightLines(presenter, isBlur);
    this.updateCounters(presenter);
    this.updateList(presenter);
  }

  private build(presenter: Presenter, palette: Palette, hasHeat: boolean): void {
    const { job } = presenter.recording;
    const { display, maze } = presenter.replay;
    const { name, about } = textOf(job);
    const lines = codeOf(job).map((line) => (typeof line === 'string' ? line : line[0]));
    if (job.kind === 'generate' && job.recipe.loops > 0 && maze.kind === 'walls')
      lines.push(words.explainer.loopsCode);
    this.title.textContent = name;
    this.about.textContent = about;
    this.code.replaceChildren(...lines.map((line) => el('li', {}, line)));
    this.counters.replaceChildren(...display.counters.map(() => el('li', {}, el('strong'), ' ', el('span'))));
    const isSolving = job.kind === 'solve';
    this.legend.replaceChildren(
      ...legendItems(legendOf(presenter), palette, isSolving && !!maze.costs, hasHeat),
    );
    const tabs = listsOf(presenter.replay).map((_, index) =>
      button('', () => {
        this.listIndex = index;
        this.list.rewind();
        this.updateList(presenter);
      }),
    );
    this.listTabs.replaceChildren(...tabs);
    this.list.rewind();
    setHidden(this.list.element, tabs.length === 0);
  }

  /** At speed, all the lines that ran lately glow together instead of flickering. */
  private lightLines({ replay }: Presenter, isBlur: boolean): void {
    const lines = [...this.code.children];
    const recent = Array.from(
      { length: isBlur ? 64 : 1 },
      (_, back) => replay.trace.record(replay.step - back)?.line,
    );
    const lit = new Set(recent.map((line) => (line === AFTERWARD ? lines.length - 1 : line)));
    if (replay.step === 0) lit.add(0);
    lines.forEach((line, index) => {
      const className = lit.has(index) ? (isBlur ? 'is-busy' : 'is-lit') : '';
      if (line.className === className) return;
      line.className = className;
      line.ariaCurrent = className === 'is-lit' ? 'step' : null;
    });
  }

  private updateCounters({ replay, recording }: Presenter): void {
    const { counters } = labelsOf(recording.job);
    replay.display.counters.forEach((name, index) => {
      const value = replay.display.figures[name](replay);
      const [number, label] = this.counters.children[index].children;
      setText(number, words.number(value));
      setText(label, counters[name](value));
    });
  }

  private updateList({ replay, recording }: Presenter): void {
    const { lists } = labelsOf(recording.job);
    const names = listsOf(replay);
    names.forEach((name, index) => {
      const tab = this.listTabs.children[index];
      setText(tab, `${lists[name]} · ${words.number(replay.container(name).size)}`);
      tab.ariaPressed = String(index === this.listIndex);
    });
    const name = names[this.listIndex];
    if (!name) return;
    this.list.element.ariaLabel = lists[name];
    this.list.show(() => entriesOf(replay, name));
  }
}
