// Stores of thin walls in which each cell tells of its own sides: by flags, names or bits, or by the cells that it is joined to.
import { type Sides, sidesOf } from '../../formats/json/cells.ts';
import { agreeingOrder, type BitOrder, CLOCKWISE } from '../../formats/walls/wall-bits.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { plainPair } from '../cells/pairs.ts';
import { isHeapObject, isInteger, type Value } from '../memory/values.ts';
import { ALL_SIDES, type Store } from './store.ts';
import { cellIn, membersOf, placeOf, type Table } from './tables.ts';

const MOST_FIELDS = 20;
/** With fewer different numbers than this, a table is not of four bits to a cell. */
const FEWEST_PATTERNS = 5;
/** For a program whose y points up. */
const UPSIDE_DOWN: BitOrder = [2, 1, 0, 3];
/** Two bits to a cell, for its right and its lower side or for its upper and its left, in either order. */
const TWO_BITS = [
  [-1, 0, 1, -1],
  [-1, 1, 0, -1],
  [0, -1, -1, 1],
  [1, -1, -1, 0],
];

type Part = (cell: Value | undefined) => Value | undefined;

/** A value as the readers of files would have it from JSON, one level deep. */
export function asJson(value: Value | undefined): unknown {
  if (!isHeapObject(value)) return value;
  const plain = (each: Value): unknown => (isHeapObject(each) ? '…' : each);
  if (value.kind === 'other' || value.size > MOST_FIELDS) return '…';
  return value.kind === 'list' || value.kind === 'set'
    ? membersOf(value).map(plain)
    : Object.fromEntries([...value.entries].map(([key, each]) => [String(plain(key)), plain(each)]));
}

function sidesIn(value: Value | undefined): Sides | undefined {
  if (isInteger(value)) return value >= 0 && value < 256 ? { bits: value & ALL_SIDES, named: 0 } : undefined;
  return sidesOf(typeof value === 'string' && /^[NESWUDLR]{0,4}$/i.test(value) ? [...value] : asJson(value));
}

/** The cell itself, and each of its fields. */
function partsOf({ values }: Table): Part[] {
  const sample = values.find((value) => value !== undefined);
  const keys =
    isHeapObject(sample) && sample.size <= MOST_FIELDS && sample.kind !== 'set'
      ? [...sample.entries.keys()]
      : [];
  return [
    (cell) => cell,
    ...keys
      .filter((key) => typeof key === 'string')
      .map(
        (key): Part =>
          (cell) =>
            isHeapObject(cell) ? cell.entries.get(key) : undefined,
      ),
  ];
}

/** True if the table's own values say that its first index is x; `speaksOfX` decides for bare pairs. */
export function hasColumnFirst({ values, width, layout }: Table, speaksOfX: boolean): boolean {
  const pair = plainPair(values[width + 2] ?? values[2]);
  if (layout === 'rows') return pair !== undefined && /^_?x/i.test(pair.form) && pair.first < pair.second;
  return layout === 'placed' ? /^_?x/i.test(pair?.form ?? '') : speaksOfX;
}

export function* sidedStores(table: Table, speaksOfX: boolean): Generator<Store> {
  const { width, height } = table;
  const usual = hasColumnFirst(table, speaksOfX);
  const base = { kind: 'walls', tables: [table], width, height } as const;
  const held = table.values.filter((value) => value !== undefined);
  for (const part of partsOf(table)) {
    const joined = linkReader(table, part);
    if (table.values.every((value, cell) => value === undefined || joined(cell, value) !== undefined))
      yield {
        ...base,
        isTransposed: usual,
        named: 0,
        isCertain: true,
        stateOf: (cell, [values]) => joined(cell, values[cell]),
      };
    if (!held.every((value) => sidesIn(part(value)))) continue;

    const cells = Uint8Array.from(table.values, (value) => sidesIn(part(value))?.bits ?? 0);
    const { named, isList } = sidesIn(part(held[held.length - 1])) as Sides;
    const isVaried = new Set(cells).size >= FEWEST_PATTERNS;
    const found = named === 0 && (isVaried || isList) ? agreeingOrder({ width, height, cells }) : undefined;
    const customary = named !== 0 || isList ? [CLOCKWISE, UPSIDE_DOWN] : [];
    const unnamed = found ? [found] : named === 0 && cells.every((bits) => bits < 4) ? TWO_BITS : [];
    const readings = [
      // The names of the sides are those of the picture, so they turn with it.
      ...customary.flatMap((order) =>
        [usual, !usual].map((isTransposed) => ({
          isTransposed,
          order: isTransposed ? order.toReversed() : order,
        })),
      ),
      ...unnamed.map((order) => ({ isTransposed: usual, order })),
    ];
    for (const { isTransposed, order } of readings)
      for (const areOpen of [false, true]) {
        const has = (bits: number): number =>
          order.reduce((all, bit, side) => all | (bit < 0 ? 0 : ((bits >> bit) & 1) << side), 0);
        const spoken = has(named || ALL_SIDES);
        const stateOf: Store['stateOf'] = (cell, [values]) => {
          const sides = sidesIn(part(values[cell]));
          return sides?.named === named ? has(areOpen ? sides.bits : ~sides.bits) & spoken : undefined;
        };
        yield {
          ...base,
          isTransposed,
          named: spoken,
          isCertain: !TWO_BITS.includes(order as number[]),
          stateOf,
        };
      }
  }
}

/** Reads a collection of the cells that a cell is joined to, as pairs or as the cells' own objects. */
function linkReader(table: Table, part: Part): (cell: Cell, value: Value | undefined) => number | undefined {
  const grid = createGrid('square', table.width, table.height);
  const cellsById = new Map(
    table.values.flatMap((value, cell) => (isHeapObject(value) && value.id >= 0 ? [[value.id, cell]] : [])),
  );
  const cellOf = (value: Value): Cell =>
    (isHeapObject(value) ? cellsById.get(value.id) : undefined) ?? cellIn(table, placeOf(value));
  return (cell, value) => {
    const links = part(value);
    if (value === undefined) return table.layout === 'keyed' ? 0 : undefined;
    if (!isHeapObject(links) || links.size > 4 || ['other', 'object'].includes(links.kind)) return undefined;
    const others = [
      ...links.items,
      ...[...links.entries].flatMap(([key, each]) => (each ? [cellOf(key) === NONE ? each : key] : [])),
    ];
    const sides = others.map((other) =>
      cellOf(other) === NONE ? NONE : grid.sideToward(cell, cellOf(other)),
    );
    return sides.includes(NONE) ? undefined : sides.reduce((bits, side) => bits | (1 << side), 0);
  };
}
