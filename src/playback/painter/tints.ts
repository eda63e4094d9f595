import type { ContainerView } from '../../containers/view.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { scramble } from '../../maze/random.ts';
import type { Board } from '../board.ts';
import { REGION_TINTS, TINT } from '../look.ts';
import { nextChange } from './next-change.ts';

/** Going through all cells in order is quicker than spreading over more than this share of them. */
const MOST_SPREAD = 1 / 24;
/** About what it costs to look around a changed cell. */
const CELLS_PER_CHANGE = 3;

/** A lone cell has no color. A set's color comes from its name, which the larger set keeps in a join. */
const tintOf = (links: Int32Array, name: Cell): number =>
  links[name] === 0 ? 0 : 1 + ((scramble(name) >>> 1) % REGION_TINTS);

/** Colors disjoint sets, each of which must hang together. `painted` holds their links as last painted. */
export function paintTints(board: Board, maze: Maze, sets: ContainerView, painted: Int32Array): void {
  const links = sets.words('parents');
  let budget = MOST_SPREAD * maze.cellCount;
  const changed: Cell[] = [];
  for (
    let cell = nextChange(links, painted, 0);
    cell < links.length && budget >= 0;
    cell = nextChange(links, painted, cell + 1)
  ) {
    changed.push(cell);
    budget -= CELLS_PER_CHANGE;
  }
  for (const cell of changed) {
    if (budget < 0) break;
    painted[cell] = links[cell];
    budget -= spreadTint(board, maze, sets, cell, budget);
  }
  if (budget >= 0) return;
  painted.set(links);
  paintAll(board, links, maze.cellCount);
}

/** Gives a cell its set's color, and so on through the set while cells lack it. Returns how many it colored. */
function spreadTint(board: Board, maze: Maze, sets: ContainerView, first: Cell, budget: number): number {
  const name = sets.setOf(first);
  const tint = tintOf(sets.words('parents'), name);
  const cells = [first];
  board.set(first, TINT, tint);
  for (let i = 0; i < cells.length && i <= budget; i++) {
    for (let side = 0; side < maze.grid.sideCount; side++) {
      const next = maze.neighbor(cells[i], side);
      if (next === NONE || board.get(next, TINT) === tint || sets.setOf(next) !== name) continue;
      board.set(next, TINT, tint);
      cells.push(next);
    }
  }
  return cells.length;
}

function paintAll(board: Board, links: Int32Array, cellCount: number): void {
  const { looks } = board;
  for (let cell = 0; cell < cellCount; cell++) {
    // A cell that comes earlier has the right color already, so the climb can stop there.
    let above = cell;
    while (above >= cell && links[above] < 0) above = ~links[above];
    const tint = above < cell ? looks[above] & TINT.mask : tintOf(links, above) << TINT.shift;
    looks[cell] = (looks[cell] & ~TINT.mask) | tint;
  }
  board.noteChange(0, cellCount);
}
