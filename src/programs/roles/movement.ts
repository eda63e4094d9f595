import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Directions } from '../cells/corrections.ts';
import { countSymbols } from '../cells/grids.ts';
import { suggests } from '../cells/names.ts';
import type { Reading } from '../cells/read-maze.ts';
import type { Picture } from '../drawing/picture.ts';
import { type HeapObject, isList, type Observer, type Value, type Variable } from '../memory/values.ts';
import type { Candidate } from './answers.ts';

/** With fewer of its cells beside one that it reached before, a search does not go a cell at a time. */
const LEAST_SHARE_BESIDE = 0.7;
/** If more of what a script reads is far from where we think that it stands, we have lost track of it. */
const MOST_SHARE_FAR = 0.3;
/** The share of diagonal reads that shows a search in eight directions, where about half of the reads are diagonal. */
const LEAST_SHARE_DIAGONAL = 0.2;
const FEWEST_RICH_KEYS = 3;

/** A sign that a script plays by more rules than that walls are in the way. */
export type Doubt = 'states' | 'stops' | 'ground' | 'numbers' | 'leaps' | 'portals' | 'listed' | 'limit';

/** The rules that a script was seen to play by. */
export interface Rules {
  /** The sets of directions that the evidence leaves open, the likeliest first. */
  readonly directions: readonly Directions[];
  /** Symbols other than the wall's that the script came up against and never entered. */
  readonly avoided: readonly string[];
  /** Cells that the script holds in a fixed collection, and which may be in the way or cost more. */
  readonly listed: ReadonlySet<Cell>;
  readonly isDepthFirst: boolean;
  readonly doubts: readonly Doubt[];
}

/** Watches how a script moves. */
export class Movement implements Observer {
  /** How often the script has read or entered the cell at each offset from where it stands. */
  private readonly tries = new Map<string, number>();
  private farTries = 0;
  private hasLayers = false;

  constructor(
    private readonly reading: Reading,
    private readonly picture: Picture,
  ) {}

  probed(_: HeapObject, row: number, column: number): void {
    const { drawing, positions } = this.picture;
    const { x, y } = drawing.placeOf(row, column);
    if (!drawing.isSweeping && positions.visits.at(-1)?.isSure) this.note(drawing.walker, x, y);
  }

  /** A grid of lists, as in `seen[row][column][keys]`, holds several states for each cell. */
  bound(_: Variable, value: Value): void {
    if (!isList(value) || !this.picture.marks.isGrid(value) || !isList(value.items[0])) return;
    const [cell] = value.items[0].items;
    this.hasLayers ||=
      isList(cell) && cell.id >= 0 && cell.size > 1 && cell.items.every((item) => item === cell.items[0]);
  }

  /** `starts` and `goals` have the cells of every open reading. */
  rules(starts: readonly Cell[], goals: readonly Cell[], candidates: readonly Candidate[]): Rules {
    const {
      drawing: { reached },
      collections,
      positions,
      lookedAt,
    } = this.picture;
    const { maze, use, hasManyNumbers } = this.reading;
    const symbolAt = (cell: Cell): string => use.symbols.cells[cell] ?? '';
    const ends = [...starts, ...goals].map(symbolAt);
    const entered = new Set([...[...reached.keys()].map(symbolAt), ...ends]);
    const met = new Set(
      [...lookedAt.keys()]
        .filter((cell) => maze.passages(cell).some((next) => reached.has(next)))
        .map(symbolAt),
    );
    const floors = countSymbols(use.symbols).filter(([symbol]) =>
      maze.isFloor(use.symbols.cells.indexOf(symbol)),
    );
    const grounds = floors.filter(
      ([symbol, count]) =>
        entered.has(symbol) && count > Math.max(1, ends.filter((each) => each === symbol).length),
    );
    const isDepthFirst = positions.hasWalked || collections.stacks.length > 0;
    const walls = maze.ground.filter((_, cell) => !maze.isFloor(cell)).length;
    const signs: [Doubt, boolean][] = [
      ['states', collections.richKeys >= FEWEST_RICH_KEYS || this.hasLayers],
      ['numbers', hasManyNumbers],
      ['ground', grounds.length > 1 && !isDepthFirst],
      ['leaps', this.leaps() || this.slides()],
      ['limit', this.picture.drawing.machine.variables.some(({ name }) => suggests(name, 'limit'))],
    ];
    return {
      directions: this.directions(starts[0], goals, candidates),
      avoided: hasManyNumbers
        ? []
        : floors.slice(1).flatMap(([symbol]) => (met.has(symbol) && !entered.has(symbol) ? [symbol] : [])),
      listed: new Set(collections.listed.filter(({ length }) => 2 * length < maze.cellCount - walls).flat()),
      isDepthFirst,
      doubts: signs.flatMap(([doubt, holds]) => (holds ? [doubt] : [])),
    };
  }

