import { message, quote, refuse } from '../../messages/message.ts';
import { type Hints, noticesAmong, type Reading } from '../reading.ts';
import { isDrawn, type Line } from '../text/lines.ts';
import { buildWalls } from './build.ts';
import { DrawnMarks } from './drawn-marks.ts';
import { gcd, spacingOf } from './spacing.ts';
import { armsAt, DOWN_ARM, LEVEL, RIGHT_ARM, UPRIGHT } from './strokes.ts';

/** Where the posts of a drawing are: `pitch` characters apart in a line, and `rise` lines apart. */
interface Lattice {
  readonly left: number;
  readonly pitch: number;
  readonly rise: number;
  readonly width: number;
  readonly height: number;
}

/** Posts with level walls or gaps between them, or any line of box-drawing corners. */
const LINE_OF_POSTS = /^\W{0,12}?([+o])[-=.\s][-=.\sA-Za-z^]*?\1[-=.\s+oA-Z^v]*\W{0,12}$|[┌-╋╒-╰]|[─━═]{3}/u;
const isPostLine = ({ text }: Line): boolean => LINE_OF_POSTS.test(text.slice(0, 200));

/** Reads walls drawn as lines between posts; undefined if the text is no such drawing. */
export function readWallArt(all: readonly Line[], hints: Hints): Reading | undefined {
  const first = all.findIndex(isPostLine);
  if (first < 0 || first > 100) return undefined;
  const last = all.findLastIndex((line) => isPostLine(line) || /[|│┃║].*[|│┃║]/.test(line.text));
  const drawing = withoutDoubleSpacing(all.slice(first, last + 1));
  const post = /^\W*o/.test(drawing[0].text) ? 'o' : '+';
  if (!isLineDrawing(drawing, post)) return undefined;

  const lattice = latticeOf(drawing, post);
  const { left, pitch, rise, width, height } = lattice;
  const marks = new DrawnMarks();
  noteMarks(drawing, lattice, post, marks);
  // Dots only where walls could stand are walls that a mouse has not seen; with dots in cells, they are a route.
  const dotsAreWalls = !marks.has('.');
  let hasUnknownWalls = false;
  const stands = (text: string, column: number, arms: number): boolean => {
    const isUnknown = dotsAreWalls && text[column] === '.';
    hasUnknownWalls ||= isUnknown;
    return isUnknown || (armsAt(text, column) & arms) !== 0;
  };
  const maze = buildWalls({
    width,
    height,
    above(x, y) {
      const { text } = drawing[y * rise];
      if (pitch === 1) return stands(text, left + x, RIGHT_ARM);
      for (let offset = 1; offset < pitch; offset++)
        if (stands(text, left + x * pitch + offset, LEVEL)) return true;
      return false;
    },
    before: (x, y) =>
      stands(drawing[y * rise + (rise > 1 ? 1 : 0)].text, left + x * pitch, rise > 1 ? UPRIGHT : DOWN_ARM),
  });
  const notes = [...all.slice(0, first), ...all.slice(last + 1)].filter(
    (line) => isDrawn(line) && !isRuler(line),
  );
  return marks.finish(
    maze,
    notes,
    hints,
    post === 'o',
    noticesAmong(hasUnknownWalls && message('unknownWallsStand')),
  );
}

/** Column numbers above or below a drawing. */
const isRuler = ({ text }: Line): boolean => /^\s+(?:0\s+1\s+2|1\s+2\s+3)\s/.test(text);

const withoutDoubleSpacing = (lines: readonly Line[]): readonly Line[] =>
  lines.length > 3 && lines.every(({ text }, i) => (text === '') === (i % 2 === 1)) && !isPostLine(lines[2])
    ? lines.filter(isDrawn)
    : lines;

