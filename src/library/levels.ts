import { longestCorridor, meanCorridor, measure as measureTexture } from '../analysis/measures.ts';
import { wallLines } from '../formats/print/wall-lines.ts';
import { crossingsOf, railsOf } from '../maze/crossings.ts';
import { foldOf } from '../maze/grids/folding.ts';
import type { Cell, Point } from '../maze/grids/grid.ts';
import { UPRIGHT_BRIDGE } from '../maze/grids/woven.ts';
import { linksOf } from '../maze/links.ts';
import { roomsOf } from '../maze/rooms.ts';
import { unwrap } from './arguments.ts';
import type { Geometry, Maze, MazeMeasures, Segment } from './types.ts';

const segment = (from: Point, to: Point): Segment => [from.x, from.y, to.x, to.y];
const segmentsOf = (line: readonly Point[]): Segment[] => line.slice(1).map((to, i) => segment(line[i], to));

/** What a level is built from. A unit is about the width of a cell, and y points down. */
export function geometry(given: Maze): Geometry {
  const maze = unwrap(given);
  const { grid } = maze;
  const rooms = roomsOf(maze).map(({ cells, doors }) => {
    const corners = cells.flatMap((cell) => grid.polygon(cell));
    const [[x, right], [y, bottom]] = (['x', 'y'] as const).map((axis) =>
      [Math.min, Math.max].map((most) =>
        corners.reduce((best, corner) => most(best, corner[axis]), corners[0][axis]),
      ),
    );
    const lines = doors.map(({ from, to }) => grid.sideLine(from, grid.sideToward(from, to)));
    return {
      cells: [...cells],
      x,
      y,
      width: right - x,
      height: bottom - y,
      doors: lines.map((line) => segment(line[0], line[line.length - 1])),
    };
  });
  const fold = foldOf(grid, 1);
  const positionOf = (cell: Cell): [number, number, number] => {
    const [sheet, { x, y }] = [grid.sheetOf(cell), grid.center(cell)];
    return [...fold(sheet, x - grid.sheets[sheet].x, y - grid.sheets[sheet].y)];
  };
  return {
    ...grid.extent,
    walls: [...wallLines(maze, 'floor')].flatMap(segmentsOf),
    centers: Array.from({ length: maze.cellCount }, (_, cell) => [grid.center(cell).x, grid.center(cell).y]),
    rooms,
    crossings: Array.from(crossingsOf(grid), (cell) => ({
      cell,
      bridge: grid.bridges?.[cell] === UPRIGHT_BRIDGE ? 'vertical' : 'horizontal',
      rails: railsOf(grid, cell).flatMap(segmentsOf),
    })),
    links: linksOf(grid).flatMap(({ number, isStair, ends: [{ cell: from }, { cell: to }] }) =>
      maze.passages(from).includes(to) ? { from, to, kind: isStair ? 'stair' : 'seam', number } : [],
    ),
    positions: Array.from({ length: maze.cellCount }, (_, cell) => positionOf(cell)),
  };
}

/** The measures that the page shows in Compare. */
export function measure(maze: Maze): MazeMeasures {
  const measures = measureTexture(unwrap(maze));
  const { cells, deadEnds, junctions, loops, route } = measures;
  return {
    cells,
    deadEnds,
    junctions,
    loops,
    meanCorridor: meanCorridor(measures),
    longestCorridor: longestCorridor(measures),
    routeLength: route?.moves ?? null,
    turns: route?.turns ?? null,
    decisions: route?.decisions ?? null,
    effort: route?.effort ?? null,
    difficulty: route?.difficulty ?? null,
  };
}
