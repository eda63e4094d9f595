import { message, quote, refuse } from '../../messages/message.ts';
import { type Hints, noticesAmong, type Reading } from '../common/reading.ts';
import { type Line, refuseLine } from '../text/lines.ts';
import { type ArtFrame, frameOf } from './art-frame.ts';
import { buildWalls } from './build.ts';
import { DrawnMarks } from './drawn-marks.ts';
import { armsAt, DOWN_ARM, LEFT_ARM, LEVEL, RIGHT_ARM, UP_ARM, UPRIGHT } from './strokes.ts';

/** Reads walls drawn as lines between posts; undefined if the text is no such drawing. */
export function readWallArt(all: readonly Line[], notes: readonly Line[], hints: Hints): Reading | undefined {
  const frame = frameOf(all);
  if (!frame) return undefined;
  const { lines, left, pitch, rise, width, height } = frame;
  const marks = marksIn(frame);
  // Dots only where walls could stand are walls that a mouse has not seen; with dots in cells, they are a route.
  const dotsAreWalls = !marks.has('.');
  let hasUnknownWalls = false;
  const has = (line: number, column: number, arms: number): boolean => {
    const isUnknown = dotsAreWalls && lines[line].text[column] === '.';
    hasUnknownWalls ||= isUnknown;
    return isUnknown || (armsAt(lines[line].text, column) & arms) !== 0;
  };
  // Where posts touch, a wall stands only if both reach for each other.
  const maze = buildWalls({
    width,
    height,
    above(x, y) {
      const column = left + x * pitch;
      if (pitch === 1) return has(y * rise, column, RIGHT_ARM) && has(y * rise, column + 1, LEFT_ARM);
      for (let offset = 1; offset < pitch; offset++) if (has(y * rise, column + offset, LEVEL)) return true;
      return false;
    },
    before(x, y) {
      const column = left + x * pitch;
      return rise > 1
        ? has(y * rise + 1, column, UPRIGHT)
        : has(y, column, DOWN_ARM) && has(y + 1, column, UP_ARM);
    },
  });
  const notices = noticesAmong(hasUnknownWalls && message('unknownWallsStand'));
  return marks.finish(maze, [...notes, ...frame.notes], hints, frame.post === 'o', notices);
}

/**
 * Notes what is written in each cell. Throws an InputError for a piece of wall that is out of line, or a
 * table of words.
 */
function marksIn({ lines, post, left, pitch, rise, width, height }: ArtFrame): DrawnMarks {
  const marks = new DrawnMarks();
  const right = left + width * pitch;
  lines.forEach(({ number, text: written }, index) => {
    const text = written.replace(/\b(?:start|goal|end|exit)\b/gi, (word) =>
      word[0].toUpperCase().padEnd(word.length),
    );
    const isOnPosts = index % rise === 0;
    if (post && index === lines.length - 1 && text.trimEnd().length <= right - pitch)
      refuse('artUnfinished', number);
    const words = text.slice(left, right).match(/\p{L}{2,}/gu) ?? [];
    if (words.some((word) => !/^[soI]*(.)\1*[gesoI]*$/i.test(word))) refuseLine({ number, text });
    for (let column = 0; column < text.length; column++) {
      const symbol = String.fromCodePoint(text.codePointAt(column) ?? 32);
      if (symbol === ' ') continue;
      const isInLine = (column - left) % pitch === 0;
      const isInside = column >= left && column <= right;
      const arms = armsAt(text, column);
      const isUnknownWall = symbol === '.' && (isOnPosts || isInLine);
      const isPost = symbol === post && isOnPosts && !isUnknownWall;
      const isMisplaced =
        isPost || arms & UPRIGHT ? !isInLine || !isInside : arms !== 0 && isInside && !isOnPosts;
      if (isMisplaced) refuse('wallOutOfLine', number, column + 1, quote(symbol));
      // Beside the drawing there may be row numbers, or a letter at a gap.
      const isAtGap =
        !isInside &&
        column >= left - 2 &&
        column <= right + 2 &&
        /^\W?[SGE]\W?$/.test(text.slice(Math.max(0, column - 1), column + 2));
      if (!isPost && arms === 0 && !isUnknownWall && (isInside || isAtGap)) {
        const x = Math.max(0, Math.min(width - 1, Math.floor((column - left) / pitch)));
        marks.add(symbol, Math.min(height - 1, Math.floor(index / rise)) * width + x, number);
      }
      column += symbol.length - 1;
    }
  });
  return marks;
}
