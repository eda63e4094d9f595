/*
 * Caves: scatter rock at random, then let every cell side with the majority around it, a few times over.
 * This cellular automaton turns noise into smooth caverns. A tunnel then joins the start to the goal.
 *
 * Bias: it is open terrain rather than a maze, with many routes and some sealed pockets.
 * Cost: a few sweeps of the grid; a step is one row of one sweep.
 */
import { CellSet } from '../../../containers/cell-set.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import { FLOOR, type Maze, SOLID } from '../../../maze/maze.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { rangeDial } from '../../common/dials.ts';
import type { MazeEvent } from '../../common/events.ts';
import { range } from '../../common/options.ts';
import { rowCells } from '../rows.ts';
import { rockBetweenEnds } from './tunnel.ts';

export const LINE = linesNamed('scatter', 'loop', 'smooth', 'dig');
export const KEEPS = { rock: CellSet };
export const DIALS = {
  fill: rangeDial(
    'Rock',
    range(0.475, 0.3, 0.65),
    0.005,
    'The share of cells that are rock before smoothing.',
  ),
};
export const ROUNDS = 3;

export default function* caves({ maze, choose, dials, rock }: Building<typeof KEEPS, typeof DIALS>): Steps {
  yield* sweep(maze, rock, LINE.scatter, () => choose.chance(dials.fill));

  for (let round = 0; round < ROUNDS; round++) {
    // Averaging twice counts everything within two moves, and nearer cells for more.
    const isRock = Float32Array.from(maze.ground, (ground) => Number(ground === SOLID));
    const rockAround = average(maze, average(maze, isRock));
    yield* sweep(maze, rock, LINE.smooth, (cell) => rockAround[cell] > 0.5);
  }

  for (const cell of rockBetweenEnds(maze)) yield reshape(maze, rock, LINE.dig, [cell], () => false);
}

/** Decides every cell anew, a row at a time. The ends stay clear. */
function* sweep(maze: Maze, rock: CellSet, line: number, becomesRock: (cell: Cell) => boolean): Steps {
  const isRock = (cell: Cell): boolean => becomesRock(cell) && cell !== maze.start && cell !== maze.goals[0];
  for (let y = 0; y < maze.grid.rowCount; y++) {
    const row = rowCells(maze.grid, y).filter((cell) => maze.has(cell));
    if (row.length > 0) yield reshape(maze, rock, line, row, isRock);
  }
}

function reshape(
  maze: Maze,
  rock: CellSet,
  line: number,
  cells: Cell[],
  isRock: (cell: Cell) => boolean,
): MazeEvent {
  const solid: Cell[] = [];
  const cleared: Cell[] = [];
  for (const cell of cells)
    if (isRock(cell) !== rock.has(cell)) (rock.has(cell) ? cleared : solid).push(cell);
  for (const cell of solid) {
    rock.add(cell);
    maze.ground[cell] = SOLID;
  }
  for (const cell of cleared) {
    rock.delete(cell);
    maze.ground[cell] = FLOOR;
  }
  return { type: 'terrain', line, cell: cells[0], solid, cleared, count: cells.length };
}

/**
 * Averages each cell's value with its neighbors'. The cell's own value counts twice, or a checkerboard would
 * survive.
 */
function average(maze: Maze, values: Float32Array): Float32Array {
  return values.map((own, cell) => {
    const neighbors = maze.neighbors(cell);
    return neighbors.reduce((sum, next) => sum + values[next], 2 * own) / (neighbors.length + 2);
  });
}
