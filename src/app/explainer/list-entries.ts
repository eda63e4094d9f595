import { heapOrder } from '../../algorithms/common/choices.ts';
import { SIDE_BITS } from '../../containers/declaration.ts';
import { cellsOfWall } from '../../containers/walls.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Replay } from '../../timeline/replay.ts';
import { compass, coordinates, words } from '../text/words.ts';

export interface Entry {
  /** Tells the entry from all others for as long as it is in the container. */
  readonly key: number;
  /** The entry's cell, or the two beside its wall. */
  readonly cells: readonly Cell[];
  /** The entry's height on a stack, its end of a queue, or its rank in a heap. */
  readonly badge: string;
  readonly place: string;
  readonly detail: string;
}

/** A container as a list. An entry is put into words only when it is in sight. */
export interface Entries {
  readonly length: number;
  at(index: number): Entry;
  has(key: number): boolean;
  /** Returns -1 for a cell that is not in the list. */
  indexOf(cell: Cell): number;
}

/** A container's cells or walls, oldest first. A heap's are in the order in which they would leave. */
export function orderOf(replay: Replay, name: string): Int32Array {
  const container = replay.container(name);
  const { keysOf } = replay.display.styles[name] ?? {};
  if (!keysOf) return container.kind === 'set' ? container.arrivals() : container.entries();
  return Int32Array.from(
    heapOrder(container, (cell) => keysOf(replay.moment, cell)),
    ({ cell }) => cell,
  );
}

/** A container's entries. Where it has an order, the next to leave is on top; otherwise the newest is. */
export function entriesOf(replay: Replay, name: string): Entries {
  const { grid } = replay.maze;
  const container = replay.container(name);
  const entries = orderOf(replay, name);
  const { length } = entries;
  const isNewestFirst = ['stack', 'bag', 'set'].includes(container.kind);
  const { untried } = replay.display.styles[name] ?? {};
  const text = words.explainer;
  const badgeAt = (index: number): string => {
    if (container.kind === 'bag') return '';
    if (container.kind.endsWith('queue'))
      return index === 0 ? text.head : index === length - 1 ? text.tail : '';
    return words.number(isNewestFirst ? length - index : index + 1);
  };
  const at = (index: number): Entry => {
    const key = entries[isNewestFirst ? length - 1 - index : index];
    const isWall = container.kind === 'wall-queue';
    const cells = isWall ? Object.values(cellsOfWall(grid, key)) : [key];
    const details = isWall
      ? []
      : untried
        ? [text.notTried(compass(grid, key, untried(replay.moment, key)))]
        : valuesOf(replay, key);
    const place = cells.map((cell) => coordinates(grid, cell)).join(' | ');
    return { key, cells, badge: badgeAt(index), place, detail: details.join(' · ') };
  };
  const indexOf = (cell: Cell): number => {
    const index =
      container.kind === 'wall-queue'
        ? entries.findIndex((wall) => wall >> SIDE_BITS === cell)
        : entries.indexOf(cell);
    return isNewestFirst && index >= 0 ? length - 1 - index : index;
  };
  return { length, at, indexOf, has: (key) => entries.includes(key) };
}

export function valuesOf(replay: Replay, cell: Cell): string[] {
  return Object.entries(replay.display.values ?? {}).flatMap(([name, valueAt]) => {
    const value = valueAt(replay.moment, cell);
    return Number.isFinite(value) ? [`${words.explainer.values[name] ?? name} ${words.number(value)}`] : [];
  });
}
