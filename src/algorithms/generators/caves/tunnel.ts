import { Containers } from '../../../containers/containers.ts';
import { SearchTree } from '../../../containers/search-tree.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';

/** The fewest solid cells whose removal joins the start to the first goal, from the start outward. */
export function rockBetweenEnds(maze: Maze): Cell[] {
  const [goal] = maze.goals;
  const tree = new Containers(maze).one('tunnel', SearchTree);
  tree.attach(maze.start, NONE, 0);
  // Each pass floods the floor that one more dig lays open, and gathers the rock around it.
  for (let reached = [maze.start]; !tree.has(goal); ) {
    const rock: Cell[] = [];
    for (const cell of reached) {
      for (const next of maze.neighbors(cell)) {
        if (tree.has(next)) continue;
        tree.attach(next, cell, 0);
        (maze.isFloor(next) ? reached : rock).push(next);
      }
    }
    reached = rock;
  }
  return tree.pathTo(goal).filter((cell) => !maze.isFloor(cell));
}
