/*
 * Recursive division: begin with an empty room, cut it in two with a wall that has one gap, and do the
 * same to both halves. A stack of chambers stands in for the recursion.
 *
 * Bias: long straight walls and boxes within boxes; each gap is a bottleneck.
 * Cost: about two steps per cell.
 */
import { Numbers } from '../../../containers/numbers.ts';
import { Stack } from '../../../containers/stack.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { build } from '../carve.ts';
import { GRAIN_AND_ROOM } from '../room-size.ts';
import { type Chamber, chooseCut, sizeOf } from './chamber.ts';

export const LINE = linesNamed('begin', 'loop', 'take', 'wall', 'gap');
/** A chamber is named by its top left cell. */
export const KEEPS = { chambers: Stack, farCorners: Numbers };
export const DIALS = GRAIN_AND_ROOM;

export default function* division(building: Building<typeof KEEPS, typeof DIALS>): Steps {
  const { maze, walls, dials, chambers, farCorners } = building;

  function pushUnlessDone(chamber: Chamber): void {
    const [width, height] = sizeOf(maze.grid, chamber);
    if (Math.min(width, height) === 1 || Math.max(width, height) <= dials.room) return;
    chambers.push(chamber.corner);
    farCorners.set(chamber.corner, chamber.farCorner);
  }

  pushUnlessDone({ corner: 0, farCorner: maze.cellCount - 1 });
  while (chambers.size > 0) {
    const corner = chambers.pop();
    const farCorner = farCorners.numberAt(corner);
    yield { type: 'chamber-pick', line: LINE.take, from: corner, to: farCorner };

    const { first, last, door, across, along } = chooseCut(building, { corner, farCorner });
    for (let cell = first; cell <= last; cell += along)
      if (cell !== door) yield build(walls, cell - across, cell, LINE.wall);

    pushUnlessDone({ corner: first, farCorner });
    pushUnlessDone({ corner, farCorner: last - across });
    yield { type: 'wall-keep', line: LINE.gap, from: door - across, to: door };
  }
}
