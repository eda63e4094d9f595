import { DisjointSets } from '../../maze/disjoint-sets.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import { type Cell, NONE, type Size } from '../../maze/grids/grid.ts';
import { ABSENT, Maze, type MazeKind, SOLID } from '../../maze/maze.ts';
import type { Value } from '../memory/values.ts';
import type { Table } from './tables.ts';

/** What each table of a store holds, cell by cell. */
export type Contents = readonly (readonly (Value | undefined)[])[];

/** Sizes, cells and sides are those of the tables, before any transposing. */
export interface Store extends Size {
  readonly kind: MazeKind;
  readonly tables: readonly Table[];
  /** The tables' first index counts columns. */
  readonly isTransposed: boolean;
  /** The sides on which a cell has its own word. Two neighbors that both have one should agree. */
  readonly named: number;
  /** The values say in words that they are sides, so even a poor maze is believed. */
  readonly isCertain: boolean;
  /** A cell's state; undefined while the cell is still being put together. */
  stateOf(cell: Cell, contents: Contents): number | undefined;
}

export const ALL_SIDES = 15;

/** A store with its maze, as it is at some moment. */
export interface Stored {
  readonly store: Store;
  readonly maze: Maze;
  readonly parts: number;
  readonly loops: number;
  readonly passages: number;
  /** How many walls are open from only one of their sides. */
  readonly oneSided: number;
}

/** The cell of the maze that a cell of the store's tables is. */
export const cellOfMaze = ({ width, height, isTransposed }: Store, cell: Cell): Cell =>
  isTransposed ? (cell % width) * height + Math.floor(cell / width) : cell;

/** Transposing turns up into left, and right into down. */
export const sideOfMaze = ({ isTransposed }: Store, side: number): number => (isTransposed ? 3 - side : side);

/** A way is open if either of its cells says so. */
export function stored(store: Store, states: readonly (number | undefined)[]): Stored {
  const { width, height, kind, named, isTransposed, tables } = store;
  const grid = createGrid('square', width, height);
  const maze = new Maze(isTransposed ? createGrid('square', height, width) : grid, kind);
  let oneSided = 0;
  for (let cell = 0; cell < grid.cellCount; cell++) {
    const [state = 0, here] = [states[cell], cellOfMaze(store, cell)];
    if (kind === 'blocks') maze.ground[here] = state ? 0 : SOLID;
    for (let side = 0; side < 4 && kind === 'walls'; side++) {
      const next = grid.neighbor(cell, side);
      if (next === NONE || !(state & (1 << side))) continue;
      maze.removeWall(here, cellOfMaze(store, next));
      oneSided += Number((named & ~(states[next] ?? 0) & (1 << (side ^ 2))) !== 0);
    }
  }
  // Keys that count from 1 leave the first row and column out.
  const isFirst = (cell: Cell): boolean => cell < width || cell % width === 0;
  const { layout, values } = tables[0];
  if (layout === 'keyed' && values.every((value, cell) => value === undefined || !isFirst(cell)))
    for (const cell of values.keys()) if (isFirst(cell)) maze.ground[cellOfMaze(store, cell)] = ABSENT;
  return { store, maze, oneSided, ...shapeOf(maze) };
}

export function storedAtEnd(store: Store): Stored {
  const contents = store.tables.map(({ values }) => values);
  return stored(
    store,
    Array.from({ length: store.width * store.height }, (_, cell) => store.stateOf(cell, contents)),
  );
}

function shapeOf(maze: Maze): Pick<Stored, 'parts' | 'loops' | 'passages'> {
  const sets = new DisjointSets(maze.cellCount);
  const shape = { parts: 0, loops: 0, passages: 0 };
  for (const cell of maze.cells().filter((each) => maze.isFloor(each))) {
    shape.parts++;
    for (const next of maze.passages(cell).filter((each) => each < cell)) {
      shape.passages++;
      if (sets.join(cell, next)) shape.parts--;
      else shape.loops++;
    }
  }
  return shape;
}

/** How far a maze is from a perfect one whose cells all agree. Of several ways to read a table, the nearest is meant. */
export const flawsOf = ({ parts, loops, oneSided }: Stored): number => parts - 1 + loops + oneSided;
