import type { Point } from '../../maze/grids/grid.ts';
import type { Entry } from '../protocol/log.ts';
import type { GivenMaze } from '../protocol/task.ts';
import type { Inspect } from './endings.ts';

export interface Work {
  readonly lookedAt: Set<number>;
  readonly carved: number[];
}

/** The `maze` that `solve` and `generate` are given. A cell is always the same frozen object. */
export function mazeFor(
  given: GivenMaze,
  isBuilt: boolean,
  work: Work,
  tell: (entry: Entry) => void,
  inspect: Inspect,
): object {
  const cells = given.places.map((place) => place && Object.freeze({ x: place[0], y: place[1] }));
  const numbers = new Map(cells.flatMap((cell, number) => (cell ? [[`${cell.x},${cell.y}`, number]] : [])));
  const ways = given.ways.map((each) => (isBuilt ? [...each] : []));
  const numberOf = (cell: Point): number => {
    const number = numbers.get(`${cell?.x},${cell?.y}`);
    if (number === undefined) throw new RangeError(`${inspect(cell)} is not a cell of the maze`);
    return number;
  };
  const around = (cell: Point, table: GivenMaze['ways']): unknown[] => {
    const here = numberOf(cell);
    work.lookedAt.add(here);
    tell(['look', here]);
    return table[here].map((there) => cells[there]);
  };
  return {
    width: given.width,
    height: given.height,
    start: cells[given.start],
    goals: given.goals.map((goal) => cells[goal]),
    cells: cells.filter(Boolean),
    isGoal: (cell: Point) => given.goals.includes(numberOf(cell)),
    neighbors: (cell: Point) => around(cell, ways),
    adjacent: (cell: Point) => around(cell, given.adjacent),
    estimate: (cell: Point) => given.estimates[numberOf(cell)],
    cost(a: Point, b: Point): number {
      const way = given.ways[numberOf(a)].indexOf(numberOf(b));
      if (way < 0) throw new RangeError(`there is no move from ${inspect(a)} to ${inspect(b)}`);
      return given.costs[numberOf(a)][way];
    },
    carve(a: Point, b: Point): void {
      const [here, there] = [numberOf(a), numberOf(b)];
      if (isBuilt) throw new TypeError('only generate(maze) can carve');
      if (!given.adjacent[here].includes(there))
        throw new RangeError(`there is no wall between ${inspect(a)} and ${inspect(b)}: they do not touch`);
      if (ways[here].includes(there)) return;
      ways[here].push(there);
      ways[there].push(here);
      work.carved.push(here, there);
      tell(['carve', here, there]);
    },
  };
}