/** A grid of blocks may have a frame of lines, or use "+" and "o" as its symbols. */
function isLineDrawing(drawing: readonly Line[], post: string): boolean {
  const sample = drawing
    .slice(0, 40)
    .map(({ text }) => text)
    .join('\n');
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const posts = count(/[+o┌-╋╒-╰]/gu);
  const hasUprights =
    /[|│┃║┌-╋╒-╰]/u.test(sample) ||
    (post === '+' && /\+--+\+/.test(sample) && /^[ SG]*$/.test(drawing[1]?.text ?? '#'));
  return hasUprights && count(/[#█▓X%,]/g) <= posts / 2 && !/\+\+|\|\|/.test(sample);
}

/** The spacing is the largest that puts every post and upright wall in line. */
function latticeOf(drawing: readonly Line[], post: string): Lattice {
  const isPostAt = (text: string, column: number): boolean => text[column] === post;
  const [postColumns, uprightColumns] = [new Set<number>(), new Set<number>()];
  let rise = 0;
  drawing.forEach(({ text }, index) => {
    const hasPosts = isPostLine(drawing[index]) || /--/.test(text);
    if (hasPosts) rise = gcd(rise, index);
    for (let column = 0; column < text.length; column++) {
      if (hasPosts && isPostAt(text, column)) postColumns.add(column);
      else if (armsAt(text, column) & UPRIGHT) uprightColumns.add(column);
    }
  });
  const top = [...drawing[0].text].flatMap((symbol, column) => (symbol === post ? [column] : []));
  const isBoxDrawing = top.length < 2;
  // A top wall with evenly spaced posts is the rule, so that a line out of step is a fault and not a finer grid.
  const isRuled = top.length > 2 && top.every((column, i) => column === top[0] + i * spacingOf(top));
  const columns =
    isRuled && postColumns.size < 1.5 * top.length + 2
      ? top
      : [...postColumns, ...uprightColumns].sort((a, b) => a - b);
  const [left, right] = [columns[0], columns[columns.length - 1]];
  const pitch = spacingOf(columns) > 1 || isBoxDrawing ? spacingOf(columns) : spacingOf(top);
  const end = drawing[drawing.length - 1];
  if (rise === 1 && !isBoxDrawing)
    refuse('artUnfinished', (drawing.find((line, i) => i % 2 === 1 && isPostLine(line)) ?? end).number);
  if (!rise || !pitch || !isPostLine(end)) refuse('artUnfinished', end.number);
  return { left, pitch, rise, width: Math.ceil((right - left) / pitch), height: (drawing.length - 1) / rise };
}

/** Notes what is written in each cell, and refuses a piece of wall that is out of line. */
function noteMarks(
  drawing: readonly Line[],
  { left, pitch, rise, width, height }: Lattice,
  post: string,
  marks: DrawnMarks,
): void {
  const right = left + width * pitch;
  drawing.forEach(({ number, text }, index) => {
    const isOnPosts = index % rise === 0;
    if (index === drawing.length - 1 && text.trimEnd().length <= right - pitch)
      refuse('artUnfinished', number);
    for (let column = 0; column < text.length; column++) {
      const symbol = String.fromCodePoint(text.codePointAt(column) ?? 32);
      if (symbol === ' ') continue;
      const isInLine = (column - left) % pitch === 0;
      const isInside = column >= left && column <= right;
      const arms = armsAt(text, column);
      const isPost = symbol === post && isOnPosts;
      const isMisplaced =
        isPost || arms & UPRIGHT ? !isInLine || !isInside : arms !== 0 && isInside && !isOnPosts;
      if (isMisplaced) refuse('wallOutOfLine', number, column + 1, quote(symbol));
      const isUnknownWall = symbol === '.' && (isOnPosts || isInLine);
      // Beside the drawing there may be row numbers, or a letter or an arrow at a gap.
      const isAtGap =
        Math.min(Math.abs(column - left), Math.abs(column - right)) <= 2 &&
        /^[SGE]$/.test(symbol) &&
        !/\w/.test((text[column - 1] ?? '') + (text[column + 1] ?? ''));
      if (!isPost && arms === 0 && !isUnknownWall && (isInside || isAtGap)) {
        const x = Math.max(0, Math.min(width - 1, Math.floor((column - left) / pitch)));
        marks.add(symbol, Math.min(height - 1, Math.floor(index / rise)) * width + x, number);
      }
      column += symbol.length - 1;
    }
  });
}
