// Or paste a whole script of your own, maze and all.
export function solve(maze) {
  const visited = new Set();

  function explore(cell) {
    visited.add(cell);
    if (maze.isGoal(cell)) return [cell];
    for (const neighbor of maze.neighbors(cell)) {
      if (visited.has(neighbor)) continue;
      const rest = explore(neighbor);
      if (rest) return [cell, ...rest];
    }
    return null; // a dead end
  }

  return explore(maze.start);
}
