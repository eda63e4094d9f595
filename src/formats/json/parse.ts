import { MAX_CELLS } from '../../maze/grids/create-grid.ts';
import { refuse } from '../../messages/message.ts';
import { lineAt } from '../common/line-at.ts';

export type JsonObject = Readonly<Record<string, unknown>>;
/** The keys and indices that lead from the root to a value. */
export type JsonPath = readonly (string | number)[];

const DEEPEST = 100;
const MOST_KEYS = 100_000;
/** The limit on items allows one for each side that two cells share, on any grid. */
const MOST_ITEMS = 3 * MAX_CELLS;
/** The limit on objects and lists allows one for each cell, and some to spare. */
const MOST_CONTAINERS = 1.01 * MAX_CELLS;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The marks of JSON's structure, and the strings and comments that may hide them. */
const MARK = /[[\]{},]|"[^"\\\n]*(?:\\.[^"\\\n]*){0,10000}"?|\/\/.*/g;

/** Parses JSON, or returns undefined for other text. What could be no maze is refused before it fills the memory. */
export function parseIfJson(text: string): unknown {
  /** Each open object or list has room for only so many more keys or items. */
  const open: { mark: string; room: number }[] = [];
  let containers = 0;
  for (const { 0: mark, index: at } of text.matchAll(MARK)) {
    const inner = open[open.length - 1];
    if (mark === ']' || mark === '}') open.pop();
    else if (mark === ',' && inner && --inner.room === 0)
      refuse(
        inner.mark === '{' ? 'tooManyKeys' : 'listTooLong',
        lineAt(text, at),
        inner.mark === '{' ? MOST_KEYS : MOST_ITEMS,
      );
    if (mark !== '[' && mark !== '{') continue;
    if (open.push({ mark, room: mark === '{' ? MOST_KEYS : MOST_ITEMS }) > DEEPEST)
      refuse('nestedTooDeeply', lineAt(text, at), DEEPEST);
    if (++containers > MOST_CONTAINERS) refuse('tooManyObjects', MAX_CELLS);
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
