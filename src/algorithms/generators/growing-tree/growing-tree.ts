/*
 * The growing tree: keep a list of active cells, and grow the maze from one of them. Always taking the
 * newest gives the backtracker; always taking one at random gives something close to Prim's algorithm.
 *
 * Bias: set by its dials, from long corridors to short, radiating dead ends.
 * Cost: two steps per cell.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { type Building, type Deciding, linesNamed, type Steps } from '../../common/algorithm.ts';
import { choiceDial, rangeDial } from '../../common/dials.ts';
import { GRAIN_AND_STRAIGHTNESS } from '../../common/leaning.ts';
import { range } from '../../common/options.ts';
import { carve } from '../carve.ts';
import { anyCell, unvisitedAround } from '../walking.ts';
import { RankedStack } from './ranked-stack.ts';

export const LINE = linesNamed('plant', 'loop', 'take', 'look', 'carve', 'retire');
export const KEEPS = { inMaze: CellSet, active: RankedStack };
export const DIALS = {
  randomness: rangeDial(
    'Randomness',
    range(0.25, 0, 1),
    0.05,
    'How often it grows from a random active cell.',
  ),
  grow: choiceDial(
    'Grow from',
    { newest: 'Newest', oldest: 'Oldest', middle: 'Middle' },
    'The active cell that it grows from when it does not take a random one.',
  ),
  ...GRAIN_AND_STRAIGHTNESS,
};

export default function* growingTree(building: Building<typeof KEEPS, typeof DIALS>): Steps {
  const { walls, inMaze, active } = building;

  active.push(anyCell(building));
  inMaze.add(active.top);
  yield { type: 'plant', line: LINE.plant, cell: active.top };

  while (active.size > 0) {
    const { from, to } = nextGrowth(building);
    if (to !== NONE) {
      inMaze.add(to);
      active.push(to);
      yield carve(walls, from, to, LINE.carve);
    } else {
      active.remove(from);
      yield { type: 'cell-pick', line: LINE.retire, cell: from };
    }
  }
}

type Now = Deciding<typeof KEEPS, typeof DIALS>;

/** An active cell, and one of its unvisited neighbors or else NONE. */
export function nextGrowth(now: Now): { from: Cell; to: Cell } {
  const from = now.choose.chance(now.dials.randomness) ? now.choose.among(now.active) : usualCell(now);
  const unvisited = unvisitedAround(now, from);
  return { from, to: unvisited.length > 0 ? now.choose.way(from, unvisited) : NONE };
}

export function usualCell({ active, dials: { grow } }: Now): Cell {
  return grow === 'newest' ? active.top : active.at(grow === 'oldest' ? 0 : active.size >> 1);
}
