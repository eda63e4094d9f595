export function generate(maze) {
  const inside = new Set([maze.start]);
  const stack = [maze.start];
  while (stack.length > 0) {
    const cell = stack.at(-1);
    const fresh = maze.adjacent(cell).filter((c) => !inside.has(c));
    const chosen = fresh[Math.floor(Math.random() * fresh.length)];
    if (chosen) {
      maze.carve(cell, chosen);
      inside.add(chosen);
      stack.push(chosen);
    } else {
      stack.pop();
    }
  }
}
