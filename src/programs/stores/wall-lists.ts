// Stores of thin walls that are kept apart from the cells: as two grids, of level and of upright walls, or as pairs of cells.
import { distanceBetween, type Point } from '../../maze/grids/grid.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/grids/square.ts';
import { symbolOf } from '../cells/grids.ts';
import { suggests } from '../cells/names.ts';
import { type HeapObject, isHeapObject, isInteger, type Value } from '../memory/values.ts';
import type { Store } from './store.ts';
import { membersOf, membersTable, placeOf, sizeAround, type Table } from './tables.ts';

const FEWEST_EDGES = 8;

/** A table of walls has two symbols, and perhaps one more that closes each row of a drawing. */
function symbolsOf({ values, layout }: Table): string[] {
  const symbols = layout === 'rows' ? [...new Set(values.map((value) => symbolOf(value ?? null)))] : [];
  return symbols.length >= 2 && symbols.length <= 4 ? symbols : [];
}

/** Every way in which two grids can be the level and the upright walls of one maze. Either may have the border too. */
export function* pairedStores(level: Table, upright: Table): Generator<Store> {
  const isNear = Math.abs(level.width - upright.width) <= 2 && Math.abs(level.height - upright.height) <= 2;
  if (!isNear || level === upright) return;
  const isCertain = suggests(level.name, 'level') && suggests(upright.name, 'upright');
  const sizes = [0, 1].map((less) => ({ width: level.width - less, height: upright.height - less }));
  for (const { width, height } of [...sizes, { width: level.width - 1, height: upright.height }])
    for (const [isBelow, isRight] of [
      [0, 0],
      [1, 1],
      [0, 1],
      [1, 0],
    ]) {
      if (level.height + isBelow < height || upright.width + isRight < width || Math.min(width, height) < 3)
        continue;
      for (const levelOpen of symbolsOf(level))
        for (const uprightOpen of symbolsOf(upright))
          yield {
            ...{
              kind: 'walls',
              tables: [level, upright],
              width,
              height,
              isTransposed: false,
              named: 0,
              isCertain,
            },
            stateOf(cell, [levels, uprights]) {
              const [x, y] = [cell % width, Math.floor(cell / width)];
              const at = (values: typeof levels, table: Table): string =>
                symbolOf((x < table.width ? values[y * table.width + x] : null) ?? null);
              return (
                (Number(at(levels, level) === levelOpen) << (isBelow ? DOWN : UP)) |
                (Number(at(uprights, upright) === uprightOpen) << (isRight ? RIGHT : LEFT))
              );
            },
          };
    }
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
