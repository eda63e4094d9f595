import { listsOf } from '../../algorithms/common/display.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Replay } from '../../timeline/replay.ts';
import { css } from '../../views/colors/color.ts';
import type { Palette } from '../../views/colors/palette.ts';
import { words } from '../text/words.ts';
import { button, el, setHidden, setText } from '../ui/dom.ts';
import { CardList, type Pointing } from './card-list.tsx';
import { entriesOf } from './list-entries.ts';
import { RegionBars } from './region-bars.tsx';

/** The algorithm's containers, each drawn as what it is, with a tab for each. */
export class ContainerPanel {
  private readonly tabs = el('div', 'list-tabs');
  private readonly order = el('span', 'order');
  private readonly none = el('p', 'about');
  private readonly cards: CardList;
  private readonly bars: RegionBars;
  readonly element: HTMLElement;
  private shown: { replay: Replay; labels: Readonly<Record<string, string>>; palette: Palette } | undefined;
  private chosen = '';
  /** The container that the cards are of. */
  private listed = '';

  constructor(pointing: Pointing) {
    this.cards = new CardList(pointing);
    this.bars = new RegionBars(pointing);
    const heading = el('div', 'container-heading', this.tabs, this.order);
    this.element = el('div', 'container', heading, this.none, this.cards.element, this.bars.element);
  }

  /** `about` stands in for an algorithm that has no container to show. */
  load(replay: Replay, labels: Readonly<Record<string, string>>, about: string, palette: Palette): void {
    const names = listsOf(replay.display);
    if (this.shown?.replay.display !== replay.display) [this.chosen = ''] = names;
    this.shown = { replay, labels, palette };
    this.listed = '';
    const choose = (name: string): void => {
      this.chosen = name;
      this.update(false);
    };
    this.tabs.replaceChildren(
      ...names.map((name) => (names.length > 1 ? button('', () => choose(name)) : el('strong'))),
    );
    setText(this.none, names.length > 0 ? '' : words.sentences([words.explainer.keepsNoList, about]));
  }

  /** Lets go of the run. */
  clear(): void {
    this.shown = undefined;
    this.cards.reset('', '');
    this.bars.clear();
  }

  update(moves: boolean): void {
    if (!this.shown) return;
    const { replay, labels, palette } = this.shown;
    const { chosen } = this;
    const [sets] = replay.drawnAs('tints');
    listsOf(replay.display).forEach((name, i) => {
      // Disjoint sets count each masked cell as one more.
      const size =
        replay.container(name).size - (name === sets?.name ? replay.maze.cellCount - replay.cells : 0);
      setText(this.tabs.children[i], `${labels[name]} · ${words.number(size)}`);
      if (this.tabs.childElementCount > 1) this.tabs.children[i].ariaPressed = String(name === chosen);
    });
    const container = replay.container(chosen);
    const isExisting = replay.containers.includes(container);
    setText(this.order, isExisting ? (words.explainer.orders[container.kind] ?? '') : '');
    setHidden(this.bars.element, container !== sets);
    setHidden(this.cards.element, chosen === '' || container === sets);
    if (container === sets) this.bars.show(replay, sets, palette, moves);
    if (chosen === '' || container === sets) return;

    if (this.listed !== `${chosen} ${container.kind}`) {
      const { fill, draw } = replay.display.styles[chosen] ?? {};
      const color =
        draw === 'rings'
          ? palette.crossroad
          : draw === 'route'
            ? palette.accent
            : palette.marks[fill ?? 'carved'];
      this.listed = `${chosen} ${container.kind}`;
      this.cards.reset(labels[chosen], container.kind);
      this.cards.element.style.setProperty('--own', css(color));
    }
    this.cards.show(entriesOf(replay, chosen), replay.step > 0 ? replay.record.cell : undefined, moves);
  }

  /** Marks the entry of the cell that is pointed at in the picture. */
  reveal(cell: Cell | undefined): void {
    if (this.shown) (this.bars.element.hidden ? this.cards : this.bars).reveal(cell);
  }
}
