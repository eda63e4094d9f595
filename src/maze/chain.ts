import type { Point } from './grids/grid.ts';

const keyOf = ({ x, y }: Point): number => Math.round(x * 64 + 0.01) * 2 ** 20 + Math.round(y * 64 + 0.01);

/** Joins lines end to start, wherever one ends where another begins. */
export function chain(lines: readonly Point[][]): Point[][] {
  const startingAt = new Map<number, Point[][]>();
  for (const line of lines) startingAt.set(keyOf(line[0]), [...(startingAt.get(keyOf(line[0])) ?? []), line]);
  const ends = new Set(lines.map((line) => keyOf(line[line.length - 1])));
  const chains: Point[][] = [];
  const follow = (waiting: Point[][]): void => {
    for (let line = waiting.pop(); line; line = waiting.pop()) {
      const points = [line[0]];
      for (; line; line = startingAt.get(keyOf(points[points.length - 1]))?.pop())
        points.push(...line.slice(1));
      chains.push(points);
    }
  };
  // Follow open chains from their beginnings first, so that none is entered halfway; the rest are loops.
  for (const [key, waiting] of startingAt) if (!ends.has(key)) follow(waiting);
  for (const waiting of startingAt.values()) follow(waiting);
  return chains;
}
