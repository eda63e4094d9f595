import { LEVELS } from '../../algorithms/recipe.ts';
import type { Point, Size } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { type Message, message, refuse } from '../../messages/message.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { PAPER_NAMES, POINTS_PER_MILLIMETER, paperSize } from '../common/paper.ts';
import { type Layer, marginFor, sizeOf } from './drawing.ts';
import { checkSvg } from './svg.ts';

// Lengths are in points, from the top left of the page.

/** A maze to print, with the seed that makes it again and its difficulty, if those are to be shown. */
export interface Puzzle {
  readonly maze: Maze;
  readonly seed?: string;
  readonly stars?: number;
}

export interface Label extends Point {
  readonly text: string;
  readonly size: number;
  readonly isBold: boolean;
  /** Text that would be wider is set smaller. */
  readonly room: number;
  /** True if the text ends at its point, instead of beginning there. */
  readonly isFlushRight?: boolean;
}

export interface Figure {
  readonly maze: Maze;
  readonly isAnswer: boolean;
  /** Where the maze's own (0, 0) is. */
  readonly origin: Point;
  readonly scale: number;
  /** The width of the figure's thinnest line, in cells. */
  readonly thinnest: number;
}

export interface Page extends Size {
  readonly labels: readonly Label[];
  readonly figures: readonly Figure[];
  readonly stars: readonly Layer[];
}

/** What a booklet says, in the reader's language. */
export interface Captions {
  mazeCaption(number: number): string;
  answerCaption(number: number): string;
  pageCaption(number: number): string;
  seedCaption(seed: string): string;
  /** How to read the numbers of a space, or to fold its net. */
  spaceCaption(isNet: boolean): string;
}

const EDGE = 36;
const GAP = 16;
const TITLE_HEIGHT = 30;
const FOOT_HEIGHT = 12;
/** A fifth of a millimeter: no printer keeps finer walls apart. */
const SMALLEST_CELL = 0.57;
/** Printers ask for lines of at least 0.75 points. The rest allows for the rounding of widths in the file. */
const THINNEST_LINE = 0.76;
/** A smaller cell has no room for such a line and a passage. */
const SMALLEST_BOOK_CELL = 2 * THINNEST_LINE;
/** A page takes fewer mazes than were asked for, rather than cells without room for a wall, a route and two gaps. */
const SMALLEST_SHARED_CELL = 3.5 * THINNEST_LINE;
const NARROW_MILLIMETERS = 2.5;
const LARGEST_CELL = 100;
const MOST_CELLS = 4_000_000;
/** Paper is turned on its side only if that makes the maze this much larger. */
const WORTH_TURNING = 1.15;

interface Plan {
  readonly perPage: number;
  readonly columns: number;
  readonly slot: Size;
  readonly scale: number;
}

const captionSize = (slot: Size): number => (slot.width > 300 && slot.height > 300 ? 13 : 10);
const captionHeight = (slot: Size): number => 1.6 * captionSize(slot);

/** A maze's margin, in cells. A small maze has smaller arrows, so that it can print large. */
export const marginOf = (maze: Maze): number =>
  Math.min(
    marginFor(maze),
    maze.grid.descriptor.isSpace ? Infinity : Math.max(0.5, maze.grid.extent.width / 12),
  );

const scaleIn = (slot: Size, maze: Maze): number =>
  Math.min(
    slot.width / sizeOf(maze, marginOf(maze)).width,
    (slot.height - captionHeight(slot)) / sizeOf(maze, marginOf(maze)).height,
    LARGEST_CELL,
  );

/** Lays out a booklet: the puzzles, and then their answers. The layout is planned for the largest puzzle. */
export class Pages {
  readonly count: number;
  private readonly paper: Size;
  private readonly plans: { readonly puzzles: Plan; readonly answers: Plan };
  private readonly puzzlePages: number;

