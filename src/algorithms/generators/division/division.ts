/*
 * Recursive division: begin with an empty room, cut it in two with a wall that has one gap, and do the
 * same to both halves. A stack of chambers stands in for the recursion.
 *
 * Bias: long straight walls and boxes within boxes; each gap is a bottleneck.
 * Cost: about two steps per cell.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { build } from '../carve.ts';

const LINE = { takeChamber: 2, wall: 3, gap: 4 };

interface Chamber {
  /** Its top left cell. */
  readonly corner: Cell;
  readonly width: number;
  readonly height: number;
}

const canBeCut = ({ width, height }: Chamber): boolean => width > 1 && height > 1;

function* steps(maze: Maze, random: Random): Steps {
  const chambers = [{ corner: 0, width: maze.width, height: maze.height }].filter(canBeCut);

  for (let chamber = chambers.pop(); chamber; chamber = chambers.pop()) {
    const { corner, width, height } = chamber;
    const farCorner = corner + (height - 1) * maze.width + width - 1;
    yield { type: 'chamber-pick', line: LINE.takeChamber, from: corner, to: farCorner, removed: [corner] };

    // The wall cuts the longer dimension. `across` steps through the wall, and `along` beside it.
    const upright = width === height ? random.chance(0.5) : width > height;
    const [across, along, depth, length] = upright
      ? [1, maze.width, width, height]
      : [maze.width, 1, height, width];
    const cut = 1 + random.below(depth - 1);
    const gap = random.below(length);
    const beyond = corner + cut * across;
    for (let i = 0; i < length; i++) {
      if (i !== gap) yield build(maze, beyond + i * along - across, beyond + i * along, LINE.wall);
    }

    const half = (start: Cell, size: number): Chamber =>
      upright ? { corner: start, width: size, height } : { corner: start, width, height: size };
    const halves = [half(beyond, depth - cut), half(corner, cut)].filter(canBeCut);
    chambers.push(...halves);
    const door = beyond + gap * along;
    const added = halves.map((next) => next.corner);
    yield { type: 'wall-keep', line: LINE.gap, from: door - across, to: door, added, count: added.length };
  }
}

export const division: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 1.8 * cells,
  startsOpen: true,
  needsWhole: { what: 'rectangles', shapes: ['square'] },
  display: {
    lists: [{ name: 'chambers', source: 'frontier', order: 'newest' }],
    counters: ['chambers', 'wallsAdded'],
    legend: ['chamber', 'waitingChamber', 'wallChanged'],
  },
};
