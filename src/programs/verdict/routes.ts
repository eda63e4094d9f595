import { Problem } from '../../algorithms/common/problem.ts';
import { cheapestRoute, rulesOf } from '../../algorithms/solving.ts';
import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { finding, type Judgment } from './findings.ts';

export const pointOf = ({ grid }: Maze, cell: Cell): Point => ({ x: grid.column(cell), y: grid.row(cell) });

/** Checks routes through one maze against our own search. */
export class Referee {
  /** Empty if there is no route. */
  readonly best: readonly Cell[];
  private readonly problem: Problem;

  /** With `cutsCorners`, as scripts usually have it, a diagonal move needs only a free cell to land on and counts as one. */
  constructor(
    readonly maze: Maze,
    private readonly cutsCorners = false,
  ) {
    this.problem = new Problem(maze, rulesOf(maze));
    this.best = cutsCorners ? this.fewestMoves() : cheapestRoute(maze).run().path;
  }

  get bestMoves(): number {
    return this.best.length - 1;
  }

  ways(cell: Cell): Cell[] {
    if (!this.cutsCorners) return this.problem.ways(cell);
    const { x, y } = pointOf(this.maze, cell);
    const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => this.maze.grid.cellAt(x + dx, y + dy)));
    return around.filter((next) => next !== NONE && next !== cell && this.maze.isFloor(next));
  }

  costOf(route: readonly Cell[]): number {
    return this.cutsCorners ? route.length - 1 : this.problem.routeCost(route);
  }

  /** `stepOf` tells when the program first came to a cell. */
  judge(points: readonly Point[], stepOf: (cell: Cell) => number | undefined): Judgment {
    const { maze } = this;
    const cells = points
      .map(({ x, y }) => maze.grid.cellAt(x, y))
      .map((cell) => (maze.has(cell) ? cell : NONE));
    const exists = this.best.length > 0 ? finding('routeExists', this.bestMoves) : finding('noRouteExists');
    if (cells[0] !== maze.start)
      return { grade: 'wrong', findings: [finding('wrongStart', points[0], pointOf(maze, maze.start))] };
    const bad = cells.findIndex((cell, i) => i > 0 && !this.ways(cells[i - 1]).includes(cell));
    if (bad > 0) {
      const [from, to] = [cells[bad - 1], cells[bad]];
      const key =
        to === NONE
          ? 'leavesMaze'
          : maze.grid.sideToward(from, to) === NONE && maze.isFloor(to)
            ? 'jumps'
            : 'throughWall';
      const route = cells.slice(0, to === NONE ? bad : bad + 1);
      return {
        grade: 'wrong',
        findings: [finding(key, points[bad - 1], points[bad]), exists],
        step: stepOf(to) ?? stepOf(from),
        route,
      };
    }
    if (!maze.goals.includes(cells[cells.length - 1]))
      return {
        grade: 'wrong',
        findings: [finding('stopsShort', points[points.length - 1]), exists],
        route: cells,
      };

    const moves = cells.length - 1;
    const [cost, best] = [cells, this.best].map((route) => this.costOf(route));
    const hasCosts = cost !== moves || best !== this.bestMoves;
    if (cost <= best + 1e-6)
      return {
        grade: 'right',
        findings: [finding('shortest', moves, hasCosts ? cost : undefined)],
        route: cells,
      };
    return {
      grade: 'legal',
      findings: [hasCosts ? finding('dearer', moves, cost, best) : finding('longer', moves, best)],
      route: cells,
    };
  }

  private fewestMoves(): Cell[] {
    const parents = new Map([[this.maze.start, NONE]]);
    for (const cell of parents.keys())
      for (const next of this.ways(cell)) if (!parents.has(next)) parents.set(next, cell);
    const route: Cell[] = [];
    for (
      let at = [...parents.keys()].find((cell) => this.maze.goals.includes(cell)) ?? NONE;
      at !== NONE;
      at = parents.get(at) ?? NONE
    )
      route.push(at);
    return route.reverse();
  }
}
