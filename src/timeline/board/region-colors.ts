import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { scramble } from '../../maze/random.ts';
import { REGION_TINTS } from './look.ts';

/** Regions normally use only this many tints. The rest are kept for regions whose neighbors have taken all of these. */
const USUAL_TINTS = 9;

export const usualTint = (name: Cell): number => 1 + ((scramble(name) >>> 1) % USUAL_TINTS);

/**
 * A tint for each region's name, which it keeps for life and shares with none that it ever touches.
 * Regions only grow, so a name need only avoid those that it touches when it is absorbed. They all outlive it,
 * and going backward through the joins colors them first.
 *
 * `joins` are the pairs of cells in order, and `links` the disjoint sets after the last.
 */
export function regionTints(
  maze: Maze,
  joins: Iterable<readonly [Cell, Cell]>,
  links: Int32Array,
): Uint8Array {
  const nameOf = Int32Array.from(links.keys());
  const members = Array.from(nameOf, (cell) => [cell]);
  const absorbed: { name: Cell; touched: Set<Cell> }[] = [];
  for (const pair of joins) {
    const [a, b] = pair.map((cell) => nameOf[cell]);
    if (a === b) continue;
    const [name, kept] = links[a] === ~b ? [a, b] : [b, a];
    const touched = new Set<Cell>();
    for (const cell of members[name]) {
      for (let side = 0; side < maze.grid.sideCount; side++)
        if (maze.neighbor(cell, side) !== NONE) touched.add(nameOf[maze.neighbor(cell, side)]);
    }
    if (members[name].length > 1) absorbed.push({ name, touched });
    for (const cell of members[name]) {
      nameOf[cell] = kept;
      members[kept].push(cell);
    }
  }

  const tints = Uint8Array.from(links, (link, cell) => (link > 0 ? usualTint(cell) : 0));
  for (const { name, touched } of absorbed.reverse()) {
    const taken = new Set([...touched].map((other) => tints[other]));
    const inTurn = Array.from({ length: REGION_TINTS }, (_, i) =>
      i < USUAL_TINTS ? 1 + ((usualTint(name) + i) % USUAL_TINTS) : i + 1,
    );
    tints[name] = inTurn.find((tint) => !taken.has(tint)) ?? usualTint(name);
  }
  return tints;
}
