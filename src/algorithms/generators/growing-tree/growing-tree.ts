/*
 * The growing tree: keep a list of active cells, and grow the maze from one of them. Always taking the
 * newest gives the backtracker; always taking one at random gives something close to Prim's algorithm.
 *
 * Bias: set by `randomness`, from long corridors (0) to short, radiating dead ends (1).
 * Cost: two steps per cell.
 */
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { range, type ValuesOf } from '../../common/options.ts';
import { carve } from '../carve.ts';

export const LINE = linesNamed('plant', 'loop', 'take', 'look', 'carve', 'retire');

/** How often it grows from a random cell instead of the newest. */
export const OPTIONS = { randomness: range(0.25, 0, 1) };

export function* growingTree(
  { maze, walls, random, make }: Building,
  { randomness }: ValuesOf<typeof OPTIONS>,
): Steps {
  const inMaze = make.set('inMaze');
  const active = make.stack('active');

  active.push(random.pick(maze.cells()));
  inMaze.add(active.top);
  yield { type: 'plant', line: LINE.plant, cell: active.top, added: [active.top] };

  while (active.size > 0) {
    const cell = random.chance(randomness) ? active.pick(random) : active.top;
    const unvisited = maze.neighbors(cell).filter((next) => !inMaze.has(next));
    if (unvisited.length > 0) {
      const next = random.pick(unvisited);
      inMaze.add(next);
      active.push(next);
      yield Object.assign(carve(walls, cell, next, LINE.carve), { added: [next] });
    } else {
      active.remove(cell);
      yield { type: 'cell-pick', line: LINE.retire, cell, removed: [cell] };
    }
  }
}
