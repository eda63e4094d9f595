import type { Cell } from '../../maze/grids/grid.ts';
import { words } from '../text/words.ts';
import { el, setHidden, setText } from '../ui/dom.ts';
import type { Entries } from './list-entries.ts';

const ROW_HEIGHT = 22;
/** Browsers cannot lay out much taller elements, so a longer list scrolls several rows to the pixel. */
const TALLEST = 4_000_000;

/** A scrolling list that holds only the rows in sight, so its length costs nothing. */
export class EntryList {
  private readonly rows = el('ol', 'rows');
  private readonly spacer = el('div', 'spacer', this.rows);
  private readonly empty = el('p', 'empty', words.explainer.emptyList);
  readonly element = el('div', { className: 'entries', tabIndex: 0, role: 'group' }, this.empty, this.spacer);
  private read: (() => Entries) | undefined;
  private cells: Cell[] = [];
  private pointedRow: number | undefined;
  // Kept from events, because asking the page for them would force a layout on every frame.
  private height = 0;
  private scrollTop = 0;

  constructor(private readonly onPoint: (cell: Cell | undefined) => void) {
    const { element } = this;
    element.addEventListener('scroll', () => {
      this.scrollTop = element.scrollTop;
      this.render();
    });
    new ResizeObserver(([{ contentRect }]) => {
      this.height = contentRect.height;
      this.render();
    }).observe(element);
    element.addEventListener('pointerover', ({ target }) => {
      const row = target instanceof Element ? target.closest('li') : null;
      this.point(row ? [...this.rows.children].indexOf(row) : undefined);
    });
    element.addEventListener('pointerleave', () => this.point(undefined));
  }

  /** `read` gives the entries as they are now; it is called again on scrolling. */
  show(read: (() => Entries) | undefined): void {
    this.read = read;
    this.render();
  }

  rewind(): void {
    this.element.scrollTop = 0;
    this.scrollTop = 0;
  }

  private point(row: number | undefined): void {
    this.pointedRow = row;
    this.onPoint(row === undefined ? undefined : this.cells[row]);
  }

  private render(): void {
    const entries = this.read?.();
    if (!entries) return;
    const fullHeight = entries.length * ROW_HEIGHT;
    const height = Math.min(fullHeight, TALLEST);
    const scrolled = Math.min(this.scrollTop, Math.max(0, height - this.height));
    const top =
      fullHeight === height ? scrolled : (scrolled / (height - this.height)) * (fullHeight - this.height);
    const first = Math.floor(top / ROW_HEIGHT);
    const count = Math.min(entries.length - first, Math.ceil(this.height / ROW_HEIGHT) + 1);

    setHidden(this.empty, entries.length > 0);
    this.spacer.style.height = `${height}px`;
    this.rows.style.transform = `translateY(${scrolled - (top % ROW_HEIGHT)}px)`;
    while (this.rows.children.length > count) this.rows.lastChild?.remove();
    while (this.rows.children.length < count)
      this.rows.append(el('li', {}, el('span'), el('span', 'detail')));
    this.cells = [...this.rows.children].map(({ children }, row) => {
      const { cell, place, detail } = entries.at(first + row);
      setText(children[0], place);
      setText(children[1], detail);
      return cell;
    });
    if (this.pointedRow !== undefined) this.point(this.pointedRow);
  }
}