  constructor(
    private readonly largest: Puzzle,
    private readonly puzzles: number,
    private readonly options: ExportOptions,
  ) {
    const { perPage, answersPerPage, answers, paper, gutter } = options;
    const upright = paperSize(paper) as Size;
    const turned = { width: upright.height, height: upright.width };
    // A book keeps the shape of its pages.
    const mayTurn = PAPER_NAMES.includes(paper) && gutter === 0 && !this.isBook;
    const isTurned =
      mayTurn && this.plan(turned, perPage).scale > WORTH_TURNING * this.plan(upright, perPage).scale;
    this.paper = isTurned ? turned : upright;
    this.plans = {
      puzzles: this.plan(this.paper, perPage),
      answers: this.plan(this.paper, answersPerPage || perPage),
    };
    this.puzzlePages = Math.ceil(puzzles / this.plans.puzzles.perPage);
    this.count = this.puzzlePages + (answers ? Math.ceil(puzzles / this.plans.answers.perPage) : 0);
  }

  /** Refuses a booklet that is too large or too fine. */
  check(): Message[] {
    const { largest, plans, options } = this;
    checkSvg(largest.maze);
    const cells = largest.maze.cellCount * this.puzzles * (options.answers ? 2 : 1);
    if (cells > MOST_CELLS) refuse('bookletTooLarge', cells, MOST_CELLS);
    const cell = Math.min(plans.puzzles.scale, options.answers ? plans.answers.scale : Infinity);
    if (cell < (this.isBook ? SMALLEST_BOOK_CELL : SMALLEST_CELL)) refuse('tooFineToPrint');
    const millimeters = Math.round((10 * plans.puzzles.scale) / POINTS_PER_MILLIMETER) / 10;
    return millimeters < NARROW_MILLIMETERS ? [message('narrowOnPaper', millimeters)] : [];
  }

  /** Lays out the page with this index, from 0, asking only for the puzzles that it shows. */
  page(index: number, puzzleAt: (index: number) => Puzzle, captions: Captions): Page {
    const { paper, options, puzzles, puzzlePages } = this;
    const isAnswer = index >= puzzlePages;
    const { perPage, columns, slot } = this.plans[isAnswer ? 'answers' : 'puzzles'];
    const first = (isAnswer ? index - puzzlePages : index) * perPage;
    // The first page is a right-hand one, bound on its left.
    const isRightHand = index % 2 === 0;
    const margin = EDGE + (isRightHand ? this.gutter : 0);
    const room = paper.width - 2 * EDGE - this.gutter;
    const labels: Label[] = options.title
      ? [{ text: options.title, x: margin, y: EDGE + 16, size: 18, isBold: true, room }]
      : [];
    const stars: Layer[] = [];

    const figures = Array.from({ length: Math.min(perPage, puzzles - first) }, (_, i): Figure => {
      const { maze, seed, stars: level } = puzzleAt(first + i);
      const [scale, size] = [scaleIn(slot, maze), captionSize(slot)];
      const { width, height } = sizeOf(maze, marginOf(maze));
      const left = margin + (i % columns) * (slot.width + GAP) + (slot.width - width * scale) / 2;
      const slotTop =
        EDGE + (options.title ? TITLE_HEIGHT : 0) + Math.floor(i / columns) * (slot.height + GAP);
      const top = slotTop + (slot.height - captionHeight(slot) - height * scale) / 2;
      const origin = {
        x: left + marginOf(maze) * scale,
        y: top + captionHeight(slot) + marginOf(maze) * scale,
      };
      // The caption sits close above the maze, unless an arrow or a number may be in the way.
      const isTopOpen =
        maze.grid.descriptor.isSpace ||
        maze.openings.some(
          ({ cell, side }) => maze.grid.sideMiddle(cell, side).y < maze.grid.center(cell).y - 0.1,
        );
      const y = isTopOpen ? top + 1.1 * size : Math.max(top + 1.1 * size, origin.y - size - 0.15 * scale);
      const drawnWidth = (width - 2 * marginOf(maze)) * scale;
      const hasStars = level !== undefined && !isAnswer;
      const reach = hasStars
        ? Math.min(slot.width, Math.max(drawnWidth, 12 * size))
        : (slot.width + drawnWidth) / 2;
      const x = origin.x - (hasStars ? (reach - drawnWidth) / 2 : 0);
      const parts = [
        (isAnswer ? captions.answerCaption : captions.mazeCaption)(first + i + 1),
        isAnswer &&
          puzzles > 1 &&
          captions.pageCaption(Math.floor((first + i) / this.plans.puzzles.perPage) + 1),
        seed === undefined ? maze.title : captions.seedCaption(seed),
        !isAnswer &&
          maze.grid.descriptor.isSpace &&
          captions.spaceCaption(maze.grid.descriptor.outline === 'net'),
      ];
      labels.push({
        text: parts.filter(Boolean).join('  ·  '),
        x,
        y,
        size,
        isBold: false,
        room: Math.max(size, reach - (hasStars ? 6.5 * size : 0)),
      });
      if (hasStars) stars.push(...starsAt({ x: x + reach, y }, size, level, options.ink));
      const thinnest = Math.min(0.5, Math.ceil((1000 * THINNEST_LINE) / scale) / 1000);
      return { maze, isAnswer: options.answers ? isAnswer : options.route, origin, scale, thinnest };
    });
    if (puzzles > 1) {
      const x = isRightHand ? paper.width - EDGE : EDGE;
      labels.push({
        text: String(index + 1),
        x,
        y: paper.height - EDGE + 4,
        size: 10,
        isBold: false,
        room,
        isFlushRight: isRightHand,
      });
    }
    return { ...paper, labels, figures, stars };
  }

