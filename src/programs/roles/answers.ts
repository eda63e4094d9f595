import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { suggests } from '../cells/names.ts';
import type { CellGroup } from '../drawing/cell-group.ts';
import type { Picture } from '../drawing/picture.ts';
import { isHeapObject, type Observer, type Value, type Variable } from '../memory/values.ts';
import { keyOfPoint, type Listing, MOST_ROUTES, partsOf } from './listings.ts';
import type { Output } from './output.ts';
import type { Returns } from './returns.ts';

/** A variable that is set more often than this is the search's scratch space. */
const MOST_BINDINGS = 3;

/** Where a script's route was found. The first three are ways of giving an answer, the plainest first. */
export const SOURCES = ['printed', 'returned', 'variable', 'marks', 'parents', 'distances', 'calls'] as const;
export type Source = (typeof SOURCES)[number];

/** What may be a script's answer: one route, or several. */
export interface Candidate {
  readonly source: Source;
  readonly name: string;
  readonly listings: readonly Listing[];
  /**
   * `given`: the script put it forward, so a fault in it is the script's.
   * `likely`: the same, if it runs from the start to the goal.
   * `kept`: it counts only if it is a legal route, and nothing was given.
   */
  readonly standing: 'given' | 'likely' | 'kept';
  /**
   * True if this list, or any other with the same cells, is named like a route; `isNamedSearch` if like a
   * record of the search.
   */
  readonly isNamedRoute: boolean;
  readonly isNamedSearch: boolean;
  /** The script calls this route the shortest. */
  readonly isNamedBest: boolean;
}

interface Found extends Pick<Candidate, 'source' | 'name' | 'listings' | 'standing'> {
  readonly label: string;
}

/** Gathers whatever a script returns, keeps or prints that could be its route. */
export class Answers implements Observer {
  private readonly variables = new Map<Variable, { value: Value; bindings: number }>();

  constructor(
    private readonly picture: Picture,
    private readonly output: Output,
    private readonly returns: Returns,
  ) {}

  bound(variable: Variable, value: Value): void {
    const known = this.variables.get(variable);
    this.variables.set(variable, {
      value,
      bindings: (known?.bindings ?? 0) + Number(known?.value !== value),
    });
  }

  /**
   * Lists the candidates in the order of `SOURCES`. `ends` are the cells from which parents and distances are
   * followed back.
   */
  candidates(ends: readonly Cell[]): Candidate[] {
    const { scopes } = this.picture.drawing.machine;
    const returned = this.returns.routes;
    return withNames([
      ...this.printedRoutes(),
      ...[...returned].flatMap(([scope, parts]) =>
        parts.map((part): Found => ({ ...part, source: 'returned', name: scopes[scope], standing: 'given' })),
      ),
      ...this.routesInVariables(new Set(returned.keys())),
      ...this.impliedRoutes(ends),
    ]);
  }

  private printedRoutes(): Found[] {
    return this.output
      .routes()
      .slice(-MOST_ROUTES)
      .map(({ listing, label, isCommentary }) => ({
        ...{ source: 'printed', name: '', label, listings: [listing] },
        standing: isCommentary ? 'kept' : suggests(label, 'route') ? 'given' : 'likely',
      }));
  }

  /** What a function in `answered` has returned outranks whatever else it had in hand. */
  private routesInVariables(answered: ReadonlySet<number>): Found[] {
    const { axes, machine } = this.picture.drawing;
    return [...this.variables].reverse().flatMap(([{ name, scope, isParameter }, { value, bindings }]) => {
      // The fields of a solver are variables in their own right.
      if (isHeapObject(value) && machine.holders.has(value.family)) return [];
      const isNamed = !answered.has(scope) && (suggests(name, 'route') || suggests(name, 'answer'));
      const standing = !isNamed ? 'kept' : bindings <= MOST_BINDINGS && !isParameter ? 'given' : 'likely';
      return partsOf(value, axes).map((part): Found => ({ ...part, source: 'variable', name, standing }));
    });
  }

