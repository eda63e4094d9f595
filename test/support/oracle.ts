// A search that shares no code with the solvers: slow, and plainly right.

/** [cell, length] for each legal move. */
export function legalMoves(maze, cell, diagonal) {
  const moves = maze.passages(cell).map((next) => [next, 1]);
  if (!diagonal) return moves;
  const [x, y] = [cell % maze.width, Math.floor(cell / maze.width)];
  const free = (dx, dy) => {
    const inside = x + dx >= 0 && x + dx < maze.width && y + dy >= 0 && y + dy < maze.height;
    return inside && maze.ground[cell + dy * maze.width + dx] === 0;
  };
  for (const dx of [-1, 1]) {
    for (const dy of [-1, 1]) {
      if (free(dx, dy) && free(dx, 0) && free(0, dy)) moves.push([cell + dy * maze.width + dx, Math.SQRT2]);
    }
  }
  return moves;
}

/** Bellman-Ford. Infinity if there is no route. */
export function cheapest(maze, { diagonal = false, countMoves = false } = {}) {
  const cost = new Array(maze.cellCount).fill(Number.POSITIVE_INFINITY);
  cost[maze.start] = 0;
  for (let changed = true; changed; ) {
    changed = false;
    for (let cell = 0; cell < maze.cellCount; cell++) {
      for (const [next, length] of legalMoves(maze, cell, diagonal)) {
        const total = cost[cell] + (countMoves ? 1 : length * (maze.costs?.[next] ?? 1));
        if (total < cost[next] - 1e-9) {
          cost[next] = total;
          changed = true;
        }
      }
    }
  }
  return Math.min(...maze.goals.map((goal) => cost[goal]));
}
