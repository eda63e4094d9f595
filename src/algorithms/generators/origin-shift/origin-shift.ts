/*
 * Origin Shift: begin with any perfect maze in which every cell points toward one cell, the origin.
 * Point the origin at a random neighbor and make that neighbor the origin, dropping its own arrow.
 * The maze is perfect after every shift, so it can keep changing while someone is inside it.
 *
 * Bias: it fades as the origin wanders; cells that it never reaches keep the first maze's straight lines.
 * Cost: as many shifts as you like; here a fixed number per cell.
 */
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { GeneratorEntry, Steps } from '../../algorithm.ts';
import { build, carve } from '../carve.ts';

const LINE = { firstMaze: 0, point: 2, dropArrow: 4 };
const SHIFTS_PER_CELL = 12;

function* steps(maze: Maze, random: Random): Steps {
  const cells = maze.cells();
  let origin = random.pick(cells);
  const pointsTo = carveStraightTo(maze, origin);
  yield { type: 'tree', line: LINE.firstMaze, cell: origin, parents: pointsTo.slice(), count: cells.length };

  for (let shift = 0; shift < SHIFTS_PER_CELL * (cells.length - 1); shift++) {
    const next = random.pick(maze.neighbors(origin));
    const dropped = pointsTo[next];
    if (dropped === origin) {
      yield { type: 'wander', line: LINE.point, from: origin, to: next };
    } else {
      yield carve(maze, origin, next, LINE.point);
      yield build(maze, next, dropped, LINE.dropArrow);
    }
    pointsTo[origin] = next;
    pointsTo[next] = NONE;
    origin = next;
  }
}

/** Carves a shortest way from every cell to the origin, and returns where each cell points. */
function carveStraightTo(maze: Maze, origin: Cell): Int32Array {
  const pointsTo = new Int32Array(maze.cellCount).fill(NONE);
  const queue = [origin];
  for (const cell of queue) {
    for (const next of maze.neighbors(cell)) {
      if (next === origin || pointsTo[next] !== NONE) continue;
      pointsTo[next] = cell;
      maze.removeWall(next, cell);
      queue.push(next);
    }
  }
  return pointsTo;
}

export const originShift: GeneratorEntry = {
  steps,
  expectedSteps: (cells) => 1.5 * SHIFTS_PER_CELL * cells,
  display: {
    walker: true,
    arrows: true,
    counters: ['shifts'],
    legend: ['origin', 'towardOrigin', 'wallChanged'],
  },
};
