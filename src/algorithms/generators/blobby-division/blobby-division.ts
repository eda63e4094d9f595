/*
 * Blobby division: grow two blobs at random until they fill a chamber, build a wall with one gap where they meet, and
 * do the same inside each. It needs no rectangles, so it works on any grid and in any outline.
 *
 * Bias: ragged regions within regions; each gap is a bottleneck.
 * Cost: a cell is claimed once for each chamber that it lies in, so there are about n log n steps.
 */
import { Bag } from '../../../containers/bag.ts';
import { Stack } from '../../../containers/stack.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import type { MazeEvent } from '../../common/events.ts';
import { build } from '../carve.ts';
import { GRAIN_AND_ROOM } from '../room-size.ts';
import { hasLoop, nextClaim, nextSeed, pickGap, wallsBetweenBlobs } from './blobs.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'seed', 'grow', 'gap', 'wall');
/** A chamber is named by one of its cells. `rim` has the unclaimed cells that touch a blob. */
export const KEEPS = { chambers: Stack, unclaimed: Bag, rim: Bag, first: Stack, second: Stack };
export const DIALS = GRAIN_AND_ROOM;

export default function* blobbyDivision(building: Building<typeof KEEPS, typeof DIALS>): Steps {
  const { maze, walls, dials, chambers, unclaimed, rim, first, second } = building;
  const cellsOfChambers: Int32Array[] = [];

  function pushUnlessDone(cells: Int32Array, has: (cell: Cell) => boolean): void {
    if (cells.length <= dials.room * dials.room || !hasLoop(maze, cells, has)) return;
    chambers.push(cells[0]);
    cellsOfChambers.push(cells);
  }

  function claim(blob: Stack, from: Cell, to: Cell, line: number): MazeEvent {
    unclaimed.remove(to);
    if (rim.has(to)) rim.remove(to);
    blob.push(to);
    for (const next of maze.neighbors(to)) if (unclaimed.has(next) && !rim.has(next)) rim.add(next);
    return { type: 'claim', line, from, to };
  }

  pushUnlessDone(maze.cells(), () => true);
  for (let cells = cellsOfChambers.pop(); cells; cells = cellsOfChambers.pop()) {
    for (const blob of [first, second]) blob.clear();
    for (const cell of cells) unclaimed.add(cell);
    yield { type: 'region-pick', line: LINE.take, cell: chambers.pop(), size: cells.length };

    for (const blob of [first, second]) {
      const seed = nextSeed(building);
      yield claim(blob, seed, seed, LINE.seed);
    }
    while (rim.size > 0) {
      const { from, cell } = nextClaim(building);
      yield claim(first.has(from) ? first : second, from, cell, LINE.grow);
    }

    const border = wallsBetweenBlobs(building);
    const gap = pickGap(building, border);
    for (const blob of [second, first]) pushUnlessDone(blob.entries(), (cell) => blob.has(cell));
    yield { type: 'wall-keep', line: LINE.gap, from: gap.from, to: gap.cell };
    for (const wall of border) if (wall !== gap) yield build(walls, wall.from, wall.cell, LINE.wall);
  }
}
