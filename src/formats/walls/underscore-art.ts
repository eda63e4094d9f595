import { quote, refuse } from '../../messages/message.ts';
import type { Hints, Reading } from '../common/reading.ts';
import { isDrawn, type Line } from '../text/lines.ts';
import { buildWalls } from './build.ts';
import { DrawnMarks } from './drawn-marks.ts';
import { spacingOf } from './spacing.ts';

const isRoof = ({ text }: Line): boolean => /^[ _.]*$/.test(text) && /_.*_/.test(text);
const isRow = ({ text }: Line): boolean => /[|_]/.test(text) && !/\p{L}{3}/u.test(text);

/**
 * Reads a line for each row, with "_" under a cell and "|" beside it. Returns undefined if the text is no
 * such drawing.
 */
export function readUnderscoreArt(
  all: readonly Line[],
  notes: readonly Line[],
  hints: Hints,
): Reading | undefined {
  const first = all.findIndex(isRoof);
  if (first < 0 || !all[first + 1]?.text.includes('|')) return undefined;
  const last = all.findLastIndex(isRow);
  const drawing = all.slice(first, last + 1);

  const counts = new Map<number, number>();
  for (const { text } of drawing)
    for (const { index } of text.matchAll(/\|/g)) counts.set(index, (counts.get(index) ?? 0) + 1);
  const everyColumn = [...counts.keys()].sort((a, b) => a - b);
  if (everyColumn.length < 2) return undefined;
  const [left, right] = [everyColumn[0], everyColumn[everyColumn.length - 1]];
  // If a line is out of step, the pitch that most walls keep to shows where.
  const inStep = (step: number): number =>
    everyColumn.reduce(
      (sum, column) => sum + ((column - left) % step === 0 ? (counts.get(column) ?? 0) : 0),
      0,
    );
  const pitch = spacingOf(everyColumn) > 1 ? spacingOf(everyColumn) : inStep(3) > inStep(2) ? 3 : 2;
  const [width, height] = [Math.ceil((right - left) / pitch), drawing.length - 1];
  // With cells two lines tall, only every second line has floors.
  const rise = height % 2 === 0 && drawing.every(({ text }, i) => i % 2 === 0 || !text.includes('_')) ? 2 : 1;

  const marks = new DrawnMarks();
  drawing.slice(1).forEach(({ number, text }, y) => {
    if (!isDrawn({ number, text })) refuse('blankLineInMaze', number);
    for (const { index, 0: symbol } of text.matchAll(/[^\s_.]/gu)) {
      const x = Math.floor((index - left) / pitch);
      if (symbol !== '|')
        marks.add(symbol, Math.floor(y / rise) * width + Math.max(0, Math.min(width - 1, x)), number);
      else if ((index - left) % pitch !== 0 || x < 0 || x > width)
        refuse('wallOutOfLine', number, index + 1, quote(symbol));
    }
  });
  const floorOf = (x: number, y: number): string =>
    drawing[y * rise].text.slice(left + x * pitch + 1, left + (x + 1) * pitch);
  const maze = buildWalls({
    width,
    height: height / rise,
    // A letter hides the floor of its cell, which in the last row is the border.
    above: (x, y) => floorOf(x, y).includes('_') || (y * rise === height && /\p{L}/u.test(floorOf(x, y))),
    before: (x, y) => drawing[y * rise + 1].text[left + x * pitch] === '|',
  });
  if (maze.openings.length > 2 + (width + height) / 4) refuse('artUnfinished', drawing[height].number);
  return marks.finish(
    maze,
    [...notes, ...all.slice(0, first), ...all.slice(last + 1)].filter(isDrawn),
    hints,
    false,
  );
}
