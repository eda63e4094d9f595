import { cheapestRoute } from '../../algorithms/solving.ts';
import { shortestWay } from '../../maze/distances.ts';
import { type Cell, distanceBetween } from '../../maze/grids/grid.ts';
import { Maze } from '../../maze/maze.ts';

const FEWEST_MOVES = 7;
const FEWEST_FORKS = 3;
const FEWEST_BENDS = 3;
/** The cosine of 45 degrees. A route that only follows a ring turns by less. */
const GENTLEST_BEND = 0.71;
/** Among blocks, the route must be this many times as long as it would be on an empty grid. */
const LEAST_DETOUR = 1.08;
/** The route must also be this many moves longer than on an empty grid, so that to head straight for the goal leads into a real pocket. */
const FEWEST_EXTRA_MOVES = 10;

/** A maze is trivial if its route is short or nearly straight, or offers hardly a wrong turn. */
export function isTrivial(maze: Maze): boolean {
  // With loops or terrain, the route that the answer shows may not be the one that is found first.
  return [shortestWay(maze, maze.start), cheapestRoute(maze).run().path].some((route) =>
    isPlain(maze, route),
  );
}

function isPlain(maze: Maze, route: readonly Cell[]): boolean {
  return (
    route.length - 1 < FEWEST_MOVES ||
    forksOn(maze, route) < FEWEST_FORKS ||
    bendsOn(maze, route) < FEWEST_BENDS ||
    // On open ground nearly every cell is a fork, so forks prove nothing there.
    (maze.kind === 'blocks' && !isDetour(route.length, wayOnEmptyGrid(maze).length))
  );
}

const isDetour = (length: number, straight: number): boolean =>
  length >= Math.max(LEAST_DETOUR * straight, straight + FEWEST_EXTRA_MOVES);

function forksOn(maze: Maze, route: readonly Cell[]): number {
  const onRoute = new Set(route);
  return route.slice(0, -1).filter((cell) => maze.passages(cell).some((next) => !onRoute.has(next))).length;
}

function bendsOn({ grid }: Maze, route: readonly Cell[]): number {
  const points = route.map((cell) => grid.center(cell));
  // A straight row of triangles is a zigzag, so among them a direction is taken over two moves.
  const stride = grid.straightStride;
  return points.filter((here, i) => {
    const [before, after] = [points[i - stride], points[i + stride]];
    if (!before || !after) return false;
    const along = (here.x - before.x) * (after.x - here.x) + (here.y - before.y) * (after.y - here.y);
    return along < GENTLEST_BEND * distanceBetween(before, here) * distanceBetween(here, after);
  }).length;
}

function wayOnEmptyGrid({ grid, start, goals }: Maze): Cell[] {
  const empty = Object.assign(new Maze(grid), { goals });
  empty.removeAllWalls();
  return shortestWay(empty, start);
}
