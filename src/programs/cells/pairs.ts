import { type HeapObject, isHeapObject, isInteger, isList, type Value } from '../memory/values.ts';
import { suggests } from './names.ts';

/** Two integers that may be a cell. Which of them is the row is learned for each form. */
export interface Pair {
  readonly form: string;
  readonly first: number;
  readonly second: number;
  /**
   * Where the pair lies in a longer entry, such as `3@1` in (cost, row, column). Empty for a value that is
   * only a pair.
   */
  readonly slot: string;
}

/** Beside a row and a column, x and y are pixels. */
const COORDINATES = 'row col,row column,r c,i j,x y,X Y,_x _y'.split(',').map((names) => names.split(' '));
const PAIR_AS_TEXT = /^[([]?(-?\d{1,6})(?:\s*[,;:_|]\s*|[ -])(-?\d{1,6})[)\]]?$/;
/** A key that begins with a cell and says more, such as "2,3,north". */
const STATE_AS_TEXT = /^(\d{1,6}[,;:_|-]\d{1,6})[,;:_|-][^\n]{0,30}$/;
/** The prefix of the slot of a pair that is two fields of an object. */
export const RECORD_SLOT = 'fields of ';
const LONGEST_ENTRY = 5;
const MOST_FIELDS = 16;

/** Reads the pair in a value that is a cell and no more: (2, 3), "2,3" or { x: 2, y: 3 }. */
export function plainPair(value: Value | undefined): Pair | undefined {
  if (typeof value === 'string') {
    const match = value.length < 20 ? PAIR_AS_TEXT.exec(value) : null;
    return match ? { form: 'text', first: Number(match[1]), second: Number(match[2]), slot: '' } : undefined;
  }
  if (!isHeapObject(value)) return undefined;
  if (value.kind === 'list')
    return value.size === 2 ? pairOf('pair', value.items[0], value.items[1]) : undefined;
  if (!isRecord(value)) return undefined;
  const names = COORDINATES.find(([first, second]) => value.entries.has(first) && value.entries.has(second));
  return names && pairOf(names.join(), value.entries.get(names[0]), value.entries.get(names[1]));
}

const pairOf = (form: string, first?: Value, second?: Value, slot = ''): Pair | undefined =>
  isInteger(first) && isInteger(second) ? { form, first, second, slot } : undefined;

const isRecord = ({ kind, size, entries }: HeapObject): boolean =>
  size <= MOST_FIELDS &&
  (kind === 'object' || kind === 'dict') &&
  typeof entries.keys().next().value === 'string';

/**
 * The cells that a value may stand for, the likeliest first. The value may be a node, a heap's entry, or a
 * path that ends there.
 */
export function pairsIn(value: Value, depth = 0): Pair[] {
  const plain = plainPair(value);
  if (plain) return [plain];
  if (typeof value === 'string')
    return [plainPair(STATE_AS_TEXT.exec(value)?.[1])].filter((pair) => pair !== undefined);
  if (!isHeapObject(value) || depth > 1) return [];
  if (isRecord(value)) {
    const places = [...value.entries].filter(([key, field]) => !plainPair(key) && plainPair(field));
    const [, field] = places.find(([key]) => suggests(String(key), 'place')) ?? places[0] ?? [];
    if (field !== undefined) return pairsIn(field);
    // The fields may have names of the program's own, as in { ligne, colonne }.
    const [names, values] = [[...value.entries.keys()], [...value.entries.values()]];
    return values.flatMap(
      (each, at) =>
        pairOf(
          `${names[at]},${names[at + 1]}`,
          each,
          values[at + 1],
          `${RECORD_SLOT}${value.family}@${at}`,
        ) ?? [],
    );
  }
  const { size, type } = value;
  if (size === 0 || !isList(value)) return [];
  const last = value.at(-1) ?? null;
  if (type !== 'tuple' && plainPair(value.at(0)) && plainPair(last)) return pairsIn(last);
  if (size > LONGEST_ENTRY) return [];
  const { items } = value;
  const flat = items.flatMap((item, at) => pairOf('pair', item, items[at + 1], `${size}@${at}`) ?? []);
  const cell = items.find(plainPair);
  if (cell !== undefined) return pairsIn(cell);
  return flat.length > 0 ? flat : items.flatMap((item) => pairsIn(item, depth + 1));
}

/** Tells whether a value holds many cells, or could come to, as opposed to standing for one. */
export function isCollection(value: Value | undefined): value is HeapObject {
  if (!isHeapObject(value) || value.kind === 'other' || plainPair(value)) return false;
  if (value.kind === 'list')
    return value.size > LONGEST_ENTRY || !value.items.some((item) => typeof item === 'number');
  const key = value.entries.keys().next().value;
  if (value.kind === 'object' && value.type !== 'Object') return false;
  return value.kind === 'set' || typeof key !== 'string' || plainPair(key) !== undefined;
}

/** Offsets such as (0, -1) look like cells near the corner. */
export const isSmall = ({ first, second }: Pair): boolean => Math.abs(first) <= 1 && Math.abs(second) <= 1;
