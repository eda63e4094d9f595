import { createGrid } from '../../maze/grids/create-grid.ts';
import type { Point } from '../../maze/grids/grid.ts';
import { MAX_COST, Maze, SOLID } from '../../maze/maze.ts';
import { Axes, type Fit } from './axes.ts';
import { countSymbols } from './grids.ts';
import { type GridUse, type Sighting, type Survey, WEIGHTS } from './survey.ts';

const MOST_MAZES = 6;
const MOST_SYMBOLS = 24;
const USUAL_WALLS = ['#', 'X', 'x', '*', '█', 'W', '1', '-1'];
/** Where one of these is wall, all are. */
const LINE_ART = /^[-+|─-╿]$/;

/** What the user has corrected. */
export interface Corrections {
  readonly maze?: number;
  readonly wall?: string;
  readonly isRowFirst?: boolean;
}

/** A maze that a script works on, and the steps in which it does. */
export interface FoundMaze {
  readonly use: GridUse;
  readonly from: number;
  readonly to: number;
}

/** How a script's maze is understood. */
export interface Reading extends FoundMaze {
  readonly maze: Maze;
  /** Undefined for a field of costs that has none. */
  readonly wall: string | undefined;
  readonly axes: Axes;
  /** Where a negative index first let it stand beyond an edge. */
  readonly wrap: { readonly step: number; readonly at: Point } | undefined;
}

/** In the order in which the script works on them. */
export function findMazes({ grids }: Survey): FoundMaze[] {
  const isPlausible = ({ symbols, blank, reads }: GridUse): boolean => {
    const counts = countSymbols(symbols);
    const isUnread = reads === 0 && (symbols.height < 3 || counts.length > 6 || blank !== undefined);
    return counts.length <= MOST_SYMBOLS && !isUnread && counts[0][0] !== '…';
  };
  const merit = ({ blank, reads, written }: GridUse): number =>
    (reads === 0 ? 0 : blank === undefined ? 3e9 : written.size === 0 ? 2e9 : 1e9) + reads;
  const [best, ...rest] = [...grids.values()].filter(isPlausible).sort((a, b) => merit(b) - merit(a));
  if (!best) return [];
  // Another maze has its own turn. A copy, or a grid of marks, is used beside one or comes from it.
  const chosen = [best];
  for (const use of rest) {
    const isApart = chosen.every((other) => use.firstRead > other.lastRead || use.lastRead < other.firstRead);
    const isNew = chosen.every((other) => !isLike(use, other));
    if (use.reads > 1 && use.blank === undefined && isApart && isNew && chosen.length < MOST_MAZES)
      chosen.push(use);
  }
  chosen.sort((a, b) => a.firstRead - b.firstRead);
  const starts = chosen.map(({ boundAt, firstRead }, i) =>
    i === 0 ? 0 : Math.min(boundAt.find((step) => step > chosen[i - 1].lastRead) ?? Infinity, firstRead),
  );
  return chosen.map((use, i) => ({ use, from: starts[i], to: starts[i + 1] ?? Infinity }));
}

const isSameSize = (a: GridUse, b: GridUse): boolean =>
  a.symbols.width === b.symbols.width && a.symbols.height === b.symbols.height;

/** True for a copy with marks, or in other symbols: each of the other's symbols nearly always stands for one of the maze's. */
function isLike(use: GridUse, other: GridUse): boolean {
  if (!isSameSize(use, other)) return false;
  const [early, late] = [use, other]
    .sort((a, b) => a.firstRead - b.firstRead)
    .map(({ symbols }) => symbols.cells);
  const explains = (a: typeof early, b: typeof early): boolean => {
    const meanings = new Map(a.map((symbol, cell) => [symbol, b[cell]]));
    return a.filter((symbol, cell) => meanings.get(symbol) !== b[cell]).length <= 2;
  };
  return explains(late, early) || explains(early, late);
}

