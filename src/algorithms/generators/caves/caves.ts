/*
 * Caves: scatter rock at random, then let every cell side with the majority around it, a few times over.
 * This cellular automaton turns noise into smooth caverns. A tunnel then joins the start to the goal.
 *
 * Bias: it is open terrain rather than a maze, with many routes and some sealed pockets.
 * Cost: a few sweeps of the grid; a step is one row of one sweep.
 */
import type { Cell } from '../../../maze/grids/grid.ts';
import { FLOOR, type Maze, SOLID } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { rowCells } from '../rows.ts';
import { rockBetweenEnds } from './tunnel.ts';

const LINE = { scatter: 0, smooth: 2, dig: 3 };
const ROCK_CHANCE = 0.475;
const ROUNDS = 3;

function* steps(maze: Maze, random: Random): Steps {
  yield* sweep(maze, LINE.scatter, () => random.chance(ROCK_CHANCE));

  for (let round = 0; round < ROUNDS; round++) {
    // Averaging twice counts everything within two moves, and nearer cells for more.
    const rock = Float32Array.from(maze.ground, (ground) => Number(ground === SOLID));
    const rockAround = average(maze, average(maze, rock));
    yield* sweep(maze, LINE.smooth, (cell) => rockAround[cell] > 0.5);
  }

  for (const cell of rockBetweenEnds(maze)) {
    maze.ground[cell] = FLOOR;
    yield { type: 'terrain', line: LINE.dig, cell, solid: [], cleared: [cell], count: 1 };
  }
}

/** Decides every cell anew, a row at a time. The ends stay clear. */
function* sweep(maze: Maze, line: number, becomesRock: (cell: Cell) => boolean): Steps {
  for (let y = 0; y < maze.height; y++) {
    const row = rowCells(maze.grid, y).filter((cell) => maze.has(cell));
    const solid: Cell[] = [];
    const cleared: Cell[] = [];
    for (const cell of row) {
      const ground = becomesRock(cell) && cell !== maze.start && cell !== maze.goals[0] ? SOLID : FLOOR;
      if (ground !== maze.ground[cell]) (ground === SOLID ? solid : cleared).push(cell);
      maze.ground[cell] = ground;
    }
    if (row.length > 0) yield { type: 'terrain', line, cell: row[0], solid, cleared, count: row.length };
  }
}

/** Each cell's value averaged with those of its neighbors. It counts twice, or a checkerboard would survive. */
function average(maze: Maze, values: Float32Array): Float32Array {
  return values.map((own, cell) => {
    const neighbors = maze.neighbors(cell);
    return neighbors.reduce((sum, next) => sum + values[next], 2 * own) / (neighbors.length + 2);
  });
}

export const caves: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => (ROUNDS + 1) * Math.sqrt(cells),
  kind: 'blocks',
  display: { counters: ['cellsDecided'], legend: ['rock', 'scan'] },
};
