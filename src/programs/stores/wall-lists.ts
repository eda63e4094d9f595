// Stores of thin walls that are kept apart from the cells: as two grids, of level and of upright walls, or as pairs of cells.
import { distanceBetween, type Point, type Size } from '../../maze/grids/grid.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/grids/square.ts';
import { symbolOf } from '../cells/grids.ts';
import { suggests } from '../cells/names.ts';
import { type HeapObject, isHeapObject, isInteger, type Value } from '../memory/values.ts';
import type { Contents, Store } from './store.ts';
import { membersOf, membersTable, placeOf, sizeAround, type Table } from './tables.ts';

const FEWEST_EDGES = 8;

/** A table of walls has two symbols, and perhaps one more that closes each row of a drawing. */
export function wallSymbolsOf({ values, layout }: Table): string[] {
  const symbols = layout === 'rows' ? [...new Set(values.map((value) => symbolOf(value ?? null)))] : [];
  return symbols.length >= 2 && symbols.length <= 4 ? symbols : [];
}

/** Tells whether two grids are one wall longer than a maze each, and begin and end with its border. */
function isFramed({ values, width, height }: Table, upright: Table): boolean {
  const border = [...values.slice(0, width), ...values.slice(-width)];
  const gaps = border.filter((value) => value !== border[width >> 1]).length;
  return (
    height === upright.height + 1 && width + 1 === upright.width && Math.min(gaps, border.length - gaps) <= 2
  );
}

/** The sizes that a maze with these two grids can have. Grids of one size may both have a row and a column to spare. */
function sizesFor(level: Table, upright: Table): Size[] {
  const last = level.values[level.width - 1];
  const hasFiller = level.values.every(
    (value, cell) => (value === last) === ((cell + 1) % level.width === 0),
  );
  const size = { width: level.width - Number(hasFiller), height: upright.height };
  const areAlike = level.width === upright.width && level.height === upright.height;
  return areAlike ? [size, { width: level.width - 1, height: level.height - 1 }] : [size];
}

/** Every way in which two grids can be the level and the upright walls of one maze. Either may have the border too. */
export function* pairedStores(level: Table, upright: Table): Generator<Store> {
  // A name may tell which way the walls run, or which way one moves through them.
  const areNamed = [
    [level, upright],
    [upright, level],
  ].some(([a, b]) => suggests(a.name, 'level') && suggests(b.name, 'upright'));
  const symbolAt = (values: Contents[0], { width }: Table, x: number, y: number): string =>
    symbolOf((x < width ? values[y * width + x] : null) ?? null);
  /** With a row more than the maze, each has the wall before its cell; with a row less, the one after. */
  const sidesBy = (spare: number, before: number, after: number): number[] =>
    [[after], [before, after], [before]][spare + 1] ?? [];
  // Two grids with their border would, in each other's roles, be a larger maze without one.
  const hasBorder = level.height === upright.height + 1 && level.width + 1 === upright.width;
  if (level === upright || isFramed(upright, level) || (hasBorder && !isFramed(level, upright))) return;
  for (const { width, height } of sizesFor(level, upright))
    for (const levelSide of sidesBy(level.height - height, UP, DOWN))
      for (const uprightSide of sidesBy(upright.width - width, LEFT, RIGHT))
        for (const levelOpen of wallSymbolsOf(level))
          for (const uprightOpen of wallSymbolsOf(upright))
            yield {
              ...{ kind: 'walls', tables: [level, upright], width, height, isTransposed: false, named: 0 },
              isCertain: areNamed || level.width !== upright.width,
              stateOf(cell, [levels, uprights]) {
                const [x, y] = [cell % width, Math.floor(cell / width)];
                return (
                  (Number(symbolAt(levels, level, x, y) === levelOpen) << levelSide) |
                  (Number(symbolAt(uprights, upright, x, y) === uprightOpen) << uprightSide)
                );
              },
            };
}

/** The two neighbors that a value names, the upper or left one first. */
function edgeOf(value: Value | undefined): Point[] | undefined {
  const parts = isHeapObject(value) && value.size <= 4 ? membersOf(value) : [];
  const numbers = parts.filter(isInteger);
  const ends =
    numbers.length === 4
      ? [0, 2].map((at) => ({ y: numbers[at], x: numbers[at + 1] }))
      : parts.flatMap((part) => placeOf(part) ?? []);
  const isEdge =
    ends.length === 2 && distanceBetween(ends[0], ends[1]) === 1 && numbers.every((each) => each >= 0);
  return isEdge ? ends.sort((a, b) => a.x + a.y - b.x - b.y) : undefined;
}

/** A collection of pairs of neighbors, which are the passages or the walls. */
export function* edgeStores(root: HeapObject, name: string, speaksOfX: boolean): Generator<Store> {
  if (root.size < FEWEST_EDGES || !edgeOf(root.at(0) ?? root.entries.keys().next().value)) return;
  const size = sizeAround(membersOf(root).flatMap((member) => edgeOf(member) ?? []));
  const tables = (['y', 'x'] as const).flatMap(
    (same) =>
      membersTable(root, name, size, (member) => {
        const [first, second] = edgeOf(member) ?? [];
        return first && first[same] === second[same] ? first : undefined;
      }) ?? [],
  );
  for (const areOpen of tables.length === 2 ? [true, false] : [])
    yield {
      ...{ kind: 'walls', tables, ...size, isTransposed: speaksOfX, named: 0 },
      isCertain: suggests(name, areOpen ? 'floor' : 'wall'),
      stateOf: (cell, [rights, downs]) =>
        (Number((rights[cell] !== undefined) === areOpen) << RIGHT) |
        (Number((downs[cell] !== undefined) === areOpen) << DOWN),
    };
}
