import { createGrid } from '../../maze/grids/create-grid.ts';
import type { Point } from '../../maze/grids/grid.ts';
import { MAX_COST, Maze, SOLID } from '../../maze/maze.ts';
import type { Axes } from './axes.ts';
import type { Corrections } from './corrections.ts';
import { type FoundMaze, isSameSize } from './find-mazes.ts';
import { isSmall } from './pairs.ts';
import { type GridUse, type Sighting, type Survey, WEIGHTS } from './survey.ts';
import { Walls } from './walls.ts';

/** How a script's maze is understood. */
export interface Reading extends FoundMaze {
  readonly maze: Maze;
  /** The symbol that is wall; undefined for a maze without walls. */
  readonly wall: string | undefined;
  readonly axes: Axes;
  /** How the script writes its cells while it carves, if those are cells of the maze. */
  readonly carvingAxes?: Axes;
  /** The other walls and orders that the evidence leaves open. */
  readonly rivals: readonly Corrections[];
  /** The grid's numbers may be costs, lengths of jumps, or walls between its cells. */
  readonly hasManyNumbers: boolean;
  /** The script has a table of offsets with the diagonals in it. */
  readonly hasDiagonalOffsets: boolean;
  /** The last step at which the script opened a wall, if it makes the maze as it goes. */
  readonly carvedUntil: number | undefined;
  /** Where a negative index first let the script stand beyond an edge. */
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
  const companions = [...survey.grids.values()].filter(
    (each) => isSameSize(each, use) && each.lastRead >= from && each.firstRead < to,
  );
  const marked = companions
    .flatMap((each) => (each === use && use.blank !== undefined ? [] : [...each.written]))
    .flatMap(([cell, { line }]) => (survey.accesses.sweeps(line) ? [] : [cell]));
  const walls = new Walls({ use, sightings, marked, wraps }, survey.votes);
  const [{ wall, isWall, axes }, ...others] = walls.open(corrections);
  const otherOrder = axes.isOpen ? [{ isRowFirst: !axes.hasRowFirst(axes.mainForm ?? 'pair') }] : [];

  const isFloorSymbol = (symbol: string): boolean => symbol !== wall && walls.common.includes(symbol);
  const carved = [...use.written].filter(([cell, { symbol }]) =>
    use.blank === undefined ? isWall[cell] && isFloorSymbol(symbol) : symbol === cells[cell],
  );
  for (const [cell, { symbol }] of carved) isWall[cell] &&= !isFloorSymbol(symbol);
  const maze = new Maze(createGrid('square', width, height), 'blocks');
  for (const [cell, isSolid] of isWall.entries()) if (isSolid) maze.ground[cell] = SOLID;
  if (walls.hasCosts)
    maze.costs = Uint8Array.from(cells, (symbol) =>
      Math.min(MAX_COST, Math.max(1, Math.round(Number(symbol)) || 1)),
    );

  const kept = sightings.filter(({ weight }) => weight === WEIGHTS.kept).map((pair) => axes.place(pair));
  const isOnFloor = ({ x, y }: Point): boolean =>
    !isWall[((y + height) % height) * width + ((x + width) % width)];
  return {
    ...{ ...found, maze, wall, axes },
    rivals: [...others.map((other) => ({ wall: other.wall ?? null })), ...otherOrder],
    hasManyNumbers: walls.hasManyNumbers,
    hasDiagonalOffsets: hasDiagonalOffsets(survey.sightings),
    carvedUntil: carved.at(-1)?.[1].step,
    wrap: wrapsIn(wraps ? companions : [], kept, survey).find(
      ({ step, at }) => step >= use.firstRead && step < to && isOnFloor(at),
    ),
  };
}

/** The negative indexes that a script stood on, in order. To read one is no fault, and nor is a single write: `maze[-1][-1]` often names the goal. */
function wrapsIn(
  grids: readonly GridUse[],
  kept: readonly Point[],
  { accesses }: Survey,
): NonNullable<Reading['wrap']>[] {
  const keys = new Set(kept.map(({ x, y }) => `${y},${x}`));
  return grids
    .flatMap(({ wrapped }) => [...wrapped])
    .flatMap(([key, wrap]) => (keys.has(key) || (wrap.isWrite && accesses.wanders(wrap.line)) ? [wrap] : []))
    .sort((a, b) => a.step - b.step);
}

function hasDiagonalOffsets(sightings: readonly Sighting[]): boolean {
  const small = sightings.filter(isSmall);
  // Pairs that the script keeps are cells and not offsets, even if they lie outside the maze.
  const weightsOf = (a: number, b: number): number[] =>
    small.flatMap(({ first, second, weight }) => (first === a && second === b ? [weight] : []));
  return [weightsOf(-1, -1), weightsOf(1, -1), weightsOf(-1, 1)].every(
    (weights) => weights.length > 0 && !weights.includes(WEIGHTS.kept),
  );
}
