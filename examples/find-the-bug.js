// This has one bug. Run it, and read the verdict.
export function solve(maze) {
  const visited = new Set();
  const route = [];

  function explore(cell) {
    visited.add(cell);
    route.push(cell);
    if (maze.isGoal(cell)) return true;
    for (const neighbor of maze.neighbors(cell)) {
      if (!visited.has(neighbor) && explore(neighbor)) return true;
    }
    return false;
  }

  return explore(maze.start) ? route : null;
}
