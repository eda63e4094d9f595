/*
 * Prim's algorithm as it is taught for graphs: give each wall a random weight, and always remove the lightest wall
 * that leads out of the maze. The result is a minimum spanning tree.
 *
 * Bias: that of Kruskal's, which builds the same tree from the same weights. It grows in fingers, and not in a disc.
 * Cost: at most two steps per cell, each with a heap operation.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import { Heap } from '../../../containers/heap.ts';
import { SearchTree } from '../../../containers/search-tree.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Building, type Given, linesNamed, type Steps } from '../../common/algorithm.ts';
import { rangeDial } from '../../common/dials.ts';
import { GRAIN } from '../../common/leaning.ts';
import { range } from '../../common/options.ts';
import { carve } from '../carve.ts';
import { anyCell, unvisitedAround } from '../walking.ts';

export const LINE = linesNamed('plant', 'loop', 'take', 'attach', 'weigh');
/** For each frontier cell, `lightest` has the lightest wall to it: the cell behind that wall, and its weight. */
export const KEEPS = { inMaze: CellSet, frontier: Heap, lightest: SearchTree };
export const DIALS = {
  ...GRAIN,
  heaviest: rangeDial(
    'Heaviest wall',
    range(99, 2, 999, 'whole'),
    1,
    'Walls weigh from 1 up to this. With few weights many walls tie, and the maze fills in from the top.',
  ),
};

export default function* truePrim(building: Building<typeof KEEPS, typeof DIALS>): Steps {
  const { walls, choose, inMaze, frontier, lightest } = building;

  /** A wall gets its weight when it is first met, which is as good as beforehand. Returns false if there was none. */
  function weighWalls(cell: Cell): boolean {
    const outside = unvisitedAround(building, cell);
    for (const next of outside) {
      const weight = weigh(building, cell, next);
      if (!lightest.improves(next, weight)) continue;
      lightest.attach(next, cell, weight);
      frontier.add(next, weight);
    }
    return outside.length > 0;
  }

  const first = anyCell(building);
  inMaze.add(first);
  weighWalls(first);
  yield { type: 'plant', line: LINE.plant, cell: first };

  while (frontier.size > 0) {
    const cell = choose.lowest(frontier);
    inMaze.add(cell);
    yield carve(walls, lightest.parentOf(cell), cell, LINE.attach);

    if (weighWalls(cell)) yield { type: 'cell-pick', line: LINE.weigh, cell };
  }
}

/** Every weight is equally likely, but for a wall that the grain does not favor, which tends to be heavy. */
function weigh({ choose, dials }: Given<typeof DIALS>, from: Cell, to: Cell): number {
  const share = (choose.below(dials.heaviest) + 0.5) / dials.heaviest;
  const favor = choose.leaning?.ofWall(from, to) ?? 1;
  return Math.ceil((dials.heaviest * share) / (share + favor * (1 - share)));
}
