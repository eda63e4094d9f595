import { Problem } from '../../algorithms/common/problem.ts';
import { rulesOf } from '../../algorithms/solving.ts';
import { Containers } from '../../containers/containers.ts';
import { Heap } from '../../containers/heap.ts';
import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { type Finding, finding, type Judgment } from './findings.ts';

/** Sums of √2 differ in their last bits by the order of adding. */
const TOLERANCE = 1e-6;

/** Where a route must go, which moves it may make, and what they cost. */
export interface Course {
  readonly start: Cell;
  readonly goals: readonly Cell[];
  ways(cell: Cell): Cell[];
  cost(from: Cell, to: Cell): number;
}

/** The course of a maze that a function is given, which is that of the built-in solvers. */
function courseOf(maze: Maze): Course {
  const problem = new Problem(maze, rulesOf(maze));
  return {
    start: maze.start,
    goals: maze.goals,
    ways: (cell) => problem.ways(cell),
    cost: (from, to) => problem.moveCost(from, to),
  };
}

/** Checks routes through one maze against our own search. */
export class Referee {
  private cheapest: readonly Cell[] | undefined;

  constructor(
    readonly maze: Maze,
    readonly course = courseOf(maze),
  ) {}

  /** A cheapest route; empty if there is none. */
  get best(): readonly Cell[] {
    this.cheapest ??= this.search();
    return this.cheapest;
  }

  get bestMoves(): number {
    return this.best.length - 1;
  }

  /** What is true of the maze, whatever the program answers. */
  get fact(): Finding {
    return this.best.length > 0 ? finding('routeExists', this.bestMoves) : finding('noRouteExists');
  }

  cellAt({ x, y }: Point): Cell {
    const cell = this.maze.grid.cellAt(x, y);
    return this.maze.has(cell) ? cell : NONE;
  }

  allows(from: Cell, to: Cell): boolean {
    return from !== NONE && this.maze.isFloor(from) && this.course.ways(from).includes(to);
  }

  costOf(route: readonly Cell[]): number {
    return route.reduce((sum, cell, i) => (i === 0 ? 0 : sum + this.course.cost(route[i - 1], cell)), 0);
  }

  /** Judges a route by its first fault; returns undefined if it is legal. */
  faultOf(points: readonly Point[]): Judgment | undefined {
    const { maze, course } = this;
    const cells = points.map((point) => this.cellAt(point));
    if (cells[0] !== course.start)
      return {
        grade: 'wrong',
        findings: [finding('wrongStart', points[0], maze.grid.coordinates(course.start))],
      };
    const bad = cells.findIndex((cell, i) => i > 0 && !this.allows(cells[i - 1], cell));
    if (bad > 0) {
      const [from, to] = [cells[bad - 1], cells[bad]];
      const key =
        to === NONE
          ? 'leavesMaze'
          : maze.grid.sideToward(from, to) === NONE && maze.isFloor(to)
            ? 'jumps'
            : 'throughWall';
      const move = [points[bad - 1], points[bad]] as const;
      return {
        grade: 'wrong',
        findings: [finding(key, ...move)],
        route: cells.slice(0, to === NONE ? bad : bad + 1),
        move,
      };
    }
    return course.goals.includes(cells[cells.length - 1])
      ? undefined
      : { grade: 'wrong', findings: [finding('stopsShort', points[points.length - 1])], route: cells };
  }

  judge(points: readonly Point[]): Judgment {
    const fault = this.faultOf(points);
    if (fault) return { ...fault, findings: [...fault.findings, this.fact] };
    const route = points.map((point) => this.cellAt(point));
    const moves = route.length - 1;
    const [cost, best] = [route, this.best].map((cells) => this.costOf(cells));
    const hasCosts = cost !== moves || best !== this.bestMoves;
    return cost <= best + TOLERANCE
      ? { grade: 'right', findings: [finding('shortest', moves, hasCosts ? cost : undefined)], route }
      : {
          better: this.best,
          grade: 'legal',
          findings: [hasCosts ? finding('dearer', moves, cost, best) : finding('longer', moves, best)],
          route,
        };
  }

  /** Dijkstra's algorithm. The built-in one cannot be used, since a script's moves need not be a maze's. */
  private search(): Cell[] {
    const { start, goals, ways, cost } = this.course;
    const frontier = new Containers(this.maze).one('frontier', Heap);
    const costs = new Float64Array(this.maze.cellCount).fill(Number.POSITIVE_INFINITY);
    const parents = new Int32Array(this.maze.cellCount).fill(NONE);
    costs[start] = 0;
    for (frontier.add(start, 0); frontier.size > 0; ) {
      const cell = frontier.take();
      if (goals.includes(cell)) {
        const route = [cell];
        while (route[route.length - 1] !== start) route.push(parents[route[route.length - 1]]);
        return route.reverse();
      }
      for (const next of ways(cell)) {
        const total = costs[cell] + cost(cell, next);
        if (total >= costs[next] - TOLERANCE) continue;
        [costs[next], parents[next]] = [total, cell];
        frontier.add(next, total);
      }
    }
    return [];
  }
}
