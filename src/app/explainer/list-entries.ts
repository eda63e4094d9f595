import { SIDE_BITS, SIDE_MASK } from '../../containers/declaration.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Replay } from '../../timeline/replay.ts';
import { coordinates, words } from '../text/words.ts';

export interface Entry {
  readonly cell: Cell;
  readonly place: string;
  readonly detail: string;
}

/** Only the rows in sight are ever asked for. */
export interface Entries {
  readonly length: number;
  at(index: number): Entry;
}

export const listsOf = ({ display: { styles } }: Replay): string[] =>
  Object.keys(styles).filter((name) => styles[name].isListed);

/** A container's entries. Where it has an order, the next to leave is on top; otherwise the newest is. */
export function entriesOf(replay: Replay, name: string): Entries {
  const { grid } = replay.maze;
  const container = replay.container(name);
  const entries = container.entries();
  const { length } = entries;
  const isNewestFirst = ['stack', 'bag', 'set'].includes(container.kind);
  const at = (index: number): Entry => {
    const entry = entries[isNewestFirst ? length - 1 - index : index];
    if (container.kind !== 'wall-queue')
      return { cell: entry, place: coordinates(grid, entry), detail: valuesOf(replay, entry).join(' · ') };
    const cell = entry >> SIDE_BITS;
    return {
      cell,
      place: `${coordinates(grid, cell)} | ${coordinates(grid, grid.across(cell, entry & SIDE_MASK))}`,
      detail: '',
    };
  };
  return { length, at };
}

/** What the algorithm knows of a cell, in words. */
export function valuesOf(replay: Replay, cell: Cell): string[] {
  return Object.entries(replay.display.values ?? {}).flatMap(([name, valueAt]) => {
    const value = valueAt(replay, cell);
    return Number.isFinite(value) ? [`${words.explainer.values[name] ?? name} ${words.number(value)}`] : [];
  });
}
