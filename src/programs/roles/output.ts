import type { Point } from '../../maze/grids/grid.ts';
import type { Picture } from '../drawing/picture.ts';
import type { Observer } from '../memory/values.ts';
import { cellsOrMoves, type Listing, movesOf } from './listings.ts';

const MOST_LINES = 20_000;
/** (2, 3), [2, 3] and { x: 2, y: 3 }; or 2,3 where it is not part of a longer row of numbers. */
const CELL =
  /[([{]\s*(?:'?(\w+)'?\s*[:=]\s*)?(-?\d+),\s*(?:'?(\w+)'?\s*[:=]\s*)?(-?\d+)\s*[)\]}]|(?<![\d.]|\d, ?)(-?\d+), ?(-?\d+)(?![\d.]|, ?-?\d)/g;
const MOVE =
  /\b(?:[Uu]p|[Dd]own|[Ll]eft|[Rr]ight|[Nn]orth|[Ss]outh|[Ee]ast|[Ww]est|UP|DOWN|LEFT|RIGHT|NORTH|SOUTH|EAST|WEST|([UDLR]+|[NSEW]+))\b/g;
const SAYS_NONE =
  /(\b(no|not|never|cannot|unable|failed)\b|n't).{0,30}\b(path|route|way|solution|exit|solv|reach|found|find|escape|exist|possible)|\b(unsolvable|unreachable|impossible|trapped|stuck)\b|无解|无路|没有.{0,6}[路解]|找不到/i;
/** "No more routes", "no route within 9 moves" and "unreachable cells: 3" say something else. */
const SAYS_MORE = /\b(more|other|further|shorter|better|within|limit|if)\b|: *\d+\s*$/i;
const SAYS_LENGTH = /^\D*\b(shortest|length|distance|minimum)\b\D*(\d+)\D*$/i;

export const deniesRoute = (text: string): boolean => SAYS_NONE.test(text) && !SAYS_MORE.test(text);

interface Line {
  text: string;
  /** How many cells the search had reached when the line was begun, and when it was ended. */
  readonly reachedBefore: number;
  reachedAfter: number;
  readonly isInRecursion: boolean;
}

/** A route that a script may have printed. */
export interface Printed {
  readonly listing: Listing;
  /** The words before it. */
  readonly label: string;
  /** The search went on while it was being printed, so it tells of the search. */
  readonly isCommentary: boolean;
}

/** A stretch of one line in which nothing but punctuation parts the cells, or the moves. */
interface Stretch {
  readonly cells: Point[];
  readonly moves: string[];
  readonly label: string;
}

/** Reads what a script prints: the routes in it, and whether it says that there is none. */
export class Output implements Observer {
  private lines: Line[] = [];
  private isLineOpen = false;

  /** `symbols` are the maze's. A row of those is no list of moves, even if they are W, S and E. */
  constructor(
    private readonly picture: Picture,
    private readonly symbols: ReadonlySet<string | undefined>,
  ) {}

  printed(text: string): void {
    const { size } = this.picture.drawing.reached;
    const isInRecursion = this.picture.positions.route.size > 0;
    for (const part of text.split(/(?<=\n)/)) {
      if (!this.isLineOpen)
        this.lines.push({ text: '', reachedBefore: size, reachedAfter: size, isInRecursion });
      const line = this.lines[this.lines.length - 1];
      line.text += part.replace('\n', '');
      line.reachedAfter = size;
      this.isLineOpen = !part.endsWith('\n');
    }
    if (this.lines.length > 2 * MOST_LINES) this.lines = this.lines.slice(-MOST_LINES);
  }

  /** Whether, once its search was over, the script said that there is no route. */
  get saysNone(): boolean {
    return this.closingLines.some(deniesRoute);
  }

  get endsWithNothing(): boolean {
    return /\b(None|null|undefined|[Ff]alse)\s*$/.test(this.closingLines.at(-1) ?? '');
  }

  /** The length that the script gives for its route, if it gives one. */
  get length(): number | undefined {
    const match = this.closingLines.map((text) => SAYS_LENGTH.exec(text)).findLast(Boolean);
    return match ? Number(match[2]) : undefined;
  }

  private get closingLines(): string[] {
    const { reached, machine } = this.picture.drawing;
    const isClosing = ({ reachedAfter, isInRecursion }: Line): boolean =>
      reachedAfter === reached.size && !isInRecursion;
    const lines = machine.unrecordedAfter === undefined ? this.lines.filter(isClosing) : this.lines.slice(-1);
    return lines.map(({ text }) => text);
  }

  /** A route may fill one line, be wrapped over several, or have a line for each cell. */
  routes(): Printed[] {
    const runs: (Stretch & { readonly from: Line; to: Line; readonly pattern: string })[] = [];
    for (const [at, line] of this.lines.entries()) {
      const before = this.lines[at - 1];
      const stretches = this.stretchesOf(line.text);
      const longest = Math.max(...stretches.map(sizeOf));
      for (const stretch of longest > 1
        ? stretches.filter((each) => sizeOf(each) > 1)
        : stretches.slice(-1)) {
        const pattern = longest === 1 ? line.text.replace(MOVE, '').replace(/[-\d\s]/g, '') : line.text;
        const run = runs.at(-1);
        const isWrapped = /(,|->)\s*$/.test(before?.text ?? '') && !/[a-z]{2}/i.test(stretch.label);
        if (run && run.to === before && (isWrapped || (longest === 1 && pattern === run.pattern))) {
          for (const cell of stretch.cells) run.cells.push(cell);
          for (const move of stretch.moves) run.moves.push(move);
          run.to = line;
        } else {
          const isUnderHeading =
            before && run?.to !== before && (longest === 1 || !/[a-z]/i.test(stretch.label));
          runs.push({
            ...stretch,
            label: `${isUnderHeading ? before.text : ''} ${stretch.label}`,
            from: line,
            to: line,
            pattern,
          });
        }
      }
    }
    return runs.flatMap(({ cells, moves, label, from, to }) => {
      const listing = cells.length > 1 ? cellsOrMoves(cells) : movesOf(moves);
      return listing ? [{ listing, label, isCommentary: from.reachedBefore !== to.reachedAfter }] : [];
    });
  }

  private stretchesOf(text: string): Stretch[] {
    const cells = [...text.matchAll(CELL)];
    const stretches: Stretch[] = [];
    let end = 0;
    for (const match of cells.length > 0 ? cells : text.matchAll(MOVE)) {
      const letters = cells.length === 0 && match[1] ? [...match[1]] : undefined;
      if (
        letters?.every((letter) => this.symbols.has(letter)) &&
        [...text.replace(/[\s,'"[\]]/g, '')].every((each) => this.symbols.has(each) || !/\w/.test(each))
      )
        continue;
      const gap = text.slice(end, match.index);
      // A word of several letters, such as DDRR, is a whole route.
      if (
        stretches.length === 0 ||
        /[a-z]{2}/i.test(gap.replace(MOVE, '').replace(/\w+$/, cells.length > 0 && match[1] ? '' : '$&')) ||
        (letters?.length ?? 0) > 1 ||
        /\][\s,]*\[\s*$/.test(gap)
      )
        stretches.push({ cells: [], moves: [], label: text.slice(0, match.index).slice(-80) });
      const stretch = stretches[stretches.length - 1];
      if (cells.length > 0) stretch.cells.push(this.pointOf(match));
      else for (const move of letters ?? [match[0]]) stretch.moves.push(move);
      end = match.index + match[0].length;
    }
    return stretches;
  }

  private pointOf([, firstName, a, secondName, b, c, d]: RegExpExecArray): Point {
    const form = firstName ? `${firstName},${secondName}` : 'pair';
    return this.picture.drawing.axes.place({ form, first: Number(a ?? c), second: Number(b ?? d) });
  }
}

const sizeOf = ({ cells, moves }: Stretch): number => cells.length + moves.length;
