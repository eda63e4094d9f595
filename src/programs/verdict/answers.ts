import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import { plainPair } from '../cells/pairs.ts';
import type { Picture } from '../drawing/picture.ts';
import {
  type Frame,
  isHeapObject,
  isList,
  type Observer,
  type Value,
  type Variable,
} from '../memory/values.ts';
import type { Source } from './findings.ts';
import { pointOf } from './routes.ts';

const ROUTE_NAME = /path|route|solution|way$|^ans|result|moves|directions/i;
const SEARCH_NAME =
  /visit|seen|explor|closed|been|tried|known|queue|frontier|open|order|wall|neighbo|^dir|delta|offset/i;
const MOST_ROUTES = 500;
const HEADINGS: Readonly<Record<string, Point>> = Object.fromEntries(
  (
    [
      ['u n up north', 0, -1],
      ['d s down south', 0, 1],
      ['l w left west', -1, 0],
      ['r e right east', 1, 0],
    ] as const
  ).flatMap(([names, x, y]) => names.split(' ').map((name) => [name, { x, y }])),
);

/** What may be a script's answer: one route, or several. */
export interface Candidate {
  readonly source: Source;
  readonly name: string;
  /** The script put it forward, so a fault in it is the script's. Any other counts only if it is a legal route. */
  readonly isClaimed: boolean;
  readonly routes: readonly (readonly Point[])[];
}

/** Gathers whatever a script returns, keeps or prints that could be its route. */
export class Answers implements Observer {
  private readonly returns = new Map<number, Value>();
  private readonly values = new Map<Variable, Value>();
  /** The calls under way when the walk came to a goal, if it went no further. */
  private arrival: Cell[] | undefined;
  private seenSteps = 0;
  private output = '';

  constructor(
    private readonly picture: Picture,
    private readonly likelyGoals: () => readonly Cell[],
  ) {}

  bound(variable: Variable, value: Value): void {
    this.values.set(variable, value);
  }

  /** Call at the end of a step. */
  settle(): void {
    const { route, steps } = this.picture.positions;
    if (steps === this.seenSteps) return;
    this.seenSteps = steps;
    // A search that goes on past the goal has some other answer.
    this.arrival = route.size > 1 && this.likelyGoals().includes(route.top) ? route.toArray() : undefined;
  }

  returned({ scope }: Frame, value: Value | undefined): void {
    if (value !== undefined && this.picture.drawing.machine.depthOf(scope) === 0)
      this.returns.set(scope, value);
  }

  printed(text: string): void {
    this.output += text;
  }

  /** The likeliest first. `isOnlyMaze` lets what is printed count as a claim. */
  candidates(start: Point, isOnlyMaze: boolean): Candidate[] {
    const { drawing, marks } = this.picture;
    const { machine, maze } = drawing;
    const searches = new Set(
      [...this.values].flatMap(([{ name }, value]) => (SEARCH_NAME.test(name) ? [value] : [])),
    );
    const ofValue = (source: Source, name: string, value: Value, isClaimed: boolean): Candidate[] => {
      const routes = this.routesIn(value, start);
      if (routes.length > 0 && !(isHeapObject(value) && value.type === 'tuple' && routes.length > 1))
        return [{ source, name, routes, isClaimed: isClaimed && !searches.has(value) }];
      // Such as (route, cost) or { path, visited }.
      const parts =
        isHeapObject(value) && value.size <= 4 && source === 'returned'
          ? [...value.items, ...value.entries]
          : [];
      return parts.flatMap((part) =>
        Array.isArray(part)
          ? ofValue('variable', String(part[0]), part[1], !SEARCH_NAME.test(String(part[0])))
          : ofValue('variable', name, part, true),
      );
    };
    const ofCells = (source: Source, name: string, cells: readonly Cell[]): Candidate => ({
      ...{ source, name, isClaimed: false },
      routes: [cells.map((cell) => pointOf(maze, cell))],
    });
    const variables = [...this.values].filter(([{ isParameter }]) => !isParameter).reverse();
    const trees = [...drawing.groups.values()].flatMap((group) => {
      const chain = this.likelyGoals().slice(0, 1);
      while (
        chain.length > 0 &&
        chain.length <= maze.cellCount &&
        group.parentOf(chain[chain.length - 1]) !== NONE
      )
        chain.push(group.parentOf(chain[chain.length - 1]));
      return chain.length > 1 ? [ofCells('parents', group.name, chain)] : [];
    });
    return [
      ...[...this.returns]
        .reverse()
        .flatMap(([scope, value]) =>
          ofValue(
            'returned',
            machine.scopes[scope],
            value,
            !SEARCH_NAME.test(machine.scopes[scope].replace(/explor/i, '')),
          ),
        ),
      ...variables.flatMap(([{ name }, value]) => ofValue('variable', name, value, ROUTE_NAME.test(name))),
      ...this.printedRoutes(start, isOnlyMaze),
      ...marks.kinds().map(({ name, cells }) => ofCells('marks', name, cells)),
      ...[...this.values].flatMap(([{ name, isParameter }, value]) =>
        isParameter ? ofValue('variable', name, value, false) : [],
      ),
      ...trees,
      ofCells('calls', '', this.arrival ?? []),
    ];
  }

