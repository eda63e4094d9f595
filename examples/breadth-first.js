export function solve(maze) {
  const parents = new Map([[maze.start, null]]);
  const queue = [maze.start];
  while (queue.length > 0) {
    let cell = queue.shift();
    if (maze.isGoal(cell)) {
      const route = [];
      for (; cell; cell = parents.get(cell)) route.push(cell);
      return route.reverse();
    }
    for (const neighbor of maze.neighbors(cell)) {
      if (parents.has(neighbor)) continue;
      parents.set(neighbor, cell);
      queue.push(neighbor);
    }
  }
  return null;
}
