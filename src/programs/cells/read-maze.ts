import { createGrid } from '../../maze/grids/create-grid.ts';
import type { Point } from '../../maze/grids/grid.ts';
import { MAX_COST, Maze, SOLID } from '../../maze/maze.ts';
import { Axes, type Fit } from './axes.ts';
import type { Corrections } from './corrections.ts';
import { type FoundMaze, isSameSize } from './find-mazes.ts';
import { countSymbols } from './grids.ts';
import { suggests } from './names.ts';
import { isSmall } from './pairs.ts';
import { type GridUse, type Sighting, type Survey, WEIGHTS } from './survey.ts';

const USUAL_WALLS = ['#', 'X', 'x', '*', '█', 'W', '1', '-1'];
/** Beside `#` or `X`, these are never the wall. */
const USUAL_FLOORS = [' ', '.'];
/** Where one of these is wall, all are. */
const LINE_ART = /^[-+|─-╿]$/;
/** A wall that scores within this of the best is not ruled out. One cell that the program keeps is worth more. */
const CLEAR_LEAD = 2;
/** A grid with this many different numbers is not simply floor and wall. */
const MANY_NUMBERS = 5;

/** How a script's maze is understood. */
export interface Reading extends FoundMaze {
  readonly maze: Maze;
  /** Undefined for a field that has none. */
  readonly wall: string | undefined;
  readonly axes: Axes;
  /** The other walls and orders that the evidence leaves open. */
  readonly rivals: readonly Corrections[];
  /** The grid's numbers may be costs, lengths of jumps, or walls between its cells. */
  readonly hasManyNumbers: boolean;
  /** The script has a table of offsets with the diagonals in it. */
  readonly hasDiagonalOffsets: boolean;
  /** The last step at which the script opened a wall, if it makes the maze as it goes. */
  readonly carvedUntil: number | undefined;
  /** Where a negative index first let it stand beyond an edge. */
  readonly wrap: { readonly step: number; readonly at: Point } | undefined;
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
  const kept = sightings.filter(({ weight }) => weight === WEIGHTS.kept);
  const companions = [...survey.grids.values()].filter(
    (each) => isSameSize(each, use) && each.lastRead >= from && each.firstRead < to,
  );
  const written = companions
    .flatMap((each) => (each === use && use.blank !== undefined ? [] : [...each.written]))
    .flatMap(([cell, { line }]) => (survey.accesses.sweeps(line) ? [] : [cell]));
  // To write one of the maze's own symbols is to open a wall, or else to shut a cell behind oneself.
  const isRewritten = (cell: number): boolean =>
    use.blank === undefined && usual.includes(use.written.get(cell)?.symbol ?? '');
  const counts = countSymbols(use.symbols);
  const hasCosts = counts.filter(([symbol, count]) => count > 1 && /^[1-9]$/.test(symbol)).length >= 3;
  const hasManyNumbers = hasCosts || counts.filter(([symbol]) => /^\d+$/.test(symbol)).length >= MANY_NUMBERS;
  const maze = new Maze(createGrid('square', width, height), 'blocks');

