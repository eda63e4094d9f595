import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { suggests } from '../cells/names.ts';
import type { CellGroup } from '../drawing/cell-group.ts';
import type { Picture } from '../drawing/picture.ts';
import { type Frame, isHeapObject, type Observer, type Value, type Variable } from '../memory/values.ts';
import { keyOfPoint, type Listing, listingsIn, MOST_ROUTES } from './listings.ts';
import type { Output } from './output.ts';

/** A function that is called more often than this, from outside itself, is a helper and gives no answer. */
const MOST_CALLS = 8;
/** A variable that is set more often than this is the search's scratch space. */
const MOST_BINDINGS = 3;
const MOST_PARTS = 6;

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
  /** Whether it, or anything else that lists the same, is called a route, and whether a record of the search. */
  readonly isNamedRoute: boolean;
  readonly isNamedSearch: boolean;
  /** The script calls this one the shortest. */
  readonly isNamedBest: boolean;
}

/** What the function that searched gave back at last: that there is no route, that there is one, or a number. */
export type Result = 'nothing' | 'success' | number | undefined;

interface Found extends Pick<Candidate, 'source' | 'name' | 'listings' | 'standing'> {
  readonly label?: string;
}

/** What one function has returned to callers other than itself. */
interface Returns {
  calls: number;
  /** How many times the program had reached a cell when the latest call began. */
  reachesBefore: number;
  hasSearched: boolean;
  /** The step at which the latest call began, and whether any call has read this maze. */
  calledAt: number;
  hasRead: boolean;
  /** Whether any call, even an inner one, has returned a value. If none has, to return nothing says nothing. */
  isValued: boolean;
  readonly found: Found[];
  last?: { readonly step: number; readonly value: Value };
}

/** Gathers whatever a script returns, keeps or prints that could be its route. */
export class Answers implements Observer {
  private readonly returns = new Map<number, Returns>();
  private readonly variables = new Map<Variable, { value: Value; bindings: number }>();

  constructor(
    private readonly picture: Picture,
    private readonly output: Output,
  ) {}

  bound(variable: Variable, value: Value): void {
    const known = this.variables.get(variable);
    this.variables.set(variable, {
      value,
      bindings: (known?.bindings ?? 0) + Number(known?.value !== value),
    });
  }

  called({ scope }: Frame): void {
    const { machine, reaches } = this.picture.drawing;
    const returns = this.returns.get(scope) ?? {
      calls: 0,
      reachesBefore: 0,
      hasSearched: false,
      calledAt: 0,
      hasRead: false,
      isValued: false,
      found: [],
    };
    this.returns.set(scope, returns);
    if (machine.depthOf(scope) === 1)
      Object.assign(returns, { calls: returns.calls + 1, reachesBefore: reaches, calledAt: machine.step });
  }

  returned({ scope }: Frame, value: Value | undefined): void {
    const { machine, reaches } = this.picture.drawing;
    const returns = this.returns.get(scope);
    if (!returns || value === undefined) return;
    returns.isValued ||= !isVoid(value);
    if (machine.depthOf(scope) > 0 || returns.calls > MOST_CALLS) return;
    const hasRead = this.picture.readAt >= returns.calledAt;
    // A later call that leaves this maze alone is about another, which was too small or too soon done with to be found.
    if (returns.hasRead && !hasRead) return;
    returns.hasRead = hasRead;
    // A helper inside a recursion has no part in its answer.
    if (this.picture.positions.route.size > 0) return;
    returns.hasSearched ||= reaches > returns.reachesBefore + 1;
    returns.last = { step: machine.step, value };
    // The caller may go on to change the list, so it is read now.
    returns.found.push(
      ...this.foundIn({ source: 'returned', name: machine.scopes[scope], standing: 'given' }, value),
    );
  }

  get result(): Result {
    const last = this.lastReturn(({ isValued }) => isValued);
    return last === undefined ? undefined : resultOf(last);
  }

  /** Unlike `result`, this holds for a function that never returns a value too. */
  get hasReturnedNothing(): boolean {
    const last = this.lastReturn(() => true);
    return last !== undefined && resultOf(last) === 'nothing';
  }

  /** Whether the script searched several times, so that what it says at last need not be about the first. */
  get hasSearchedAgain(): boolean {
    return this.searches.some(({ calls }) => calls > 1);
  }

