import type { Cell } from '../../maze/grids/grid.ts';
import { words } from '../text/words.ts';
import { el, setHidden, setText } from '../ui/dom.ts';
import type { Entries, Entry } from './list-entries.ts';

const ROW_HEIGHT = 32;
/** Browsers cannot lay out much taller elements, so a longer list scrolls several rows to the pixel. */
const TALLEST = 4_000_000;
const MOTION = { duration: 240, easing: 'ease-out' };

export interface Pointing {
  /** No cells when the pointer has left. */
  point(cells: readonly Cell[]): void;
  choose(cell: Cell): void;
}

interface Card {
  readonly element: HTMLElement;
  entry: Entry;
  index: number;
}

/** A stack, queue, heap or set as cards. It holds only those in sight, so its length costs nothing. */
export class CardList {
  private readonly rows = el('ol', 'rows');
  private readonly spacer = el('div', 'spacer', this.rows);
  private readonly empty = el('p', 'empty', words.explainer.emptyList);
  private readonly scroller = el(
    'div',
    { className: 'entries', tabIndex: 0, role: 'group' },
    this.empty,
    this.spacer,
  );
  /** The far end of a queue that is too long to show both. */
  private readonly tail = el('ol', 'rows is-tail');
  readonly element = el('div', 'cards', this.scroller, this.tail);
  private entries: Entries | undefined;
  private cards = new Map<number, Card>();
  private marks: { current?: Cell; pointed?: Cell } = {};
  // Kept from events, because asking the page for them would force a layout on every frame.
  private height = 0;
  private scrollTop = 0;

  constructor(private readonly pointing: Pointing) {
    const { scroller } = this;
    scroller.addEventListener('scroll', () => {
      this.scrollTop = scroller.scrollTop;
      this.render(false);
    });
    new ResizeObserver(([{ contentRect }]) => {
      this.height = contentRect.height;
      this.render(false);
    }).observe(scroller);
    for (const type of ['pointerleave', 'focusout'])
      this.element.addEventListener(type, () => pointing.point([]));
  }

  /** Begins on another container. */
  reset(label: string, kind: string): void {
    this.scroller.ariaLabel = label;
    this.element.dataset.kind = kind;
    this.entries = undefined;
    this.cards.clear();
    this.rows.replaceChildren();
    this.scrollTo(0);
  }

  /** `moves` lets cards be seen to come and go. `current` is the cell of the step in hand. */
  show(entries: Entries, current: Cell | undefined, moves: boolean): void {
    this.entries = entries;
    this.marks.current = current;
    this.render(moves);
  }

  /** Marks a cell's card, and scrolls to it. */
  reveal(cell: Cell | undefined): void {
    if (cell === this.marks.pointed) return;
    const wasThere =
      this.marks.pointed !== undefined && (this.entries?.indexOf(this.marks.pointed) ?? -1) >= 0;
    this.marks.pointed = cell;
    const index = cell === undefined ? -1 : (this.entries?.indexOf(cell) ?? -1);
    const top = index * ROW_HEIGHT;
    if (index >= 0 && top + ROW_HEIGHT > this.height)
      this.scrollTo((top - this.height / 2) / this.rowsPerPixel);
    else if (index >= 0 || wasThere) this.scrollTo(0);
    this.render(false);
  }

  private get rowsPerPixel(): number {
    const full = (this.entries?.length ?? 0) * ROW_HEIGHT;
    return full <= TALLEST ? 1 : (full - this.height) / (TALLEST - this.height);
  }

  private scrollTo(top: number): void {
    this.scrollTop = this.scroller.scrollTop = top;
  }

  private render(moves: boolean): void {
    const { entries } = this;
    if (!entries) return;
    const height = Math.min(entries.length * ROW_HEIGHT, TALLEST);
    const scrolled = Math.min(this.scrollTop, Math.max(0, height - this.height));
    const top = scrolled * this.rowsPerPixel;
    const first = Math.floor(top / ROW_HEIGHT);
    const count = Math.min(entries.length - first, Math.ceil(this.height / ROW_HEIGHT) + 1);
    setHidden(this.empty, entries.length > 0);
    this.spacer.style.height = `${height}px`;
    this.rows.style.transform = `translateY(${scrolled - (top % ROW_HEIGHT)}px)`;

    const old = this.cards;
    this.cards = new Map();
    for (let row = 0; row < count; row++) {
      const entry = entries.at(first + row);
      const known = old.get(entry.key);
      const card = known ?? this.cardFor(entry);
      old.delete(entry.key);
      if (moves && known?.index !== row) slideIn(card.element, known && (known.index - row) * ROW_HEIGHT);
      this.fill(Object.assign(card, { entry, index: row }));
      this.cards.set(entry.key, card);
    }
    for (const { element, index } of old.values()) {
      element.remove();
      if (moves && index < count + old.size - 1) this.slideOut(element, index);
    }
    // A card that is left where it is keeps the focus.
    [...this.cards.values()].forEach(({ element }, row) => {
      if (this.rows.children[row] !== element) this.rows.insertBefore(element, this.rows.children[row]);
    });
    const isLongQueue =
      this.element.dataset.kind === 'queue' &&
      entries.length * ROW_HEIGHT > this.height + (this.tail.hidden ? 0 : ROW_HEIGHT);
    setHidden(this.tail, !isLongQueue);
    if (isLongQueue) this.tail.replaceChildren(this.fill(this.cardFor(entries.at(entries.length - 1))));
  }

  private cardFor(entry: Entry): Card {
    const face = el('button', { type: 'button' }, el('span', 'badge'), el('span'), el('span', 'detail'));
    const card = { element: el('li', {}, face), entry, index: 0 };
    for (const type of ['pointerenter', 'focus'])
      face.addEventListener(type, () => this.pointing.point(card.entry.cells));
    face.addEventListener('click', () => this.pointing.choose(card.entry.cells[0]));
    return card;
  }

  private fill({ element, entry: { badge, place, detail, cells } }: Card): HTMLElement {
    for (const [i, text] of [badge, place, detail].entries()) setText(element.children[0].children[i], text);
    element.classList.toggle('is-current', cells.length === 1 && cells[0] === this.marks.current);
    element.classList.toggle('is-pointed', cells[0] === this.marks.pointed);
    return element;
  }

  private slideOut(card: HTMLElement, row: number): void {
    const ghost = el('ol', { className: 'ghost', inert: true }, card);
    ghost.style.top = `${row * ROW_HEIGHT}px`;
    this.element.append(ghost);
    ghost.animate({ translate: '-45% 0', opacity: 0 }, MOTION).onfinish = () => ghost.remove();
  }
}

/** From so many pixels lower, or from the side if it is new. */
function slideIn(card: HTMLElement, drop: number | undefined): void {
  const from = drop === undefined ? { translate: '45% 0', opacity: 0 } : { translate: `0 ${drop}px` };
  card.animate([{ ...from, offset: 0 }], MOTION);
}