  const tryWall = (wall: string | undefined): Attempt => {
    const isArt = wall !== undefined && LINE_ART.test(wall) && counts.some(([symbol]) => symbol === ' ');
    const isWall = cells.map(
      (symbol) => symbol === undefined || symbol === wall || (isArt && LINE_ART.test(symbol)),
    );
    const axes = new Axes(
      sightings,
      survey.votes,
      fitTo(use, isWall, isRewritten, wraps),
      corrections.isRowFirst,
    );
    const marks = written.reduce(
      (sum, cell) =>
        sum + (isRewritten(cell) ? Number(!isWall[cell]) : WEIGHTS.kept * (isWall[cell] ? -1 : 1)),
      0,
    );
    const walls = isWall.filter(Boolean).length;
    const stoodOn = [
      ...kept.map((pair) => axes.place(pair)).map(({ x, y }) => maze.grid.cellAt(x, y)),
      ...written,
    ];
    const isAvoided = [...new Set(stoodOn)].filter((cell) => isWall[cell]).length < 0.5 * walls;
    // A lone symbol is avoided just as well as the wall is, but explains less. No search sets out from a wall.
    const prior =
      (USUAL_WALLS.includes(wall ?? '') ||
      suggests(wall ?? '', 'wall') ||
      (hasManyNumbers && wall === undefined)
        ? 1
        : 0) +
      (walls < 3 ? 0 : 0.5) +
      (hasCosts && isAvoided ? 0.6 * walls : 0) -
      (isWall[stoodOn[0]] ? 2 * CLEAR_LEAD : 0);
    return { wall, isWall, axes, isAvoided, prior, score: axes.score + marks + prior };
  };
  const usual = counts
    .filter(
      ([symbol, count], i) =>
        i === 0 ||
        symbol === '#' ||
        (i === 1 && (count > 1 || counts.length === 2)) ||
        count >= (hasCosts ? 2 : Math.max(2, 0.12 * cells.length)),
    )
    .map(([symbol]) => symbol);
  const attempts = (
    corrections.wall === undefined
      ? [
          ...usual.filter(
            (symbol) => !usual.some((each) => /^[#█XxW]$/.test(each)) || !USUAL_FLOORS.includes(symbol),
          ),
          ...(hasManyNumbers || usual.length < 2 ? [undefined] : []),
        ]
      : [corrections.wall ?? undefined]
  ).map(tryWall);
  // A script that walks through everything says nothing of its walls.
  const merit = attempts.some(({ isAvoided }) => isAvoided) ? 'score' : 'prior';
  const [best, ...others] = attempts.sort((a, b) => b[merit] - a[merit]);
  const { wall, isWall, axes } = best;
  const rivals = [
    ...others
      .filter((other) => best[merit] - other[merit] < CLEAR_LEAD)
      .map((other) => ({ wall: other.wall ?? null })),
    ...(axes.isOpen ? [{ isRowFirst: !axes.hasRowFirst(axes.mainForm ?? 'pair') }] : []),
  ];

  const isFloorSymbol = (symbol: string): boolean => symbol !== wall && usual.includes(symbol);
  const carved = [...use.written].filter(([cell, { symbol }]) =>
    use.blank === undefined ? isWall[cell] && isFloorSymbol(symbol) : symbol === cells[cell],
  );
  for (const [cell, { symbol }] of carved) isWall[cell] &&= !isFloorSymbol(symbol);
  for (const [cell, isSolid] of isWall.entries()) if (isSolid) maze.ground[cell] = SOLID;
  if (hasCosts)
    maze.costs = Uint8Array.from(cells, (symbol) =>
      Math.min(MAX_COST, Math.max(1, Math.round(Number(symbol)) || 1)),
    );

  const keptKeys = new Set(kept.map((pair) => axes.place(pair)).map(({ x, y }) => `${y},${x}`));
  // Only reading with a negative index is no fault, and nor is one write: `maze[-1][-1]` is how many scripts name the goal.
  const [wrap] = (wraps ? companions : [])
    .flatMap(({ wrapped }) => [...wrapped])
    .filter(
      ([key, { step, line, isWrite }]) =>
        step >= use.firstRead &&
        step < to &&
        ((isWrite && survey.accesses.wanders(line)) || keptKeys.has(key)),
    )
    .map(([, each]) => each)
    .filter(({ at: { x, y } }) => !isWall[((y + height) % height) * width + ((x + width) % width)])
    .sort((a, b) => a.step - b.step);
  return {
    ...{ ...found, maze, wall, axes, rivals, hasManyNumbers, wrap },
    hasDiagonalOffsets: hasDiagonalOffsets(survey.sightings),
    carvedUntil: carved.at(-1)?.[1].step,
  };
}

/** One symbol, tried as the wall. */
interface Attempt {
  readonly wall: string | undefined;
  readonly isWall: boolean[];
  readonly axes: Axes;
  readonly isAvoided: boolean;
  /** How likely it is whatever the script does, and how likely given what it does. */
  readonly prior: number;
  readonly score: number;
}

function fitTo(
  { symbols: { width, height }, wrapped, reads, read }: GridUse,
  isWall: readonly boolean[],
  isRewritten: (cell: number) => boolean,
  wraps: boolean,
): Fit {
  return (x, y) => {
    if (wraps && wrapped.has(`${y},${x}`)) return 0;
    // A script tries the cells just outside its maze. If it never reads the maze, its bounds are all that it shows.
    if (x < 0 || y < 0 || x >= width || y >= height)
      return x < -1 || y < -1 || x > width || y > height || reads === 0 ? -2 : -0.2;
    if (isWall[y * width + x] && isRewritten(y * width + x)) return 0;
    const wasRead = reads === 0 || read.has(y * width + x);
    return isWall[y * width + x] ? (wasRead ? -0.5 : -1.5) : wasRead ? 1 : 0.3;
  };
}

function hasDiagonalOffsets(sightings: readonly Sighting[]): boolean {
  const small = sightings.filter(isSmall);
  // Cells that are kept are places, even if they lie outside.
  const weightsOf = (a: number, b: number): number[] =>
    small.flatMap(({ first, second, weight }) => (first === a && second === b ? [weight] : []));
  return [weightsOf(-1, -1), weightsOf(1, -1), weightsOf(-1, 1)].every(
    (weights) => weights.length > 0 && !weights.includes(WEIGHTS.kept),
  );
}
