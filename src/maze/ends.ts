import { quote, refuse } from '../messages/message.ts';
import { type Cell, distanceBetween, NONE, type Point } from './grids/grid.ts';
import { ABSENT, FLOOR, type Maze, type Opening } from './maze.ts';

/** Picks the cell's side on the maze's border that faces most to the left (-1) or right (1); NONE if it has none. */
function borderSide(maze: Maze, cell: Cell, facing: -1 | 1): number {
  const { grid } = maze;
  const reach = (side: number): number => facing * grid.sideMiddle(cell, side).x;
  const onBorder = grid.sides(cell).filter((side) => maze.neighbor(cell, side) === NONE);
  return onBorder.reduce(
    (best, side) => (reach(side) > reach(best) + 1e-6 ? side : best),
    onBorder[0] ?? NONE,
  );
}

/** Sets the ends, and opens the border beside those that lie on it. */
export function setEnds(maze: Maze, start: Cell, goals: readonly Cell[]): void {
  maze.start = start;
  maze.goals = goals;
  const openings: Opening[] = [
    { cell: start, side: borderSide(maze, start, -1) },
    ...goals.map((cell) => ({ cell, side: borderSide(maze, cell, 1) })),
  ];
  maze.openings = openings.filter(({ side }) => side !== NONE);
}

/** Like `setEnds` for a maze that has openings already: those of ends that stay, or of no end, stay as they are. */
export function reopenEnds(maze: Maze, start: Cell, goals: readonly Cell[]): void {
  const [oldEnds, newEnds] = [new Set([maze.start, ...maze.goals]), new Set([start, ...goals])];
  const kept = maze.openings.filter(
    ({ cell, side }) =>
      (newEnds.has(cell) || !oldEnds.has(cell)) && maze.has(cell) && maze.neighbor(cell, side) === NONE,
  );
  setEnds(maze, start, goals);
  const opened = new Set(kept.map(({ cell }) => cell));
  maze.openings = [...kept, ...maze.openings.filter(({ cell }) => !opened.has(cell))];
}

/** The floor cell with the lowest score; the first of equals. Rounding keeps every machine in agreement. */
function bestCell(
  maze: Maze,
  score: (center: Point, cell: Cell) => number,
  except?: ReadonlySet<Cell>,
): Cell {
  let best = NONE;
  let lowest = Number.POSITIVE_INFINITY;
  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (!maze.isFloor(cell) || except?.has(cell)) continue;
    const held = score(maze.grid.center(cell), cell);
    if (held < lowest - 1e-7) {
      lowest = held;
      best = cell;
    }
  }
  return best;
}

/**
 * The default start and goal: top left and bottom right, an outline's cells nearest to those, or else the
 * leftmost and rightmost floor. In a space they are the first floor cell, and the one that lies farthest from it.
 */
export function outerEnds(maze: Maze): [Cell, Cell] {
  if (maze.grid.descriptor.isSpace) {
    const start = maze.ground.indexOf(FLOOR);
    return [start, bestCell(maze, (_, cell) => -maze.grid.fewestMoves(start, cell))];
  }
  const last = maze.cellCount - 1;
  const hasCorners = maze.grid.descriptor.outline !== 'disc';
  if (hasCorners && maze.isFloor(0) && maze.isFloor(last)) return [0, last];
  // Height counts in an outline, so that a phrase of several lines begins at its first letter.
  const weight = maze.ground.includes(ABSENT) ? 0.99 : 1e-5;
  const topLeft = ({ x, y }: Point): number => x + weight * y;
  return [bestCell(maze, topLeft), bestCell(maze, (center) => -topLeft(center))];
}

export function nearestFloor(maze: Maze, to: Point, except?: ReadonlySet<Cell>): Cell {
  return bestCell(maze, ({ x, y }) => (x - to.x) ** 2 + (y - to.y) ** 2, except);
}

/** The middle of the drawing or, where there are several floors or faces, of the last. */
export function centerCell(maze: Maze): Cell {
  const { sheets, extent } = maze.grid;
  const [{ x, y }, { width, height }] = [sheets[sheets.length - 1], sheets.length > 1 ? maze : extent];
  // An even grid has four middle cells. The nudge picks the one farthest from the top left.
  return nearestFloor(maze, { x: x + width / 2 + 0.01, y: y + height / 2 + 0.01 });
}

/** A start or goal given as a cell's number or as its place; it must be floor. */
export function readEnd(maze: Maze, name: 'start' | 'goal', given: unknown): Cell {
  const { grid } = maze;
  const isPlace = Array.isArray(given) && [2, 3].includes(given.length) && given.every(Number.isInteger);
  const cell: unknown = isPlace ? grid.cellOf(given) : given;
  const isCell = typeof cell === 'number' && Number.isInteger(cell) && cell >= 0 && cell < maze.cellCount;
  if (!isCell || !maze.has(cell))
    refuse('endOutside', name, isPlace ? `(${given.join(', ')})` : quote(given));
  if (!maze.isFloor(cell)) refuse('endInWall', name, ...grid.placeOf(cell));
  return cell;
}

/** Returns the nearest start or goal whose center is within `reach` cells of a point, or NONE. */
export function endNear({ grid, start, goals }: Maze, point: Point, reach: number): Cell {
  const away = (end: Cell): number => distanceBetween(grid.center(end), point);
  const nearest = goals.reduce((a, b) => (away(b) < away(a) ? b : a), start);
  return away(nearest) < reach ? nearest : NONE;
}
