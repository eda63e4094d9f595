import { symbolOf } from '../text/rows.ts';
import { isObject, type JsonObject } from './parse.ts';

/** What a cell says of its four sides, one bit each. */
export interface Sides {
  readonly bits: number;
  /** The sides that the cell names at all; 0 if it lists them without names. */
  readonly named: number;
  /** True if a set bit is a passage, false if it is a wall, and undefined if the words do not tell. */
  readonly areOpen?: boolean;
  /** Four flags without names, which by custom run clockwise from the top. */
  readonly isList?: boolean;
}

/** The names of the four sides, clockwise from the top. */
const SIDES = [
  /^(?:n|north|t|top|u|up)$/,
  /^(?:e|east|r|right)$/,
  /^(?:s|south|b|bottom|d|down)$/,
  /^(?:w|west|l|left)$/,
];

const wordsOf = (key: string): string[] =>
  key
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[\W_]+/);
const sideOf = (key: string): number =>
  SIDES.findIndex((side) => wordsOf(key).some((word) => side.test(word)));
const isFlag = (value: unknown): boolean => typeof value === 'boolean' || value === 0 || value === 1;
const isFlagList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length === 4 && value.every(isFlag);

function sense(words: string): boolean | undefined {
  if (/wall|border|block|closed/i.test(words)) return false;
  return /open|pass|link|exit|door|connect|path|neighbo|can/i.test(words) ? true : undefined;
}

/** Reads what a cell says of its sides; returns undefined for a cell that is a block. */
export function sidesOf(cell: unknown): Sides | undefined {
  if (isFlagList(cell))
    return {
      bits: cell.reduce<number>((bits, flag, i) => bits | (Number(flag) << i), 0),
      named: 0,
      isList: true,
    };
  if (Array.isArray(cell)) {
    const sides = cell.map((name) => sideOf(String(name)));
    return sides.includes(-1)
      ? undefined
      : { bits: sides.reduce((bits, side) => bits | (1 << side), 0), named: 15 };
  }
  return isObject(cell) ? (namedSides(cell) ?? nestedSides(cell)) : undefined;
}

function namedSides(cell: JsonObject): Sides | undefined {
  let [bits, named] = [0, 0];
  let areOpen: boolean | undefined;
  for (const [key, value] of Object.entries(cell)) {
    const inWords = typeof value === 'string' ? sense(value) : undefined;
    const side = isFlag(value) || inWords !== undefined ? sideOf(key) : -1;
    // A cell's row may be called r.
    if (side < 0 || (key === 'r' && 'c' in cell)) continue;
    named |= 1 << side;
    if (inWords === undefined ? value : !inWords) bits |= 1 << side;
    areOpen = inWords === undefined ? sense(key) : false;
  }
  const hasBothAxes = named & 0b0101 && named & 0b1010;
  return hasBothAxes ? { bits, named, areOpen } : undefined;
}

function nestedSides(cell: JsonObject): Sides | undefined {
  for (const [key, value] of Object.entries(cell)) {
    if (sense(key) === undefined && !/side|edge|dir/i.test(key)) continue;
    const isBits = typeof value === 'number' && /s$/.test(key) && value >= 0 && value < 16;
    const sides = isBits
      ? { bits: value, named: 0 }
      : sidesOf(typeof value === 'string' && /^[NESW]*$/.test(value) ? [...value] : value);
    if (sides) return { ...sides, areOpen: sides.areOpen ?? sense(key) };
  }
  return undefined;
}

/** The symbol of a block. An object gives one of the words wall, floor, start and goal, or else its type. */
export function symbolOfCell(cell: unknown): string {
  if (!isObject(cell)) return symbolOf(Array.isArray(cell) ? JSON.stringify(cell) : String(cell ?? ''));
  const fields = Object.entries(cell).filter(([key]) => !/^(?:[xyrcij]|row|col|column|id|index)$/i.test(key));
  const flag = (keys: RegExp): unknown =>
    fields.find(([key, value]) => isFlag(value) && keys.test(wordsOf(key).at(-1) ?? ''))?.[1];
  if (flag(/^(?:start|entrance|entry|source)$/)) return 'start';
  if (flag(/^(?:goal|end|exit|finish|target)$/)) return 'goal';
  const [wall, floor] = [
    flag(/^(?:wall|obstacle|block(?:ed)?|solid)$/),
    flag(/^(?:walkable|passable|open|free)$/),
  ];
  if (wall || (floor !== undefined && !floor)) return 'wall';
  const typed = fields.find(([key]) => /type|kind|val|stat|tile|char|symbol|terrain/i.test(key));
  if (typed) return symbolOfCell(typed[1]);
  if (wall !== undefined || floor !== undefined || fields.length === 0) return 'floor';
  return fields.length === 1 ? symbolOfCell(fields[0][1]) : JSON.stringify(cell);
}
