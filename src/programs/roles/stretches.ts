import type { Point } from '../../maze/grids/grid.ts';
import type { Axes } from '../cells/axes.ts';

/** A number that may have a name before it, as in `x: 2`, `'row': 2` or `col=2`. */
const FIELD = String.raw`(?:'?(\w+)'?\s*[:=]\s*)?(-?\d+)`;
/** Matches two numbers that are not part of a longer row of numbers. */
const BARE_PAIR = String.raw`(?<![\d.]|\d, ?)(-?\d+), ?(-?\d+)(?![\d.]|, ?-?\d)`;
const CELL = new RegExp(String.raw`[([{]\s*${FIELD},\s*${FIELD}\s*[)\]}]|${BARE_PAIR}`, 'g');
/** A direction as a word, or as capital letters, which are captured. */
const MOVE =
  /\b(?:[Uu]p|[Dd]own|[Ll]eft|[Rr]ight|[Nn]orth|[Ss]outh|[Ee]ast|[Ww]est|UP|DOWN|LEFT|RIGHT|NORTH|SOUTH|EAST|WEST|([UDLR]+|[NSEW]+))\b/g;
const LONGEST_LABEL = 80;

/** A part of one printed line in which nothing but punctuation parts the cells, or the moves. */
export interface Stretch {
  readonly cells: Point[];
  readonly moves: string[];
  /** The words that were printed before the stretch. */
  readonly label: string;
}

export const sizeOf = ({ cells, moves }: Stretch): number => cells.length + moves.length;

/** What is left of a line without its cell or move. Lines such as "Step 1: up" and "Step 2: left" share this. */
export const templateOf = (line: string): string => line.replace(MOVE, '').replace(/[-\d\s]/g, '');

/**
 * Finds the stretches in a printed line. Moves are not read from a line with cells, nor from a row of the
 * maze's `symbols`, even if those are W, S and E.
 */
export function stretchesOf(line: string, axes: Axes, symbols: ReadonlySet<string | undefined>): Stretch[] {
  const cells = [...line.matchAll(CELL)];
  const isMazeRow = [...line.replace(/\W/g, '')].every((letter) => symbols.has(letter));
  const stretches: Stretch[] = [];
  let end = 0;
  for (const match of cells.length > 0 ? cells : isMazeRow ? [] : line.matchAll(MOVE)) {
    const moves = cells.length > 0 ? [] : match[1] ? [...match[1]] : [match[0]];
    // A word of several letters, such as DDRR, is a whole route.
    if (
      stretches.length === 0 ||
      moves.length > 1 ||
      parts(line.slice(end, match.index), cells.length > 0 && match[1] !== undefined)
    )
      stretches.push({
        cells: [],
        moves: [],
        label: line.slice(Math.max(0, match.index - LONGEST_LABEL), match.index),
      });
    const stretch = stretches[stretches.length - 1];
    if (cells.length > 0) stretch.cells.push(pointOf(match, axes));
    for (const move of moves) stretch.moves.push(move);
    end = match.index + match[0].length;
  }
  return stretches;
}

/**
 * Tells whether the text before an item begins something new: it has a word, or it closes one list and opens
 * the next.
 */
function parts(gap: string, hasFields: boolean): boolean {
  // An item with fields may have its class before it, as in `Point(x=2, y=3)`.
  const words = (hasFields ? gap.replace(/\w+$/, '') : gap).replace(MOVE, '');
  return /[a-z]{2}/i.test(words) || /\][\s,]*\[\s*$/.test(gap);
}

function pointOf(
  [, firstName, first, secondName, second, bareFirst, bareSecond]: RegExpExecArray,
  axes: Axes,
): Point {
  const form = firstName ? `${firstName},${secondName}` : 'pair';
  return axes.place({ form, first: Number(first ?? bareFirst), second: Number(second ?? bareSecond) });
}
