import { type HeapObject, isHeapObject, isList, type Value } from '../memory/values.ts';
import { LIMITS } from '../protocol/limits.ts';
import { suggests } from './names.ts';

/** What a grid's cells hold, as text, row by row. Beyond the end of a short row there is nothing. */
export interface Symbols {
  readonly width: number;
  readonly height: number;
  readonly cells: (string | undefined)[];
}

const MOST_FIELDS = 12;
/** The symbol of an object that does not say in one field what its cell is. */
export const UNREADABLE = '…';

export function symbolOf(value: Value): string {
  if (!isHeapObject(value)) return String(value);
  if (value.kind === 'other') return value.type;
  const fields =
    value.size > MOST_FIELDS ? [] : [...value.entries].filter(([key]) => suggests(String(key), 'ground'));
  // A cell with several walls has them on its sides, and is no block.
  const walls = fields.filter(([key]) => suggests(String(key), 'wall'));
  if (walls.length > 1 || walls.some(([, each]) => isHeapObject(each))) return UNREADABLE;
  return fields.find(([, each]) => !isHeapObject(each))?.join(': ') ?? UNREADABLE;
}

export const cellsOfRow = (row: Value): readonly Value[] =>
  typeof row === 'string' ? [...row.replace(/[\r\n]+$/, '')] : isList(row) ? row.items : [];

/** Reads a value as a grid; returns undefined unless it is a list of rows of about one length. */
export function symbolsOf(value: Value | undefined): Symbols | undefined {
  if (!isList(value) || value.size < 2 || !isRow(value.at(1) ?? null)) return undefined;
  const rows = value.items.map(cellsOfRow);
  if (rows.at(-1)?.length === 0) rows.pop();
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const isEven = rows.filter(({ length }) => length >= width - 1).length > rows.length / 2;
  if (!isEven || width < 3 || width * rows.length > LIMITS.cells || Math.max(width, rows.length) > 4096)
    return undefined;
  const cells = rows.flatMap((row) =>
    Array.from({ length: width }, (_, x) => (x < row.length ? symbolOf(row[x]) : undefined)),
  );
  return { width, height: rows.length, cells };
}

const isRow = (value: Value): value is string | HeapObject =>
  typeof value === 'string' ? value.length > 2 : isList(value) && value.size > 2;

/** Counts the cells of each symbol, the commonest symbol first. */
export function countSymbols({ cells }: Symbols): [symbol: string, count: number][] {
  const counts = new Map<string, number>();
  for (const symbol of cells) if (symbol !== undefined) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** The symbol of a grid that is all alike, but for perhaps a start and a goal. */
export function blankOf(symbols: Symbols): string | undefined {
  const [[commonest] = [], ...others] = countSymbols(symbols);
  return others.length <= 2 && others.every(([, count]) => count === 1) ? commonest : undefined;
}
