import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { Axes } from './axes.ts';
import type { Corrections } from './corrections.ts';
import type { FoundMaze } from './find-mazes.ts';
import type { KeptMaze } from './kept-maze.ts';
import type { Reading } from './read-maze.ts';
import { type GridUse, type Survey, unusedGrid } from './survey.ts';

/** A generator whose cells reach less far across its blocks counts in rooms, and its cells are not drawn. */
const LEAST_REACH = 0.6;

/** A store's maze, and after it those of `found` that the script goes on to search, such as a copy in blocks. */
export function withKept(
  kept: KeptMaze,
  found: readonly FoundMaze[],
  { grids, accesses }: Survey,
): FoundMaze[] {
  const { id, name, maze, symbols, carving } = kept;
  const { width, height } = maze;
  const known =
    [...grids.values()].find((use) => use.id === id) ?? unusedGrid(id, name, { width, height, cells: [] }, 0);
  const use: GridUse = {
    ...known,
    name,
    symbols: { width, height, cells: [...symbols] },
    blank: undefined,
    written: new Map(),
    firstRead: carving?.until ?? 0,
  };
  const [later] = found.filter(
    (each) =>
      carving !== undefined &&
      each.use.id !== id &&
      each.use.symbols.cells.length > 3 * maze.cellCount &&
      each.use.lastRead > (carving?.until ?? 0) &&
      [...each.use.lines].some((line) => accesses.wanders(line)),
  );
  const to = later ? Math.max(later.use.firstRead - 1, (carving?.until ?? 0) + 1) : Infinity;
  return [{ use, from: 0, to, kept }, ...(later ? [{ ...later, from: to, to: Infinity }] : [])];
}

/** A store has settled what is wall. What is left to find is how the script writes its cells, while it carves and after. */
export function readKept(
  found: FoundMaze,
  kept: KeptMaze,
  survey: Survey,
  corrections: Corrections,
): Reading {
  const { maze, carving, wall, isTransposed } = kept;
  const until = carving?.until ?? 0;
  const votes = new Map(
    [...survey.votes].map(([form, each]) => [
      form,
      isTransposed ? { ...each, rowFirst: each.columnFirst, columnFirst: each.rowFirst } : each,
    ]),
  );
  const cellAt = ({ x, y }: Point): Cell => maze.grid.cellAt(x, y);
  const isFloor = (point: Point): boolean => cellAt(point) !== NONE && maze.isFloor(cellAt(point));
  const fit = (x: number, y: number): number => (isFloor({ x, y }) ? 1 : -0.5);
  const sightingsIn = (from: number, to: number): Survey['sightings'] =>
    survey.sightings.filter(({ step }) => step >= from && step < to);
  const axesIn = (from: number, to: number): Axes =>
    new Axes(sightingsIn(from, to), votes, fit, corrections.isRowFirst ?? kept.isRowFirst, (points) =>
      joinedAmong(maze, points.filter(isFloor).map(cellAt)),
    );

  const carvingAxes = axesIn(0, until);
  const places = sightingsIn(0, until)
    .filter(({ form, slot }) => slot === '' && form === carvingAxes.mainForm)
    .map((pair) => carvingAxes.place(pair));
  const isDrawn = maze.kind === 'walls' || places.some(({ x }) => x > LEAST_REACH * maze.width);
  return {
    ...{
      ...found,
      maze,
      wall,
      axes: axesIn(until, found.to),
      carvingAxes: isDrawn ? carvingAxes : undefined,
    },
    ...{
      rivals: [],
      hasManyNumbers: false,
      hasDiagonalOffsets: false,
      carvedUntil: undefined,
      wrap: undefined,
    },
  };
}

/** How many of some cells have a passage to one that came before. Among thin walls, only that tells a row from a column. */
function joinedAmong(maze: Maze, cells: readonly Cell[]): number {
  const earlier = new Set<Cell>();
  let joined = 0;
  for (const cell of new Set(cells)) {
    joined += Number(maze.passages(cell).some((next) => earlier.has(next)));
    earlier.add(cell);
  }
  return joined;
}