  private note(from: Cell, x: number, y: number): void {
    const { grid } = this.reading.maze;
    const [dx, dy] = [x - grid.column(from), y - grid.row(from)];
    if (Math.max(Math.abs(dx), Math.abs(dy)) > 1) this.farTries++;
    else if (dx !== 0 || dy !== 0) this.tries.set(`${dx},${dy}`, (this.tries.get(`${dx},${dy}`) ?? 0) + 1);
  }

  /** One diagonal among four moves is a slip in a table of offsets. Down and right alone is a common exercise, and also a common bug. */
  private directions(
    start: Cell | undefined,
    goals: readonly Cell[],
    candidates: readonly Candidate[],
  ): Directions[] {
    const { drawing, positions } = this.picture;
    if (this.reading.hasDiagonalOffsets) return [8];
    // A recursion reads a cell only once it stands there.
    for (const [cell, from] of positions.calledFrom) {
      if (from === NONE) continue;
      const { x, y } = drawing.maze.grid.coordinates(cell);
      this.note(from, x, y);
    }
    const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
    const near = sum([...this.tries.values()]);
    const diagonals = ['1,1', '1,-1', '-1,1', '-1,-1'].flatMap((offset) => this.tries.get(offset) ?? []);
    const isTracked = near > 0 && this.farTries <= MOST_SHARE_FAR * (near + this.farTries);
    if (
      isTracked &&
      diagonals.filter((count) => count > 1).length >= 3 &&
      sum(diagonals) >= LEAST_SHARE_DIAGONAL * near
    )
      return [8];
    const goesDiagonally = candidates.some(
      ({ standing, listings: [{ of, points }] }) =>
        standing !== 'kept' &&
        of === 'cells' &&
        points.some(
          ({ x, y }, i) =>
            i > 0 && Math.abs(x - points[i - 1].x) === 1 && Math.abs(y - points[i - 1].y) === 1,
        ),
    );
    const isSlip = diagonals.length === 1 && this.tries.size <= 4;
    if (goesDiagonally && !(isTracked && (diagonals.length === 0 || isSlip))) return [4, 8];
    const turnsBack = isTracked && (this.tries.has('-1,0') || this.tries.has('0,-1'));
    return !turnsBack && start !== undefined && this.hasGoneOnlyDownAndRight(start, goals) ? [4, 2] : [4];
  }

  /** Tells whether the search reached just those cells that moves down and right can, and no goal is among them. */
  private hasGoneOnlyDownAndRight(start: Cell, goals: readonly Cell[]): boolean {
    const { reached, maze } = this.picture.drawing;
    const cells = new Set([start]);
    for (const cell of cells) for (const next of maze.passages(cell)) if (next > cell) cells.add(next);
    return (
      cells.size > 1 &&
      cells.size === reached.size &&
      [...cells].every((cell) => reached.has(cell) && !goals.includes(cell))
    );
  }

  /**
   * Tells whether the search often goes straight to a cell some way off, as a rolling ball does, and never
   * round a corner.
   */
  private slides(): boolean {
    const {
      drawing,
      positions: { visits },
    } = this.picture;
    let visit = 0;
    const moves = [...drawing.reached].flatMap(([cell, step]) => {
      while (visits[visit + 1]?.step < step) visit++;
      if (!visits[visit]?.isSure || visits[visit].step >= step) return [];
      const [from, to] = [visits[visit].cell, cell].map((each) => drawing.maze.grid.coordinates(each));
      return [[Math.abs(to.x - from.x), Math.abs(to.y - from.y)]];
    });
    return (
      moves.every(([dx, dy]) => dx === 0 || dy === 0) &&
      moves.filter(([dx, dy]) => dx + dy > 1).length > (1 - LEAST_SHARE_BESIDE) * moves.length
    );
  }

  /** Tells whether the cells that the search reaches are often not beside those before, as with a knight. */
  private leaps(): boolean {
    const { drawing } = this.picture;
    const earlier = new Set<Cell>();
    let beside = 0;
    for (const cell of drawing.seenAt.keys()) {
      const { x, y } = drawing.maze.grid.coordinates(cell);
      // The first two may be the start and the goal.
      beside += Number(
        earlier.size < 2 ||
          [-1, 0, 1].some((dy) =>
            [-1, 0, 1].some((dx) => earlier.has(drawing.maze.grid.cellAt(x + dx, y + dy))),
          ),
      );
      earlier.add(cell);
    }
    return beside < LEAST_SHARE_BESIDE * earlier.size;
  }
}
