import type { Axes } from '../common/reading.ts';

/** An end that is stated in text: "start: 1, 2", "goal = {x: 3, y: 4}", "endRow = 5, endCol = 6" or "S 1 2". */
export interface StatedEnd {
  readonly name: 'start' | 'goal';
  readonly numbers: readonly [number, number];
  /** The order of the numbers, which is known if the first has a name. */
  readonly axes: Axes | undefined;
  readonly index: number;
  readonly text: string;
}

const STARTS = 'start|entrance|entry|source|src|begin|player(?!_?(?:s\\b|size|speed|scale|vel))';
const GOALS = 'goal|end|exit|finish|target|dest';
const AXIS = 'x|y|row|col|column|r|c';
/** Matches a whole number, written as 3 or as 3.0. */
const WHOLE = '(\\d+)(?:\\.0+)?(?!\\.?\\d)';
const STATEMENT = new RegExp(
  `(?:\\b(${STARTS}|${GOALS})(?:[a-z_]{0,9}?)|^([SGE])(?=\\W))[\\W_]{0,30}?(?:(${AXIS})\\W{1,9})?${WHOLE}` +
    `\\W{1,30}(?:(?:int )?(?:${STARTS}|${GOALS})?_?(?:${AXIS})\\W{1,9})?${WHOLE}(?![ ,]+\\d)`,
  'gim',
);

export function statedEndsIn(text: string): StatedEnd[] {
  // Where a start is named as well, the player is only somewhere on the way.
  const isPlayer = ({ text }: StatedEnd): number => Number(/^player/i.test(text));
  return [...text.matchAll(STATEMENT)]
    .map<StatedEnd>(({ 0: whole, 1: word, 2: letter, 3: axis, 4: first, 5: second, index }) => ({
      name: new RegExp(`^(?:${STARTS}|s)$`, 'i').test(word ?? letter) ? 'start' : 'goal',
      numbers: [Number(first), Number(second)],
      axes: axis === undefined ? undefined : /^[xc]/i.test(axis) ? 'xy' : 'row-column',
      index,
      text: whole.replace(/\s+/g, ' '),
    }))
    .sort((a, b) => isPlayer(a) - isPlayer(b));
}