  private routesIn(value: Value, start: Point): Point[][] {
    const single = this.routeOf(value, start);
    if (single) return [single];
    if (!isList(value) || value.size === 0) return [];
    const routes = value.items.slice(0, MOST_ROUTES).map((item) => this.routeOf(item, start));
    return routes.every((route) => route !== undefined) ? routes : [];
  }

  private routeOf(value: Value, start: Point): Point[] | undefined {
    if (typeof value === 'string')
      return walk(start, /[\s,>]/.test(value) ? value.split(/[\s,>-]+/).filter(Boolean) : [...value]);
    if (!isHeapObject(value) || value.size < 2 || value.kind === 'object' || value.kind === 'dict')
      return undefined;
    const items = value.kind === 'set' ? [...value.entries.keys()] : value.items;
    if (items.every((item) => typeof item === 'string' && !plainPair(item)))
      return walk(start, items as string[]);
    // A list of paths is no route through their ends.
    if (
      items.some(
        (item) => isList(item) && !plainPair(item) && plainPair(item.items[0]) && item.type !== 'tuple',
      )
    )
      return undefined;
    const points = items.map((item) => this.picture.drawing.axes.pointOf(item));
    return points.every((point) => point !== undefined) ? points : undefined;
  }

  private printedRoutes(start: Point, isClaimed: boolean): Candidate[] {
    const { axes } = this.picture.drawing;
    const lines = this.output.split('\n').slice(-MOST_ROUTES);
    const pointsIn = (line: string): Point[] =>
      [...line.matchAll(/(-?\d+), ?(-?\d+)/g)].map(([, first, second]) =>
        axes.place({ form: 'pair', first: Number(first), second: Number(second) }),
      );
    const routes = lines.flatMap((line) => {
      const points = pointsIn(line);
      const route =
        points.length > 2
          ? points
          : walk(start, [...(/\b([UDLR]{3,}|[NSEW]{3,})\s*$/.exec(line)?.[1] ?? '')]);
      return route && !SEARCH_NAME.test(line) ? [route] : [];
    });
    const oneToALine = lines
      .map(pointsIn)
      .filter(({ length }) => length === 1)
      .flat();
    return [
      { source: 'printed', name: '', isClaimed, routes },
      { source: 'printed', name: '', isClaimed: false, routes: [oneToALine] },
    ];
  }
}

/** Undefined unless there are several words, and all of them are directions. */
function walk(start: Point, words: readonly string[]): Point[] | undefined {
  const moves = words.map((word) =>
    Object.hasOwn(HEADINGS, word.toLowerCase()) ? HEADINGS[word.toLowerCase()] : undefined,
  );
  if (moves.length < 2 || !moves.every((move) => move !== undefined)) return undefined;
  const points = [start];
  for (const { x, y } of moves)
    points.push({ x: points[points.length - 1].x + x, y: points[points.length - 1].y + y });
  return points;
}
