import type { Point, Size } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { type Message, message, refuse } from '../../messages/message.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { MARGIN, sizeOf } from './drawing.ts';
import { checkSvg } from './svg.ts';

// Lengths are in points, from the top left of the page.

/** A maze to print, and the seed that makes it again. */
export interface Puzzle {
  readonly maze: Maze;
  readonly seed?: string;
}

export interface Label extends Point {
  readonly text: string;
  readonly size: number;
  readonly isBold: boolean;
  /** Text that would be wider is set smaller. */
  readonly room: number;
}

export interface Figure {
  readonly maze: Maze;
  readonly isAnswer: boolean;
  /** Where the maze's own (0, 0) is. */
  readonly origin: Point;
  readonly scale: number;
}

export interface Page extends Size {
  readonly labels: readonly Label[];
  readonly figures: readonly Figure[];
}

/** What a booklet says, in the reader's language. */
export interface Captions {
  mazeCaption(number: number): string;
  answerCaption(number: number): string;
  seedCaption(seed: string): string;
}

const PAPERS = { a4: { width: 595.28, height: 841.89 }, letter: { width: 612, height: 792 } };
const EDGE = 36;
const GUTTER = 16;
const TITLE_HEIGHT = 30;
const CAPTION_HEIGHT = 16;
/** A fifth of a millimeter: no printer keeps finer walls apart. */
const SMALLEST_CELL = 0.57;
const NARROW_MILLIMETERS = 2.5;
const LARGEST_CELL = 42;
const MOST_CELLS = 4_000_000;
/** Paper is turned on its side only if that makes the maze this much larger. */
const WORTH_TURNING = 1.15;

interface Plan {
  readonly paper: Size;
  readonly columns: number;
  readonly slot: Size;
  readonly scale: number;
}

export const pageCount = (
  count: number,
  { perPage, answers }: Pick<ExportOptions, 'perPage' | 'answers'>,
): number => Math.ceil(count / perPage) * (answers ? 2 : 1);

/** Refuses a booklet that is too large or too fine, judging by its first maze. */
export function checkBooklet(first: Maze, count: number, options: ExportOptions): Message[] {
  checkSvg(first);
  const cells = first.cellCount * count * (options.answers ? 2 : 1);
  if (cells > MOST_CELLS) refuse('bookletTooLarge', cells, MOST_CELLS);
  const { scale } = planFor(first, count, options);
  if (scale < SMALLEST_CELL) refuse('tooFineToPrint');
  const millimeters = Math.round((scale * 254) / 72) / 10;
  return millimeters < NARROW_MILLIMETERS ? [message('narrowOnPaper', millimeters)] : [];
}

const scaleIn = (slot: Size, maze: Maze): number =>
  Math.min(
    slot.width / sizeOf(maze).width,
    (slot.height - CAPTION_HEIGHT) / sizeOf(maze).height,
    LARGEST_CELL,
  );

/** The columns, and the way up, that make the mazes largest. */
function planFor(maze: Maze, count: number, options: ExportOptions): Plan {
  const perPage = Math.min(options.perPage, count);
  const best = (paper: Size): Plan =>
    Array.from({ length: perPage }, (_, i): Plan => {
      const [columns, rows] = [i + 1, Math.ceil(perPage / (i + 1))];
      const slot = {
        width: (paper.width - 2 * EDGE + GUTTER) / columns - GUTTER,
        height: (paper.height - 2 * EDGE - (options.title ? TITLE_HEIGHT : 0) + GUTTER) / rows - GUTTER,
      };
      return { paper, columns, slot, scale: scaleIn(slot, maze) };
    }).reduce((a, b) => (b.scale > a.scale ? b : a));
  const { width, height } = PAPERS[options.paper];
  const [upright, turned] = [best({ width, height }), best({ width: height, height: width })];
  return turned.scale > WORTH_TURNING * upright.scale ? turned : upright;
}

/** The puzzles, and then their answers in the same places. `count` is that of the whole booklet. */
export function* pagesOf(
  puzzles: readonly Puzzle[],
  options: ExportOptions,
  captions: Captions,
  count = puzzles.length,
): Generator<Page> {
  const { paper, columns, slot } = planFor(puzzles[0].maze, count, options);
  const { perPage, title } = options;
  for (const isAnswer of options.answers ? [false, true] : [false]) {
    for (let first = 0; first < puzzles.length; first += perPage) {
      const labels: Label[] = title
        ? [{ text: title, x: EDGE, y: EDGE + 16, size: 18, isBold: true, room: paper.width - 2 * EDGE }]
        : [];
      const figures = puzzles.slice(first, first + perPage).map(({ maze, seed }, i): Figure => {
        const scale = scaleIn(slot, maze);
        const { width, height } = sizeOf(maze);
        const left = EDGE + (i % columns) * (slot.width + GUTTER) + (slot.width - width * scale) / 2;
        const slotTop = EDGE + (title ? TITLE_HEIGHT : 0) + Math.floor(i / columns) * (slot.height + GUTTER);
        const top = slotTop + (slot.height - CAPTION_HEIGHT - height * scale) / 2;
        const origin = { x: left + MARGIN * scale, y: top + CAPTION_HEIGHT + MARGIN * scale };
        const name = (isAnswer ? captions.answerCaption : captions.mazeCaption)(first + i + 1);
        const about = seed === undefined ? maze.title : captions.seedCaption(seed);
        const room = (slot.width + (width - 2 * MARGIN) * scale) / 2;
        labels.push({
          text: about ? `${name}  ·  ${about}` : name,
          x: origin.x,
          y: top + 11,
          size: 10,
          isBold: false,
          room,
        });
        return { maze, isAnswer: options.answers ? isAnswer : options.route, origin, scale };
      });
      yield { ...paper, labels, figures };
    }
  }
}