  /** In the order of `SOURCES`. `goals` are the cells from which parents and distances are followed back. */
  candidates(goals: readonly Cell[]): Candidate[] {
    const { drawing, marks, positions } = this.picture;
    const ofCells = (source: Source, name: string, cells: readonly Cell[]): Found => ({
      ...{ source, name, standing: source === 'marks' && suggests(name, 'route') ? 'likely' : 'kept' },
      listings: [{ of: 'cells', points: cells.map((cell) => drawing.pointAt(cell)) }],
    });
    const groups = [...drawing.groups.values()];
    const followed = (source: Source, next: (group: CellGroup, cell: Cell) => Cell): Found[] =>
      groups.flatMap((group) =>
        goals.map((goal) =>
          ofCells(
            source,
            group.name,
            this.chain(goal, (cell) => next(group, cell)),
          ),
        ),
      );
    const printed = this.output
      .routes()
      .slice(-MOST_ROUTES)
      .map(
        ({ listing, label, isCommentary }): Found => ({
          ...{ source: 'printed', name: '', label, listings: [listing] },
          standing: isCommentary ? 'kept' : suggests(label, 'route') ? 'given' : 'likely',
        }),
      );
    const variables = [...this.variables]
      .reverse()
      .flatMap(([{ name, scope, isParameter }, { value, bindings }]) => {
        // What a function has returned outranks whatever else it had in hand.
        const isLeftOver = this.returns.get(scope)?.found.some(({ listings }) => listings.length > 0);
        const isNamed = !isLeftOver && (suggests(name, 'route') || suggests(name, 'answer'));
        const standing = !isNamed ? 'kept' : bindings <= MOST_BINDINGS && !isParameter ? 'given' : 'likely';
        return this.foundIn({ source: 'variable', name, standing }, value);
      });
    return withNames(
      [
        ...printed,
        ...[...this.returns.values()].flatMap(({ calls, found }) => (calls > MOST_CALLS ? [] : found)),
        ...variables,
        ...marks.kinds().map(({ name, cells }) => ofCells('marks', name, cells)),
        ...followed('parents', (group, cell) => group.parentOf(cell)),
        ...followed('distances', (group, cell) => this.nearer(group, cell)),
        ofCells(
          'calls',
          '',
          this.chain(positions.furthest, (cell) => positions.calledFrom.get(cell) ?? NONE),
        ),
      ].filter(({ listings }) => listings.length > 0 && listings[0].points.length > 0),
    );
  }

  private lastReturn(isSuch: (returns: Returns) => boolean): Value | undefined {
    const lasts = this.searches.filter(isSuch).flatMap(({ last }) => last ?? []);
    return lasts.sort((a, b) => a.step - b.step).at(-1)?.value;
  }

  private get searches(): Returns[] {
    return [...this.returns.values()].filter(({ hasSearched, calls }) => hasSearched && calls <= MOST_CALLS);
  }

  /** A value may be a route, or hold one among its parts, as (route, cost) and { path, visited } do. */
  private foundIn(where: Omit<Found, 'listings'>, value: Value): Found[] {
    const { axes, machine } = this.picture.drawing;
    const listings = listingsIn(value, axes);
    if (listings.length > 0) return [{ ...where, listings }];
    if (
      !isHeapObject(value) ||
      value.size > MOST_PARTS ||
      (machine.holders.has(value.family) && where.source === 'variable')
    )
      return [];
    return [...value.items.map((item) => ['', item] as const), ...value.entries].map(([key, part]) => ({
      ...where,
      label: typeof key === 'string' ? key : '',
      listings: listingsIn(part, axes),
    }));
  }

  private chain(from: Cell, next: (cell: Cell) => Cell): Cell[] {
    const cells = new Set<Cell>();
    for (let cell = from; cell !== NONE && !cells.has(cell); cell = next(cell)) cells.add(cell);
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

const isVoid = (value: Value): boolean =>
  value === null || (isHeapObject(value) && value.type === 'undefined');

function resultOf(value: Value): Result {
  if (typeof value === 'number') return value < 0 ? 'nothing' : value;
  if (value === true) return 'success';
  if (!isHeapObject(value)) return value ? undefined : 'nothing';
  if (value.kind === 'other') return /^(undefined|inf|Infinity)$/.test(value.type) ? 'nothing' : undefined;
  return value.size === 0 ||
    (value.type === 'tuple' && resultOf(value.items[0]) === 'nothing' && value.id >= 0)
    ? 'nothing'
    : undefined;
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
    const names = same.flatMap((each) => [each.source === 'returned' ? '' : each.name, each.label ?? '']);
    const isCopied =
      standing === 'likely' && source === 'printed' && same.some((each) => each.source !== 'printed');
    return {
      ...{ source, name, listings, standing: isCopied ? 'given' : standing },
      isNamedRoute: names.some((each) => suggests(each, 'route') && !suggests(each, 'search')),
      isNamedBest: suggests(`${source === 'variable' ? name : ''} ${found.label ?? ''}`, 'best'),
      isNamedSearch: names.some((each) => suggests(each, 'search')),
    };
  });
}
