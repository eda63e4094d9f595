import type { ListView } from '../../algorithms/display.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Presenter } from '../presenter.ts';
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

export function lengthOfList({ track }: Presenter, { source }: ListView): number {
  return source === 'upcoming' ? track.trace.length - track.step : track.board.size(source);
}

export function entriesOf(presenter: Presenter, view: ListView): Entries {
  const { board, maze, trace, step } = presenter.track;
  const { source, order } = view;
  const length = lengthOfList(presenter, view);
  if (source === 'upcoming') {
    const at = (index: number): Entry => {
      const { cell = 0, from = 0 } = trace.record(step + 1 + index) ?? {};
      return {
        cell: from,
        place: `${coordinates(maze.grid, from)} | ${coordinates(maze.grid, cell)}`,
        detail: '',
      };
    };
    return { length, at };
  }

  let entries = board.entries(source);
  if (order !== 'newest' && order !== 'oldest') {
    // The same order as the solver's heap: by value, then by the estimate, then by cell.
    const keys = Array.from(entries, (entry) => ({
      entry,
      value: Math.round((presenter.valueOf(order, entry - 1) ?? 0) * 1024),
      tie: order === 'f' ? (presenter.valueOf('h', entry - 1) ?? 0) : 0,
    }));
    keys.sort((a, b) => a.value - b.value || a.tie - b.tie || a.entry - b.entry);
    entries = Uint32Array.from(keys, ({ entry }) => entry);
  }
  const at = (index: number): Entry => {
    const cell = entries[order === 'newest' ? length - 1 - index : index] - 1;
    return { cell, place: coordinates(maze.grid, cell), detail: valuesOf(presenter, cell).join(' · ') };
  };
  return { length, at };
}

/** What the algorithm knows of a cell, in words. */
export function valuesOf(presenter: Presenter, cell: Cell): string[] {
  return (presenter.track.display.values ?? []).flatMap((name) => {
    const value = presenter.valueOf(name, cell);
    return value === undefined ? [] : [`${words.explainer.values[name]} ${words.number(value)}`];
  });
}
