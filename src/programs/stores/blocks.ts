// Stores of blocks: a table of symbols, or a collection of the cells that are wall, or floor.
import {
  isAlwaysFloor,
  isAlwaysWall,
  isUsuallyWall,
  likelierReading,
} from '../../formats/blocks/wall-evidence.ts';
import { NO_MARKS } from '../../formats/common/place-ends.ts';
import type { Point } from '../../maze/grids/grid.ts';
import { countSymbols, symbolOf, UNREADABLE } from '../cells/grids.ts';
import { suggests } from '../cells/names.ts';
import type { HeapObject } from '../memory/values.ts';
import { roomsOf } from './lattice.ts';
import { hasColumnFirst } from './sided-cells.ts';
import { type Store, storedAtEnd } from './store.ts';
import { membersOf, membersTable, placeOf, sizeAround, type Table } from './tables.ts';

const FEWEST_LISTED = 3;
/** The two commonest symbols of a maze fill at least this share of it. A search may have marked the rest. */
const LEAST_SHARE_OF_TWO = 0.6;

export interface BlockStore extends Store {
  /** The symbol that is wall, in a table of symbols. */
  readonly wall?: string;
}

/**
 * Reads a table of symbols with the wall that the readers of files would choose. A lattice that is in pieces looks, in the
 * negative, like a sound one without a border, so then both readings are given, and the carving tells which is meant.
 */
export function symbolStores(table: Table, speaksOfX: boolean): BlockStore[] {
  const { width, height, values, layout } = table;
  const counts = countSymbols({
    width,
    height,
    cells: values.map((value) => (value === undefined ? value : symbolOf(value))),
  });
  if (
    counts.length < 2 ||
    counts[0][0] === UNREADABLE ||
    counts[0][1] + counts[1][1] < LEAST_SHARE_OF_TWO * values.length
  )
    return [];
  const isTransposed = layout !== 'rows' && hasColumnFirst(table, speaksOfX);
  const readings = counts.slice(0, 2).map(([wall]) => {
    const store: BlockStore = {
      ...{ kind: 'blocks', tables: [table], width, height, isTransposed, named: 0, isCertain: false, wall },
      stateOf(cell, [now]) {
        const symbol = symbolOf(now[cell] ?? null);
        // What is neither wall nor floor in the end was rock that had yet to be decided.
        const isRock =
          symbol === wall || (!isAlwaysFloor(symbol) && !counts.some(([each]) => each === symbol));
        return now[cell] === undefined || symbol === UNREADABLE ? undefined : Number(!isRock);
      },
    };
    const { maze } = storedAtEnd(store);
    const [field, flag = field] = wall.split(': ');
    const isUsual = isUsuallyWall(flag) === (field === flag || suggests(field, 'wall'));
    const rank =
      4 * Number(isAlwaysWall(flag)) - 4 * Number(isAlwaysFloor(flag)) + Number(roomsOf(maze) !== undefined);
    return { store, maze, isUsual, rank };
  });
  const lead = readings[1].rank - readings[0].rank;
  const choice =
    lead === 0 ? (likelierReading(readings, NO_MARKS) ?? Number(readings[1].isUsual)) : Number(lead > 0);
  const [chosen, other] = [readings[choice], readings[1 - choice]];
  const isInDoubt = lead === 0 && other.isUsual && !chosen.isUsual && roomsOf(chosen.maze)?.origin.x === 0;
  return isInDoubt ? [chosen.store, other.store] : [chosen.store];
}

export function placesIn(root: HeapObject): Point[] {
  const places = placeOf(root.at(0) ?? root.entries.keys().next().value)
    ? membersOf(root).flatMap((member) => placeOf(member) ?? [])
    : [];
  return places.length === root.size ? places : [];
}

/** A collection that is named for walls or for floor. The maze reaches as far as that and the cells `around` it do. */
export function listedStore(
  root: HeapObject,
  name: string,
  around: readonly Point[],
  speaksOfX: boolean,
): Store | undefined {
  const isWall = suggests(name, 'wall');
  const places = isWall || suggests(name, 'floor') || suggests(name, 'maze') ? placesIn(root) : [];
  const size = sizeAround(isWall ? [...places, ...around] : places);
  const table =
    places.length >= FEWEST_LISTED &&
    places.length < size.width * size.height &&
    membersTable(root, name, size, placeOf);
  if (!table) return undefined;
  return {
    ...{ kind: 'blocks', tables: [table], ...size, isTransposed: speaksOfX, named: 0, isCertain: false },
    stateOf: (cell, [members]) => Number((members[cell] === undefined) === isWall),
  };
}
