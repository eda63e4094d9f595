import { cellsOfWall, type Walls } from '../../containers/walls.ts';
import type { Cell, Grid } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { rangeDial } from './dials.ts';
import { range } from './options.ts';

export const GRAIN = {
  grain: rangeDial(
    'Grain',
    range(0, -1, 1),
    0.05,
    'Above 0 it favors passages along a row or ring, and below 0 those across.',
  ),
};

export const GRAIN_AND_STRAIGHTNESS = {
  ...GRAIN,
  straightness: rangeDial(
    'Straightness',
    range(0, -1, 1),
    0.05,
    'Above 0 a corridor tends to go straight on, and below 0 to turn.',
  ),
};

/** The weights that the dials give to a generator's options. Each is above 0, and at most 1. */
export interface Leaning {
  /** The chance of heads, for a coin whose heads opens a passage along the row and whose tails opens one across. */
  readonly chanceAlong: number;
  /** The weight of opening the wall between two neighbors. */
  ofWall(from: Cell, to: Cell): number;
  /** The weight of carving on from one cell to the other, which also depends on the passages behind `from`. */
  ofWay(from: Cell, to: Cell): number;
}

/**
 * How many times likelier a dial makes what it favors: from 1/16 to 16. It uses only products, so that every
 * machine agrees.
 */
export function oddsOf(dial: number): number {
  const square = (1 + Math.abs(dial)) * (1 + Math.abs(dial));
  return dial < 0 ? 1 / (square * square) : square * square;
}

const weightBy = (odds: number, isFavored: boolean): number => Math.min(1, isFavored ? odds : 1 / odds);

/** Turns the dials into weights; returns undefined while they favor nothing. */
export function leaningOf(
  maze: Maze,
  walls: Pick<Walls, 'isOpen'>,
  { grain = 0, straightness = 0 }: { readonly grain?: number; readonly straightness?: number },
): Leaning | undefined {
  if (grain === 0 && straightness === 0) return undefined;
  const { grid } = maze;
  const [alongOdds, straightOdds] = [oddsOf(grain), oddsOf(straightness)];
  const ofWall = (from: Cell, to: Cell): number => weightBy(alongOdds, grid.isAlongRow(from, to));

  /** Tells whether the passages that lead to `cell`, but not by way of `ahead`, line up with a move. */
  const linesUp = (cell: Cell, ahead: Cell, stride: number, from: Cell, to: Cell): boolean =>
    maze
      .neighbors(cell)
      .some(
        (behind) =>
          behind !== ahead &&
          walls.isOpen(behind, cell) &&
          (stride > 1
            ? linesUp(behind, cell, stride - 1, from, to)
            : grid.isSameHeading(behind, cell, from, to)),
      );

  const ofWay = (from: Cell, to: Cell): number =>
    ofWall(from, to) * weightBy(straightOdds, linesUp(from, to, grid.straightStride, from, to));
  return { chanceAlong: alongOdds / (1 + alongOdds), ofWall, ofWay: straightness === 0 ? ofWall : ofWay };
}

/** The weights of walls that are each written as one number; undefined without a leaning. */
export function wallWeights(
  grid: Grid,
  leaning: Leaning | undefined,
): ((wall: number) => number) | undefined {
  if (!leaning) return undefined;
  return (wall) => {
    const { from, to } = cellsOfWall(grid, wall);
    return leaning.ofWall(from, to);
  };
}
