import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Cell } from '../../maze/grids/grid.ts';
import { words } from '../text/words.ts';
import { Button } from '../ui/buttons.tsx';
import { classes } from '../ui/dom.ts';
import type { Entries, Entry } from './list-entries.ts';
import type { Pointing } from './pointing.ts';

const ROW_PX = 32;
/** Browsers cannot lay out much taller elements, so a longer list scrolls several rows to the pixel. */
const TALLEST_PX = 4_000_000;

interface Props {
  readonly entries: Entries;
  readonly label: string;
  readonly kind: string;
  readonly color: string;
  /** The cell of the step in hand. */
  readonly current: Cell | undefined;
  /** Whether cards are animated as they come and go. */
  readonly moves: boolean;
  readonly pointing: Pointing;
}

/** A stack, queue, heap or set as cards. Only the cards in sight exist, so the list's length costs nothing. */
export function CardList({ entries, label, kind, color, current, moves, pointing }: Props): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  // The size and the scroll are kept from events, because asking for them would force a layout on every frame.
  const [room, scrollTop] = [useSignal(0), useSignal(0)];
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      room.value = contentRect.height;
    });
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  const full = entries.length * ROW_PX;
  const height = Math.min(full, TALLEST_PX);
  const speedUp = full <= TALLEST_PX ? 1 : (full - room.value) / (TALLEST_PX - room.value);
  const scrolled = Math.min(scrollTop.value, Math.max(0, height - room.value));
  const first = Math.floor((scrolled * speedUp) / ROW_PX);
  const count = Math.min(entries.length - first, Math.ceil(room.value / ROW_PX) + 1);
  const inSight = Array.from({ length: count }, (_, row) => ({
    entry: entries.at(first + row),
    top: (first + row) * ROW_PX - scrolled * (speedUp - 1),
  }));
  const lastInSight = useRef(inSight);
  const gone = useMemo(
    () => (moves ? lastInSight.current.filter(({ entry }) => !entries.has(entry.key)) : []),
    [entries],
  );
  lastInSight.current = inSight;

  const hovered = pointing.hovered.value;
  useLayoutEffect(() => {
    const index = hovered === undefined ? -1 : entries.indexOf(hovered);
    if (index < 0) return undefined;
    const isFarDown = (index + 1) * ROW_PX > room.value;
    scroller.current?.scrollTo(0, isFarDown ? (index * ROW_PX - room.value / 2) / speedUp : 0);
    return () => void scroller.current?.scrollTo(0, 0);
  }, [hovered]);

  const card = ({ entry, top }: { entry: Entry; top?: number }): VNode => (
    <li
      key={entry.key}
      class={classes(
        entry.cells.length === 1 && entry.cells[0] === current && 'is-current',
        entry.cells[0] === hovered && 'is-pointed',
      )}
      style={{ '--top': `${top ?? 0}px` }}
    >
      <Button
        class="row"
        onPointerEnter={() => pointing.point(entry.cells)}
        onFocus={() => pointing.point(entry.cells)}
        onClick={() => pointing.choose(entry.cells[0])}
      >
        <span class="badge">{entry.badge || undefined}</span>
        <span>{entry.place}</span>
        <span class="detail">{entry.detail}</span>
      </Button>
    </li>
  );
  const showedTail = useRef(false);
  // A queue that is too long to show whole gets a row for its tail. That row must not count against the list's room.
  showedTail.current = kind === 'queue' && full > room.value + (showedTail.current ? ROW_PX : 0);
  return (
    <div
      class={classes('cards', moves && scrolled === 0 && 'moves')}
      data-kind={kind}
      style={{ '--own': color }}
      onPointerLeave={() => pointing.point([])}
      onFocusOut={() => pointing.point([])}
    >
      <div
        class="entries"
        tabIndex={0}
        role="group"
        aria-label={label}
        ref={scroller}
        onScroll={({ currentTarget }) => {
          scrollTop.value = currentTarget.scrollTop;
        }}
      >
        {entries.length === 0 && <p class="about">{words.explainer.emptyList}</p>}
        <ol class="rows" style={{ height: `${height}px` }}>
          {inSight.map(card)}
        </ol>
      </div>
      {gone.length > 0 && (
        <ol class="ghosts" inert>
          {gone.map(card)}
        </ol>
      )}
      {showedTail.current && <ol class="rows is-tail">{card({ entry: entries.at(entries.length - 1) })}</ol>}
    </div>
  );
}
