import { MAX_CELLS } from '../../maze/grids/create-grid.ts';
import { quote, refuse } from '../../messages/message.ts';
import { lineAt } from '../common/line-at.ts';
import { endOfString, firstJsonFault } from './syntax.ts';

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

/** Calls `visit` for each bracket, comma and string, until it returns true. */
function scan(text: string, visit: (mark: string, from: number, to: number) => boolean): void {
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark !== '"' && mark !== ',' && mark !== '[' && mark !== ']' && mark !== '{' && mark !== '}')
      continue;
    const to = mark === '"' ? endOfString(text, at + 1) : at + 1;
    if (to < 0 || visit(mark, at, to)) return;
    at = to - 1;
  }
}

/** Parses JSON, or returns undefined for other text. What could be no maze is refused before it fills the memory. */
export function parseIfJson(text: string): unknown {
  /** Each open object or list has room for only so many more keys or items. */
  const open: { mark: string; room: number }[] = [];
  let containers = 0;
  scan(text, (mark, at) => {
    const inner = open[open.length - 1];
    if (mark === ']' || mark === '}') open.pop();
    else if (mark === ',' && inner && --inner.room === 0)
      refuse(
        inner.mark === '{' ? 'tooManyKeys' : 'listTooLong',
        lineAt(text, at),
        inner.mark === '{' ? MOST_KEYS : MOST_ITEMS,
      );
    if (mark !== '[' && mark !== '{') return false;
    if (open.push({ mark, room: mark === '{' ? MOST_KEYS : MOST_ITEMS }) > DEEPEST)
      refuse('nestedTooDeeply', lineAt(text, at), DEEPEST);
    if (++containers > MOST_CONTAINERS) refuse('tooManyObjects', MAX_CELLS);
    return false;
  });
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Comments and trailing commas, which people leave in JSON, turned into spaces. */
export const tidied = (text: string): string =>
  text.replace(/"[^"\n]*"|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|,(?=\s*[\]}])/g, (piece) =>
    piece[0] === '"' ? piece : piece.replace(/./g, ' '),
  );

export function refuseJson(text: string): never {
  const fault = firstJsonFault(text);
  if (fault >= text.length) refuse('jsonCutShort', lineAt(text, text.trimEnd().length));
  refuse('badJson', lineAt(text, fault), quote(text.slice(fault, fault + 12).split(/[\r\n]/)[0]));
}

/** Where a value of valid JSON is in its text, and where its own lists, objects and strings begin. */
export function locate(text: string, path: JsonPath): { from: number; to: number; items: number[] } {
  const place = { from: 0, to: text.length, items: [] as number[] };
  /** The path to the current position, where undefined stands for a key that has yet to come. */
  const at: (string | number | undefined)[] = [];
  const isOnPath = (depth: number): boolean => at.length === depth && path.every((step, i) => step === at[i]);
  scan(text, (mark, from, to) => {
    const step = at.at(-1);
    if (mark === ',') at[at.length - 1] = typeof step === 'number' ? step + 1 : undefined;
    else if (mark === '"' && at.length > 0 && step === undefined)
      at[at.length - 1] = at.length > path.length ? '' : JSON.parse(text.slice(from, to));
    else if (mark === ']' || mark === '}') at.pop();
    else {
      if (isOnPath(path.length)) place.from = from;
      if (isOnPath(path.length + 1)) place.items.push(from);
      if (mark !== '"') at.push(mark === '[' ? 0 : undefined);
    }
    const isPast = mark !== ',' && isOnPath(path.length) && (mark !== '"' || place.from === from);
    if (isPast) place.to = to;
    return isPast;
  });
  return place;
}