/** Wall is the symbol that the script keeps off, and a pair is read in the order that keeps it on the floor. */
export function readMaze(
  found: FoundMaze,
  survey: Survey,
  corrections: Corrections,
  wraps: boolean,
): Reading {
  const { use, from, to } = found;
  const { width, height, cells } = use.symbols;
  const sightings = survey.sightings.filter(({ step }) => step >= from && step < to);
  const companions = [...survey.grids.values()].filter(
    (each) => isSameSize(each, use) && each.lastRead >= from && each.firstRead < to,
  );
  const written = companions.flatMap((each) =>
    each === use && use.blank !== undefined ? [] : [...each.written.keys()],
  );
  const counts = countSymbols(use.symbols);
  const hasCosts = counts.filter(([symbol, count]) => count > 1 && /^[1-9]$/.test(symbol)).length >= 3;
  const usual = counts
    .filter(([, count], i) => i < 2 || count >= (hasCosts ? 2 : 0.12 * cells.length))
    .map(([symbol]) => symbol);
  const candidates =
    corrections.wall === undefined
      ? [...usual, ...(hasCosts || usual.length < 2 ? [undefined] : [])]
      : [corrections.wall];

  const maze = new Maze(createGrid('square', width, height), 'blocks');
  const kept = sightings.filter(({ weight }) => weight === WEIGHTS.kept);

  const readings = candidates.map((wall) => {
    const isArt = wall !== undefined && LINE_ART.test(wall) && counts.some(([symbol]) => symbol === ' ');
    const isWall = cells.map(
      (symbol) => symbol === undefined || symbol === wall || (isArt && LINE_ART.test(symbol)),
    );
    const fit: Fit = (x, y) => {
      if (wraps && use.wrapped.has(`${y},${x}`)) return 0;
      if (x < 0 || y < 0 || x >= width || y >= height)
        return x < -1 || y < -1 || x > width || y > height ? -2 : -0.2;
      const wasRead = use.reads === 0 || use.read.has(y * width + x);
      return isWall[y * width + x] ? (wasRead ? -0.5 : -1.5) : wasRead ? 1 : 0.3;
    };
    const axes = new Axes(sightings, survey.votes, fit, corrections.isRowFirst);
    const marks = written.reduce((sum, cell) => sum + WEIGHTS.kept * (isWall[cell] ? -1 : 1), 0);
    const walls = isWall.filter(Boolean).length;
    // A lone symbol is avoided just as well as the wall is, but explains less.
    const prior =
      (USUAL_WALLS.includes(wall ?? '') ? 1 : 0) + (walls < 3 ? 0 : 0.5) + (hasCosts ? 0.6 * walls : 0);
    const stoodOn = new Set([
      ...written,
      ...kept.map((pair) => axes.place(pair)).map(({ x, y }) => maze.grid.cellAt(x, y)),
    ]);
    const isAvoided = [...stoodOn].filter((cell) => isWall[cell]).length < 0.5 * walls;
    return { wall, isWall, axes, isAvoided, prior, score: axes.score + marks + prior };
  });
  // A script that walks through everything says nothing of its walls.
  const merit = readings.some(({ isAvoided }) => isAvoided) ? 'score' : 'prior';
  const { wall, isWall, axes } = readings.reduce((best, each) => (each[merit] > best[merit] ? each : best));

  for (const [cell, isSolid] of isWall.entries()) if (isSolid) maze.ground[cell] = SOLID;
  if (hasCosts)
    maze.costs = Uint8Array.from(cells, (symbol) =>
      Math.min(MAX_COST, Math.max(1, Math.round(Number(symbol)) || 1)),
    );
  maze.diagonal = hasDiagonalOffsets(sightings);
  const isOnFloor = ({ x, y }: Point): boolean =>
    !isWall[((y + height) % height) * width + ((x + width) % width)];
  const wrap = wraps
    ? firstWrap(
        companions,
        kept.map((pair) => axes.place(pair)),
        use.firstRead,
        isOnFloor,
      )
    : undefined;
  return { ...found, maze, wall, axes, wrap };
}

function hasDiagonalOffsets(sightings: readonly Sighting[]): boolean {
  // Cells that are kept are places, even if they lie outside.
  const weightsOf = (a: number, b: number): number[] =>
    sightings.flatMap(({ first, second, weight }) => (first === a && second === b ? [weight] : []));
  return [weightsOf(-1, -1), weightsOf(1, -1), weightsOf(-1, 1)].every(
    (weights) => weights.length > 0 && !weights.includes(WEIGHTS.kept),
  );
}

/** Only reading with a negative index is no fault: `maze[-1][-1]` is how many scripts name the goal. */
function firstWrap(
  grids: readonly GridUse[],
  kept: readonly Point[],
  from: number,
  isOnFloor: (point: Point) => boolean,
): Reading['wrap'] {
  const keys = new Set(kept.map(({ x, y }) => `${y},${x}`));
  return grids
    .flatMap(({ wrapped }) => [...wrapped])
    .flatMap(([key, { step, isWrite, at }]) =>
      step >= from && (isWrite || keys.has(key)) && isOnFloor(at) ? [{ step, at }] : [],
    )
    .sort((a, b) => a.step - b.step)[0];
}
