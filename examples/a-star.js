export function solve(maze) {
  const costs = new Map([[maze.start, 0]]);
  const parents = new Map([[maze.start, null]]);
  const guess = (c) => costs.get(c) + maze.estimate(c);
  const open = [maze.start];
  while (open.length > 0) {
    open.sort((a, b) => guess(a) - guess(b));
    let cell = open.shift();
    if (maze.isGoal(cell)) {
      const route = [];
      for (; cell; cell = parents.get(cell)) route.push(cell);
      return route.reverse();
    }
    for (const neighbor of maze.neighbors(cell)) {
      const cost = costs.get(cell) + maze.cost(cell, neighbor);
      if (cost >= (costs.get(neighbor) ?? Infinity)) continue;
      costs.set(neighbor, cost);
      parents.set(neighbor, cell);
      open.push(neighbor);
    }
  }
  return null;
}
