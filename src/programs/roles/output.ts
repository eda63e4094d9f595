import type { Picture } from '../drawing/picture.ts';
import type { Observer } from '../memory/values.ts';
import { cellsOrMoves, type Listing, movesOf } from './listings.ts';
import { deniesRoute, endsInNothing, lengthIn } from './statements.ts';
import { type Stretch, sizeOf, stretchesOf, templateOf } from './stretches.ts';

const MOST_LINES = 20_000;

interface Line {
  text: string;
  /** How many cells the search had reached when the line was begun, and when it was ended. */
  readonly reachedBefore: number;
  reachedAfter: number;
  readonly isInRecursion: boolean;
}

/** Stretches on lines that follow each other, which make one list. */
interface Run extends Stretch {
  readonly from: Line;
  to: Line;
  /** The pattern that each line follows, in a list that has a line for each item. */
  readonly template: string | undefined;
}

/** A route that a script may have printed. */
export interface Printed {
  readonly listing: Listing;
  /** The words that were printed before the route. */
  readonly label: string;
  /** The search went on while this list was being printed, so the list tells of the search. */
  readonly isCommentary: boolean;
}

/** Reads what a script prints: the routes in it, and whether it says that there is none. */
export class Output implements Observer {
  private lines: Line[] = [];
  private isLineOpen = false;

  /** `symbols` are the maze's. */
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

  /** True if the script said, once its search was over, that there is no route. */
  get saysNone(): boolean {
    return this.closingLines.some(deniesRoute);
  }

  get endsWithNothing(): boolean {
    return endsInNothing(this.closingLines.at(-1) ?? '');
  }

  /** The length that the script gives for its route, if it gives one. */
  get length(): number | undefined {
    return this.closingLines.map(lengthIn).findLast((length) => length !== undefined);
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
    const runs: Run[] = [];
    for (const [at, line] of this.lines.entries()) {
      const before = this.lines[at - 1];
      const all = stretchesOf(line.text, this.picture.drawing.axes, this.symbols);
      const long = all.filter((stretch) => sizeOf(stretch) > 1);
      const template = long.length === 0 && all.length > 0 ? templateOf(line.text) : undefined;
      for (const stretch of long.length > 0 ? long : all.slice(-1)) {
        const run = runs.at(-1)?.to === before ? runs.at(-1) : undefined;
        const isWrapped = run && /(,|->)\s*$/.test(run.to.text) && !/[a-z]{2}/i.test(stretch.label);
        if (run && (isWrapped || (template !== undefined && template === run.template))) {
          for (const cell of stretch.cells) run.cells.push(cell);
          for (const move of stretch.moves) run.moves.push(move);
          run.to = line;
        } else {
          const isUnderHeading = before && !run && (template !== undefined || !/[a-z]/i.test(stretch.label));
          runs.push({
            ...stretch,
            label: `${isUnderHeading ? before.text : ''} ${stretch.label}`,
            from: line,
            to: line,
            template,
          });
        }
      }
    }
    return runs.flatMap(({ cells, moves, label, from, to }) => {
      const listing = cells.length > 1 ? cellsOrMoves(cells) : movesOf(moves);
      return listing ? [{ listing, label, isCommentary: from.reachedBefore !== to.reachedAfter }] : [];
    });
  }
}