  /** The routes that the script's marks, parents, distances and calls make, though it never lists them. */
  private impliedRoutes(ends: readonly Cell[]): Found[] {
    const { drawing, marks, positions } = this.picture;
    const found = (source: Source, name: string, cells: readonly Cell[]): Found => ({
      ...{
        source,
        name,
        label: '',
        standing: source === 'marks' && suggests(name, 'route') ? 'likely' : 'kept',
      },
      listings: [{ of: 'cells', points: cells.map((cell) => drawing.maze.grid.coordinates(cell)) }],
    });
    const followed = (source: Source, next: (group: CellGroup, cell: Cell) => Cell): Found[] =>
      [...drawing.groups.values()].flatMap((group) =>
        ends.map((end) => found(source, group.name, chainFrom(end, next.bind(undefined, group)))),
      );
    const calls = chainFrom(positions.furthest, (cell) => positions.calledFrom.get(cell) ?? NONE);
    return [
      ...marks.kinds().map(({ name, cells }) => found('marks', name, cells)),
      ...followed('parents', (group, cell) => group.parentOf(cell)),
      ...[...this.variables].map(([{ name }, { value }]) => found('parents', name, this.ancestorsOf(value))),
      ...followed('distances', (group, cell) => this.nearer(group, cell)),
      found('calls', '', calls),
    ].filter(({ listings }) => listings[0].points.length > 0);
  }

  /** The cells of a node and of its parents, where each node has one field that leads to a neighbor. */
  private ancestorsOf(value: Value): Cell[] {
    const { drawing } = this.picture;
    const cells = new Set<Cell>();
    for (let node = value; isHeapObject(node) && node.entries.size > 1; ) {
      const cell = drawing.cellOf(node);
      if (cell === NONE || cells.has(cell)) break;
      cells.add(cell);
      const links = [...node.entries.values()].filter(
        (field) =>
          isHeapObject(field) && field.entries.size > 1 && drawing.touches(cell, drawing.cellOf(field)),
      );
      node = links.length === 1 ? links[0] : null;
    }
    return cells.size > 1 ? [...cells] : [];
  }

  /** The neighbor whose number is one move less. */
  private nearer(group: CellGroup, cell: Cell): Cell {
    const { maze } = this.picture.drawing;
    const number = group.numberOf(cell);
    const isNearer = (other: Cell): boolean =>
      [1, maze.costOf(cell)].includes(number - group.numberOf(other));
    return maze.passages(cell).find(isNearer) ?? NONE;
  }
}

function chainFrom(first: Cell, next: (cell: Cell) => Cell): Cell[] {
  const cells = new Set<Cell>();
  for (let cell = first; cell !== NONE && !cells.has(cell); cell = next(cell)) cells.add(cell);
  return cells.size > 1 ? [...cells] : [];
}

/** A list that is kept as `visited`, returned and then printed is one list, so all that hold the same share their names. */
function withNames(all: readonly Found[]): Candidate[] {
  const keys = all.map(({ listings: [{ of, points }] }) => `${of} ${points.map(keyOfPoint).join(' ')}`);
  const sameAs = new Map<string, Found[]>();
  for (const [at, found] of all.entries())
    if (SOURCES.indexOf(found.source) <= SOURCES.indexOf('variable'))
      sameAs.set(keys[at], [...(sameAs.get(keys[at]) ?? []), found]);
  return all.map((found, at) => {
    const { source, name, listings, standing } = found;
    const same = source === 'marks' ? [found] : (sameAs.get(keys[at]) ?? []);
    // A function is named for what it does, which is to search.
    const names = same.flatMap((each) => [each.source === 'returned' ? '' : each.name, each.label]);
    const isCopied =
      standing === 'likely' && source === 'printed' && same.some((each) => each.source !== 'printed');
    return {
      ...{ source, name, listings, standing: isCopied ? 'given' : standing },
      isNamedRoute: names.some((each) => suggests(each, 'route') && !suggests(each, 'search')),
      isNamedBest: suggests(`${source === 'variable' ? name : ''} ${found.label}`, 'best'),
      isNamedSearch: names.some((each) => suggests(each, 'search')),
    };
  });
}
