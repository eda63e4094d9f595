import { Axes, type Fit } from './axes.ts';
import type { Corrections } from './corrections.ts';
import { countSymbols } from './grids.ts';
import { suggests } from './names.ts';
import { type GridUse, type Sighting, type Survey, WEIGHTS } from './survey.ts';

const USUAL_WALLS = ['#', 'X', 'x', '*', '█', 'W', '1', '-1'];
/** These symbols are never the wall in a grid that also has `#` or `X`. */
const USUAL_FLOORS = [' ', '.'];
/** If one of these line-drawing symbols is wall, all are. */
const LINE_ART = /^[-+|─-╿]$/;
/** A wall that scores within this of the best is not ruled out. One cell that the program keeps is worth more. */
const CLEAR_LEAD = 2;
/** A grid with this many different numbers is not simply floor and wall. */
const MANY_NUMBERS = 5;
const LEAST_COMMON_SHARE = 0.12;

/** What a script did in one maze's turn. */
export interface WallEvidence {
  readonly use: GridUse;
  readonly sightings: readonly Sighting[];
  /** The cells that the script marked, in the maze or in another grid of that size. */
  readonly marked: readonly number[];
  /** A negative index counts from the far edge, as in Python. */
  readonly wraps: boolean;
}

/** The result of trying one symbol as the wall. */
interface Attempt {
  readonly wall: string | undefined;
  readonly isWall: boolean[];
  readonly axes: Axes;
  readonly isAvoided: boolean;
  /** How likely this wall is whatever the script does, and how likely given what it does. */
  readonly prior: number;
  readonly score: number;
}

/** Tells which of a grid's symbols is the wall: the one that the script keeps off. */
export class Walls {
  readonly hasCosts: boolean;
  readonly hasManyNumbers: boolean;
  /** The symbols that are common enough to be wall or floor. */
  readonly common: readonly string[];
  private readonly hasSpaces: boolean;

  constructor(
    private readonly evidence: WallEvidence,
    private readonly votes: Survey['votes'],
  ) {
    const counts = countSymbols(evidence.use.symbols);
    this.hasSpaces = counts.some(([symbol]) => symbol === ' ');
    this.hasCosts = counts.filter(([symbol, count]) => count > 1 && /^[1-9]$/.test(symbol)).length >= 3;
    this.hasManyNumbers =
      this.hasCosts || counts.filter(([symbol]) => /^\d+$/.test(symbol)).length >= MANY_NUMBERS;
    const fewest = this.hasCosts ? 2 : Math.max(2, LEAST_COMMON_SHARE * evidence.use.symbols.cells.length);
    this.common = counts
      .filter(
        ([symbol, count], i) =>
          i === 0 || symbol === '#' || (i === 1 && (count > 1 || counts.length === 2)) || count >= fewest,
      )
      .map(([symbol]) => symbol);
  }

  /** The likeliest wall, and after it those that the evidence leaves open. */
  open({ wall, isRowFirst }: Corrections): Attempt[] {
    const attempts = (wall === undefined ? this.possible : [wall ?? undefined]).map((each) =>
      this.attempt(each, isRowFirst),
    );
    // A script that walks through everything says nothing of its walls.
    const merit = attempts.some(({ isAvoided }) => isAvoided) ? 'score' : 'prior';
    const [best] = attempts.sort((a, b) => b[merit] - a[merit]);
    return attempts.filter((each) => best[merit] - each[merit] < CLEAR_LEAD);
  }

  /** The symbols that could be the wall, where undefined stands for no wall at all. */
  private get possible(): (string | undefined)[] {
    const { common } = this;
    const hasPlainWall = common.some((symbol) => /^[#█XxW]$/.test(symbol));
    const symbols = common.filter((symbol) => !hasPlainWall || !USUAL_FLOORS.includes(symbol));
    return this.hasManyNumbers || common.length < 2 ? [...symbols, undefined] : symbols;
  }

  private attempt(wall: string | undefined, isRowFirst: boolean | undefined): Attempt {
    const { use, sightings, marked } = this.evidence;
    const { width, height, cells } = use.symbols;
    const isArt = wall !== undefined && LINE_ART.test(wall) && this.hasSpaces;
    const isWall = cells.map(
      (symbol) => symbol === undefined || symbol === wall || (isArt && LINE_ART.test(symbol)),
    );
    const axes = new Axes(sightings, this.votes, this.fitTo(isWall), isRowFirst);
    const worthOf = (cell: number): number =>
      this.isRewritten(cell) ? Number(!isWall[cell]) : WEIGHTS.kept * (isWall[cell] ? -1 : 1);
    const kept = sightings.filter(({ weight }) => weight === WEIGHTS.kept).map((pair) => axes.place(pair));
    const stoodOn = [
      ...kept.map(({ x, y }) => (x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x)),
      ...marked,
    ];
    const walls = isWall.filter(Boolean).length;
    const isAvoided = [...new Set(stoodOn)].filter((cell) => isWall[cell]).length < 0.5 * walls;
    const isUsual =
      wall === undefined ? this.hasManyNumbers : USUAL_WALLS.includes(wall) || suggests(wall, 'wall');
    // A lone symbol is avoided just as well as the wall is, but explains less. No search sets out from a wall.
    const prior =
      Number(isUsual) +
      (walls < 3 ? 0 : 0.5) +
      (this.hasCosts && isAvoided ? 0.6 * walls : 0) -
      (isWall[stoodOn[0]] ? 2 * CLEAR_LEAD : 0);
    return {
      wall,
      isWall,
      axes,
      isAvoided,
      prior,
      score: marked.reduce((sum, cell) => sum + worthOf(cell), axes.score + prior),
    };
  }

  /** To write one of the maze's own symbols is to open a wall, or else to shut a cell behind oneself. */
  private isRewritten(cell: number): boolean {
    const { blank, written } = this.evidence.use;
    return blank === undefined && this.common.includes(written.get(cell)?.symbol ?? '');
  }

  private fitTo(isWall: readonly boolean[]): Fit {
    const {
      use: {
        symbols: { width, height },
        wrapped,
        reads,
        read,
      },
      wraps,
    } = this.evidence;
    return (x, y) => {
      if (wraps && wrapped.has(`${y},${x}`)) return 0;
      // A script tries the cells just outside its maze. If it never reads the maze, its bounds are all that it shows.
      if (x < 0 || y < 0 || x >= width || y >= height)
        return x < -1 || y < -1 || x > width || y > height || reads === 0 ? -2 : -0.2;
      if (isWall[y * width + x] && this.isRewritten(y * width + x)) return 0;
      const wasRead = reads === 0 || read.has(y * width + x);
      return isWall[y * width + x] ? (wasRead ? -0.5 : -1.5) : wasRead ? 1 : 0.3;
    };
  }
}
