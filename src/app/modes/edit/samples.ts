import { readOptions } from '../../../algorithms/common/options.ts';
import { Generation } from '../../../algorithms/generation.ts';
import { RECIPE_OPTIONS } from '../../../algorithms/recipe.ts';
import { readAnyMaze } from '../../../formats/read.ts';
import type { Maze } from '../../../maze/maze.ts';
import { asBlocks } from '../../../maze/reshape.ts';

const COURTYARD = `
#################
S...#.......#...#
###.#.#####.#.#.#
#...#.#...#...#.#
#.###.#.#.#####.#
#.....#.#.....#.#
#.#####.###.#.###
#.#...#...#.#...#
#.#.#.###.#.###.#
#...#.....#...#.G
#################`;

const ISLAND = `
+---+---+---+---+---+---+---+---+---+
  S         |                       |
+   +---+   +   +---+---+---+---+   +
|   |                           |   |
+   +   +---+---+   +---+---+   +   +
|   |   |               |   |       |
+   +   +   +---+---+   +   +   +---+
|       |   |     G |       |       |
+---+   +   +   +---+---+   +---+   +
|       |   |           |   |       |
+   +   +   +---+---+   +   +   +   +
|   |   |               |   |   |   |
+   +   +---+---+---+---+---+   +   +
|   |                           |   |
+---+---+---+---+---+---+---+---+---+`;

/** Each `~` is a cell of marsh, which costs more to cross. */
const MARSH = `
..........................
..........######..........
...............#....~~~...
.......~~~~....#...~~~~~..
.....~~~~~~~...#...~~~~~..
....~~~~~~~~...#....~~~...
S...~~~~~~~~...#.........G
....~~~~~~~~...#..........
.....~~~~~~....#...####...
.......~~~.....#......#...
........########......#...
......~~~~~~..........#...
.....~~~~~~~~~............
.....~~~~~~~~~~...........`;

function marsh(): Maze {
  const { maze } = readAnyMaze(MARSH.replaceAll('~', '.'));
  maze.costs = Uint8Array.from(MARSH.replaceAll('\n', ''), (symbol) => (symbol === '~' ? 6 : 1));
  return maze;
}

/** The seed was chosen for a long way to the center, past loops that defeat a wall follower. */
function warren(): Maze {
  const recipe = {
    algorithm: 'backtracker',
    width: 39,
    height: 25,
    loops: 0.15,
    ends: 'center',
    seed: 'warren-646',
  };
  return asBlocks(new Generation(readOptions(RECIPE_OPTIONS, recipe)).run());
}

export const SAMPLES = {
  courtyard: (): Maze => readAnyMaze(COURTYARD).maze,
  island: (): Maze => readAnyMaze(ISLAND).maze,
  marsh,
  warren,
};

export type SampleName = keyof typeof SAMPLES;
