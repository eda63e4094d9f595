import type { Point } from '../maze/grids/grid.ts';
import { pointsOf, type Score } from './score.ts';

// The lines that a mouse can send, in the protocol of the mms simulator.

/** A command that changes the mouse's pose. A turn is in eighths, clockwise. */
export type Action =
  | { readonly kind: 'move'; readonly halfSteps: number }
  | { readonly kind: 'turn'; readonly turn: number }
  | { readonly kind: 'ackReset' };

export type Question =
  | { readonly kind: 'sense'; readonly turn: number; readonly halfSteps: number }
  | { readonly kind: 'size'; readonly side: 'width' | 'height' }
  | { readonly kind: 'stat'; readonly read: (score: Score) => number }
  | { readonly kind: 'wasReset' };

export type MarkKind = 'wall' | 'color' | 'text';

/** A command that draws, and gets no reply. An empty value clears; without a place, it clears all marks of its kind. */
export interface Mark {
  readonly kind: 'mark';
  readonly of: MarkKind;
  readonly place?: Point;
  /** The side of the cell that a wall is on, as a heading. */
  readonly side?: number;
  readonly value: string;
}

export type Command = Action | Question | Mark;

export const COLOR_LETTERS = 'kbacgorwyBACGORYV';
const SIDE_LETTERS = 'nesw';
const LONGEST_TEXT = 10;

export const isAction = (command: Command): command is Action =>
  command.kind === 'move' || command.kind === 'turn' || command.kind === 'ackReset';

const isInteger = (word: string): boolean => /^[+-]?\d+$/.test(word) && Math.abs(Number(word)) < 2 ** 31;
/** A count that is not an integer is taken as 0, as mms does. */
const countIn = (word = '1'): number => (isInteger(word) ? Number(word) : 0);

const STATS = new Map<string, (score: Score) => number>([['score', pointsOf]]);
for (const [prefix, tally] of Object.entries({
  total: 'total',
  'best-run': 'best',
  'current-run': 'current',
} as const))
  for (const [name, field] of Object.entries({
    distance: 'distance',
    turns: 'turns',
    'effective-distance': 'effectiveDistance',
  } as const))
    STATS.set(`${prefix}-${name}`, (score) => score[tally]?.[field] ?? -1);

type Parser = (words: readonly string[], line: string) => Command | undefined;

const plain =
  (command: Command): Parser =>
  (words) =>
    words.length === 1 ? command : undefined;

const sense =
  (turn: number): Parser =>
  (words) =>
    words.length > 2 ? undefined : { kind: 'sense', turn, halfSteps: Math.max(1, countIn(words[1])) };

const move =
  (stride: number): Parser =>
  (words) =>
    words.length > 2 ? undefined : { kind: 'move', halfSteps: stride * countIn(words[1]) };

const markAt = (
  [, x = '', y = '']: readonly string[],
  of: MarkKind,
  value: string,
  side?: number,
): Mark | undefined =>
  isInteger(x) && isInteger(y)
    ? { kind: 'mark', of, place: { x: Number(x), y: Number(y) }, side, value }
    : undefined;

const hasLetter = (words: readonly string[], letters: string): boolean =>
  words.length === 4 && words[3].length === 1 && letters.includes(words[3]);

const wall =
  (value: string): Parser =>
  (words) =>
    hasLetter(words, SIDE_LETTERS)
      ? markAt(words, 'wall', value, 2 * SIDE_LETTERS.indexOf(words[3]))
      : undefined;

const clear =
  (of: MarkKind): Parser =>
  (words) =>
    words.length === 3 ? markAt(words, of, '') : undefined;

const PARSERS = new Map<string, Parser>(
  Object.entries({
    mazeWidth: plain({ kind: 'size', side: 'width' }),
    mazeHeight: plain({ kind: 'size', side: 'height' }),
    wallFront: sense(0),
    wallFrontRight: sense(1),
    wallRight: sense(2),
    wallBackRight: sense(3),
    wallBack: sense(4),
    wallBackLeft: sense(5),
    wallLeft: sense(6),
    wallFrontLeft: sense(7),
    moveForward: move(2),
    moveForwardHalf: move(1),
    turnRight: plain({ kind: 'turn', turn: 2 }),
    turnRight90: plain({ kind: 'turn', turn: 2 }),
    turnRight45: plain({ kind: 'turn', turn: 1 }),
    turnLeft: plain({ kind: 'turn', turn: -2 }),
    turnLeft90: plain({ kind: 'turn', turn: -2 }),
    turnLeft45: plain({ kind: 'turn', turn: -1 }),
    setWall: wall('wall'),
    clearWall: wall(''),
    setColor: (words) => (hasLetter(words, COLOR_LETTERS) ? markAt(words, 'color', words[3]) : undefined),
    clearColor: clear('color'),
    clearAllColor: plain({ kind: 'mark', of: 'color', value: '' }),
    setText: (words, line) =>
      markAt(words, 'text', line.replace(/^ *[^ ]+ +[^ ]+ +[^ ]+ ?/, '').slice(0, LONGEST_TEXT)),
    clearText: clear('text'),
    clearAllText: plain({ kind: 'mark', of: 'text', value: '' }),
    wasReset: plain({ kind: 'wasReset' }),
    ackReset: plain({ kind: 'ackReset' }),
    getStat(words) {
      const read = words.length === 2 ? STATS.get(words[1]) : undefined;
      return read && { kind: 'stat', read };
    },
  } satisfies Record<string, Parser>),
);

/** Parses a line, which must be free of carriage returns. Returns undefined if it is no command. */
export function parseCommand(line: string): Command | undefined {
  const words = line.split(' ').filter((word) => word !== '');
  return PARSERS.get(words[0])?.(words, line);
}
