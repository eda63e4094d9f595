import type { ContainerView } from '../../containers/view.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { ABSENT } from '../../maze/maze.ts';
import { SPOTLIGHT } from '../../timeline/board/look.ts';
import type { Replay } from '../../timeline/replay.ts';
import { css } from '../../views/colors/color.ts';
import { lightsOf, type Palette, toneOf } from '../../views/colors/palette.ts';
import { words } from '../text/words.ts';
import { el, setText } from '../ui/dom.ts';
import type { Pointing } from './card-list.tsx';

const MOST_BARS = 30;
/** A larger region is pointed at by one of its cells. */
const MOST_CELLS_OUTLINED = 20_000;

/** The names of the largest regions, largest first, in one pass over the cells. */
function largestRegions({ maze }: Replay, sets: ContainerView): Cell[] {
  const links = sets.words('links');
  const names: Cell[] = [];
  // A name's link is its region's size less 1, and any other cell's is negative.
  let least = -1;
  for (let cell = 0; cell < links.length; cell++) {
    if (links[cell] <= least || maze.ground[cell] === ABSENT) continue;
    let place = names.length;
    while (place > 0 && links[names[place - 1]] < links[cell]) place--;
    names.splice(place, 0, cell);
    if (names.length > MOST_BARS) least = links[names.pop() as Cell];
  }
  return names;
}

/** Disjoint sets as bars by size, in their colors. Those that the step is about are always among them. */
export class RegionBars {
  readonly element = el('div', { className: 'bars', role: 'img' });
  private bars = new Map<Cell, HTMLElement>();
  private shown: { replay: Replay; sets: ContainerView } | undefined;

  constructor(private readonly pointing: Pointing) {
    this.element.addEventListener('pointerleave', () => pointing.point([]));
  }

  show(replay: Replay, sets: ContainerView, palette: Palette, moves: boolean): void {
    const { board, record, step } = replay;
    this.shown = { replay, sets };
    const inHand =
      step === 0
        ? []
        : [record.cell, record.from, replay.recordAgo(record.type === 'neighbor-pick' ? 1 : 0).cell].map(
            (cell) => sets.find(cell),
          );
    const names = [
      ...largestRegions(replay, sets)
        .filter((name) => !inHand.includes(name))
        .slice(0, MOST_BARS - new Set(inHand).size),
      ...new Set(inHand),
    ].sort((a, b) => sets.sizeOf(b) - sets.sizeOf(a) || a - b);
    this.element.classList.toggle('moves', moves);
    this.element.ariaLabel = words.explainer.listOf(
      names.slice(0, 5).map((name) => words.explainer.regionOf(sets.sizeOf(name))),
    );
    const old = this.bars;
    this.bars = new Map(names.map((name) => [name, old.get(name) ?? this.barFor(name)]));
    for (const [name, bar] of old) if (!this.bars.has(name)) bar.remove();
    names.forEach((name, i) => {
      const bar = this.bars.get(name) as HTMLElement;
      if (this.element.children[i] !== bar) this.element.insertBefore(bar, this.element.children[i]);
      const light =
        inHand.includes(name) && record.type !== 'wall-removal'
          ? lightsOf(palette)[board.get(name, SPOTLIGHT) - 1]
          : undefined;
      const isNamed = inHand.includes(name) || (i === 0 && !inHand.includes(names[1]));
      Object.assign(bar.style, {
        left: `${(100 * i) / MOST_BARS}%`,
        width: `${100 / MOST_BARS}%`,
        height: `${(100 * sets.sizeOf(name)) / Math.max(8, sets.sizeOf(names[0]))}%`,
        backgroundColor: css(light?.color ?? toneOf(palette, board.looks[name])),
      });
      bar.classList.toggle('is-named', isNamed);
      setText(bar.children[0], words.number(sets.sizeOf(name)));
    });
  }

  clear(): void {
    this.shown = undefined;
  }

  /** Marks the bar of a cell's region. */
  reveal(cell: Cell | undefined): void {
    const pointed = cell === undefined ? undefined : this.shown?.sets.find(cell);
    for (const [name, bar] of this.bars) bar.classList.toggle('is-pointed', name === pointed);
  }

  private barFor(name: Cell): HTMLElement {
    const bar = this.element.appendChild(el('div', {}, el('span')));
    bar.addEventListener('pointerenter', () => {
      if (!this.shown) return;
      const { sets } = this.shown;
      this.pointing.point(sets.sizeOf(name) > MOST_CELLS_OUTLINED ? [name] : sets.cellsOfSet(name));
    });
    return bar;
  }
}