  private get isBook(): boolean {
    return this.largest.stars !== undefined && this.puzzles > 1;
  }

  private get gutter(): number {
    return this.options.gutter * POINTS_PER_MILLIMETER;
  }

  /** Plans a page with the number of columns that makes the mazes largest. */
  private plan(paper: Size, wanted: number): Plan {
    const perPage = Math.min(wanted, this.puzzles);
    const reserved = (this.options.title ? TITLE_HEIGHT : 0) + (this.puzzles > 1 ? FOOT_HEIGHT : 0);
    const best = Array.from({ length: perPage }, (_, i): Plan => {
      const [columns, rows] = [i + 1, Math.ceil(perPage / (i + 1))];
      const slot = {
        width: (paper.width - 2 * EDGE - this.gutter + GAP) / columns - GAP,
        height: (paper.height - 2 * EDGE - reserved + GAP) / rows - GAP,
      };
      return { perPage, columns, slot, scale: scaleIn(slot, this.largest.maze) };
    }).reduce((a, b) => (b.scale > a.scale ? b : a));
    return best.scale < SMALLEST_SHARED_CELL && perPage > 1 ? this.plan(paper, perPage - 1) : best;
  }
}

export const largestOf = (puzzles: readonly Puzzle[]): Puzzle =>
  puzzles.reduce((a, b) => (b.maze.cellCount > a.maze.cellCount ? b : a));

/** Five stars that end at a point of the baseline, `level` of them filled. */
function starsAt(end: Point, size: number, level: number, color: string): Layer[] {
  const outlines = Array.from({ length: LEVELS.max }, (_, star) =>
    Array.from({ length: 11 }, (_, corner) => {
      const [radius, angle] = [(corner % 2 === 0 ? 0.5 : 0.21) * size, (corner * Math.PI) / 5];
      return {
        x: end.x - (1.15 * (LEVELS.max - 1 - star) + 0.48) * size + radius * Math.sin(angle),
        y: end.y - 0.34 * size - radius * Math.cos(angle),
      };
    }),
  );
  return [
    { name: 'stars', color, shapes: outlines.slice(0, level) },
    { name: 'stars', color, width: THINNEST_LINE, shapes: outlines },
  ];
}
