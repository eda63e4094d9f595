import { readOptions } from '../../algorithms/common/options.ts';
import { Generation } from '../../algorithms/generation.ts';
import { RECIPE_OPTIONS } from '../../algorithms/recipe.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { FLOOR, Maze, SOLID } from '../../maze/maze.ts';
import { Random } from '../../maze/random.ts';
import { asBlocks } from '../../maze/reshape.ts';
import type { MazeFile } from '../common/maze-files.ts';

/** The corridor of a maze of this size has 45,000 moves, which is too deep for a recursion in Java, Python or JavaScript. */
export const LARGEST_SIDE = 301;

export interface SuiteOptions {
  readonly seed: string;
  /** The most rows, and the most columns. */
  readonly largest: number;
  /** The mazes have no border, and run from the top left to the bottom right. */
  readonly hasCorners: boolean;
}

type Kind = keyof typeof KINDS;
type Builder = (width: number, height: number, seed: string) => (x: number, y: number) => boolean;

/** Each kind of maze tells which blocks are floor. Those whose x and y are both even always are. */
const KINDS = {
  open: () => () => true,
  corridor: (width) => (x, y) => y % 2 === 0 || x === (y % 4 === 1 ? width - 1 : 0),
  perfect: (...given) => generated(0, ...given),
  loops: (...given) => generated(1, ...given),
  'no-route': (width, height, seed) => {
    const isFloor = generated(1, width, height, seed);
    const cut = (width >> 1) | 1;
    return (x, y) => x !== cut && isFloor(x, y);
  },
} satisfies Record<string, Builder>;

/** The sizes of each kind, in rooms of the lattice. Few are square, so that rows and columns cannot be mixed up unnoticed. */
const SIZES: Record<Kind, string> = {
  open: '2x1 1x2 3x2 11x8',
  perfect: '3x2 2x4 6x4 15x10 60x40',
  loops: '3x3 4x3 3x5 6x4 8x12 20x15 100x75',
  'no-route': '2x1 4x3 10x7 50x35',
  corridor: '3x3 30x25 150x150',
};

function generated(loops: number, width: number, height: number, seed: string): ReturnType<Builder> {
  const rooms = new Generation(
    readOptions(RECIPE_OPTIONS, {
      algorithm: 'wilson',
      width: (width + 1) / 2,
      height: (height + 1) / 2,
      seed,
      loops,
    }),
  ).run();
  const blocks = asBlocks(rooms);
  return (x, y) => blocks.isFloor(blocks.grid.cellAt(x + 1, y + 1));
}

/** The mazes that a program is tested on if the teacher has none, the smallest first. */
export function suiteOf({ seed, largest, hasCorners }: SuiteOptions): MazeFile[] {
  const random = new Random(seed);
  const border = Number(!hasCorners);
  const mostRooms = (largest + 1 - 2 * border) >> 1;
  const mazes = new Map<string, Maze>();
  for (const [kind, sizes] of Object.entries(SIZES) as [Kind, string][])
    for (const size of sizes.split(' ')) {
      const [width, height] = size.split('x').map((rooms) => 2 * Math.min(mostRooms, Number(rooms)) - 1);
      const isFloor = KINDS[kind](width, height, `${seed} ${kind} ${size}`.slice(-40));
      const maze = new Maze(createGrid('square', width + 2 * border, height + 2 * border), 'blocks');
      const blockAt = (x: number, y: number): Cell => maze.grid.cellAt(x + border, y + border);
      maze.ground.fill(SOLID);
      for (let y = 0; y < height; y++)
        for (let x = 0; x < width; x++) if (isFloor(x, y)) maze.ground[blockAt(x, y)] = FLOOR;
      // The ends take turns in the corners, so that no order of directions is always lucky.
      const turn = hasCorners ? 0 : kind === 'corridor' ? 3 * random.below(2) : random.below(4);
      const [x, y] = [(turn & 1) * (width - 1), (turn >> 1) * (height - 1)];
      const ends = [blockAt(x, y), blockAt(width - 1 - x, height - 1 - y)];
      const isInside = !hasCorners && kind === 'loops' && mazes.size % 2 === 0;
      if (isInside) ends[random.below(2)] = blockAt((width >> 2) << 1, (height >> 2) << 1);
      mazes.set(
        `${kind}-${maze.width}x${maze.height}`,
        Object.assign(maze, { start: ends[0], goals: [ends[1]] }),
      );
    }
  return [...mazes]
    .map(([file, maze]) => ({ file, maze }))
    .sort((a, b) => a.maze.cellCount - b.maze.cellCount);
}
