import { refuse } from '../../messages/message.ts';
import { isDrawn, type Line } from '../text/lines.ts';
import { gcd, spacingOf } from './spacing.ts';
import { armsAt, UPRIGHT } from './strokes.ts';

/** The lines of a drawing, and where its posts are: `pitch` characters apart in a line, and `rise` lines apart. */
export interface ArtFrame {
  readonly lines: readonly Line[];
  readonly notes: readonly Line[];
  /** The character of the posts; undefined where walls meet in corners of their own, or in nothing. */
  readonly post: string | undefined;
  readonly left: number;
  readonly pitch: number;
  readonly rise: number;
  readonly width: number;
  readonly height: number;
}

const JUNCTION = /[┌-╋╒-╰]/u;
const LEVEL_PIECE = /[-=_—–─━═┌-╋╒-╰]/u;
const UPRIGHT_PIECE = /[|¦!I│┃║┌-╋╒-╰]/u;
const MARKDOWN_RULE = /^\s*\|(?:[ :]*-+[ :]*\|)+\s*$/;
const POSTS = ['+', 'o', '.', '*', '·', '•', ':', '#'];
/** A line's kind shows in its beginning. */
const opening = ({ text }: Line): string => text.slice(0, 200);

/** A wall line has level walls or bare posts, and no words. */
const isWallLine = (line: Line): boolean =>
  (LEVEL_PIECE.test(line.text) || /\+ +\+/.test(line.text)) &&
  !/[^\P{L}oSGE]{2}|[\d,]{2}/u.test(opening(line).replace(/^\s*\d+ /, ''));

/** A rule is a line of nothing but dashes. */
const isRule = (line: Line | undefined): boolean => /^\s*([-=])\1*\s*$/.test(line?.text ?? '');

/** Finds a drawing's lines and posts; returns undefined if the text is no drawing of lines. */
export function frameOf(all: readonly Line[]): ArtFrame | undefined {
  const drawn = all.filter(isDrawn);
  // A title's underline has no upright walls below it.
  const top = drawn
    .slice(0, 100)
    .find((line, i) => isWallLine(line) && !MARKDOWN_RULE.test(line.text) && isBelowTop(drawn[i + 1], line));
  const bottom = drawn.findLast(
    (line) => (isWallLine(line) && (isRule(top) || !isRule(line))) || /[|│┃║].*[|│┃║]/.test(line.text),
  );
  if (!top || !bottom || bottom.number < top.number) return undefined;
  const [first, last] = [all.indexOf(top), all.indexOf(bottom)];
  const between = all.slice(first, last + 1);
  const isDoubleSpaced =
    between.length > 3 &&
    between.every(({ text }, i) => (text === '') === (i % 2 === 1)) &&
    !isWallLine(between[2]);
  const lines = isDoubleSpaced ? between.filter(isDrawn) : between;
  const post = POSTS.find((symbol) => top.text.split(symbol).length > 2);
  if (hasBlocks(lines, post)) return undefined;

  const isRuler = ({ text }: Line): boolean => /^\s+(?:0\s+1\s+2|1\s+2\s+3)\s/.test(text);
  const notes = [...all.slice(0, first), ...all.slice(last + 1)].filter(
    (line) => isDrawn(line) && !isRuler(line),
  );
  const rise = riseOf(lines, post);
  return { lines, notes, post, rise, height: (lines.length - 1) / rise, ...columnsOf(lines, post, rise) };
}

/**
 * The line below a top wall has upright walls or, in a single corridor that is open at both ends, only marks
 * or floor.
 */
function isBelowTop(line: Line | undefined, top: Line): boolean {
  if (!line || (isRule(top) && isWallLine(line))) return false;
  return (
    UPRIGHT_PIECE.test(line.text.replace(/\p{L}{2,}/gu, '')) ||
    (/\+--+\+/.test(top.text) && /^[-+ SG]*$/.test(line.text))
  );
}

/** A grid of blocks may have a frame of lines, or use "+" or "|" as its symbols. */
function hasBlocks(lines: readonly Line[], post: string | undefined): boolean {
  const sample = lines.slice(0, 40).map(opening).join('\n');
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const blocks = count(post === '#' ? /[█▓X%,]/g : /[#█▓X%,]/g);
  return blocks > count(/[+o┌-╋╒-╰]/gu) / 2 || /\+\+|\|\||####/.test(sample);
}

/** The largest spacing that puts every level wall on a line of posts. Only box drawing can do without lines between. */
function riseOf(lines: readonly Line[], post: string | undefined): number {
  const hasPosts = (line: Line): boolean => isWallLine(line) || (post === 'o' && /^\s*o +o/.test(line.text));
  const rise = lines.reduce((step, line, i) => (hasPosts(line) ? gcd(step, i) : step), 0);
  const end = lines[lines.length - 1];
  if (rise === 1 && !JUNCTION.test(lines[0].text))
    refuse('artUnfinished', (lines.find((line, i) => i % 2 === 1 && hasPosts(line)) ?? end).number);
  if (rise === 0 || !hasPosts(end)) refuse('artUnfinished', end.number);
  return rise;
}

/** The largest spacing that puts every post and upright wall in line. */
function columnsOf(
  lines: readonly Line[],
  post: string | undefined,
  rise: number,
): Pick<ArtFrame, 'left' | 'pitch' | 'width'> {
  const [posts, uprights] = [new Set<number>(), new Set<number>()];
  lines.forEach(({ text }, index) => {
    for (let column = 0; column < text.length; column++) {
      if (index % rise === 0 && text[column] === post) posts.add(column);
      else if (armsAt(text, column) & UPRIGHT) uprights.add(column);
    }
  });
  const top = [...lines[0].text].flatMap((symbol, column) => (symbol === post ? [column] : []));
  // A top wall with all its posts is the rule, so that a line out of step is a fault and not a finer grid.
  const isWhole = top.length > 2 && top.every((column, i) => column === top[0] + i * spacingOf(top));
  const hasFinerPosts = post !== '.' && posts.size >= 1.5 * top.length;
  const columns = isWhole && !hasFinerPosts ? top : [...posts, ...uprights].sort((a, b) => a - b);
  const pitch = spacingOf(columns) > 1 || !post ? spacingOf(columns) : spacingOf(top);
  if (pitch === 0) refuse('artUnfinished', lines[lines.length - 1].number);
  return { left: columns[0], pitch, width: Math.ceil((columns[columns.length - 1] - columns[0]) / pitch) };
}
