import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Evidence } from '../cells/corrections.ts';
import { countSymbols } from '../cells/grids.ts';
import { suggests } from '../cells/names.ts';
import { isCollection } from '../cells/pairs.ts';
import type { Reading } from '../cells/read-maze.ts';
import type { Picture } from '../drawing/picture.ts';
import type { Observer, Value, Variable } from '../memory/values.ts';
import type { Target } from './goal-tests.ts';
import { isAt, keyOfPoint } from './listings.ts';

/** A variable that has held more cells than this moves about, whatever its name. */
const MOST_HELD = 4;
/** A symbol that more cells have is a kind of ground. */
const MOST_MARKED = 6;
const MOST_LONE_SYMBOLS = 3;
const isUsualStart = (symbol: string): boolean => /^s$/i.test(symbol) || suggests(symbol, 'start');
const isUsualGoal = (symbol: string): boolean => /^[efg]$/i.test(symbol) || suggests(symbol, 'goal');

/** A reading of where a search begins, or of where it should end. */
export interface End {
  readonly evidence: Evidence;
  /** The cells for each search that the script makes. An entry has several cells where any of them will do. */
  readonly places: readonly (readonly Point[])[];
  /** Cells that are the start instead, if the script gives a legal route from one of them. */
  readonly orBeside?: readonly Point[];
}

/** A script's open readings of its start and of its goal, the likeliest first. */
export interface OpenEnds {
  readonly starts: readonly End[];
  readonly goals: readonly End[];
  /** The cells that the script tests for or that have a rare symbol, such as keys. */
  readonly stops: readonly Point[];
}

/** Tells where a script's route should begin and end: from what it does, what it names and what its maze marks. */
export class Ends implements Observer {
  private readonly named = { start: new Map<Variable, Point[][]>(), goal: new Map<Variable, Point[][]>() };

  constructor(
    private readonly reading: Reading,
    private readonly picture: Picture,
  ) {}

  bound(variable: Variable, value: Value): void {
    for (const meaning of ['start', 'goal'] as const) {
      const places = this.named[meaning].get(variable) ?? [];
      if (places.length > MOST_HELD || !suggests(variable.name, meaning) || suggests(variable.name, 'route'))
        continue;
      const items = isCollection(value)
        ? meaning === 'goal' && value.size <= MOST_MARKED
          ? [...value.items, ...value.entries.keys()]
          : []
        : [value];
      const points = items.flatMap((item) => this.picture.drawing.axes.pointOf(item) ?? []);
      if (points.length > 0) this.named[meaning].set(variable, distinct([...places, points]));
    }
  }

  /** The cell that the search sets out from, if it shows one. In a maze that the script carves, that would be the carving's. */
  get setsOut(): Cell {
    const { drawing, positions } = this.picture;
    const [reached] = drawing.reached.keys();
    const stood = positions.visits.find(({ isSure }) => isSure)?.cell;
    const moved = [...positions.all.values()].find(
      ({ hasStrayed, moves }) => !hasStrayed && moves > 0,
    )?.first;
    // The first cell in a list may be the goal, and the first call of a recursion may be beside the start.
    const first = stood === undefined || drawing.touches(reached, stood) ? reached : stood;
    const cell = first ?? moved ?? NONE;
    return this.reading.carvedUntil === undefined && cell !== NONE && drawing.maze.isFloor(cell)
      ? cell
      : NONE;
  }

  open(targets: readonly Target[]): OpenEnds {
    const { maze } = this.reading;
    const { drawing, positions, collections } = this.picture;
    const isFloor = (points: readonly Point[]): boolean => points.every((point) => this.isFloor(point));
    const marked = (isSuch: (symbol: string) => boolean): Point[][] =>
      this.rareSymbols()
        .filter(isSuch)
        .map((symbol) => this.cellsOf(symbol));
    const namedGoals = this.placesNamed('goal').filter((points) =>
      points.every(({ x, y }) => maze.grid.cellAt(x, y) !== NONE),
    );
    const markedGoals = marked(isUsualGoal);
    const declared = [
      end('named', this.placesNamed('start').filter(isFloor)),
      end(
        'marked',
        marked(isUsualStart)
          .flat()
          .map((point) => [point]),
      ),
    ];

    const { setsOut } = this;
    const starts = declared.flatMap(({ places }) => places);
    // A symbol of its own right beside the first cell, which the script does not look for, is where it came from.
    const [[door] = []] = marked(
      (symbol) => !targets.some(({ what }) => what === symbol) && !isUsualGoal(symbol),
    ).filter(
      (points) =>
        points.length === 1 && setsOut !== NONE && maze.passages(setsOut).includes(drawing.cellAt(points[0])),
    );
    const isFromDoor = door && starts.length === 0 && !collections.hasLoneStart && !positions.hasWalked;
    const origin = setsOut === NONE ? [] : [[isFromDoor ? door : drawing.maze.grid.coordinates(setsOut)]];
    const isBackward =
      (starts.length > 0 || drawing.reached.size > 2) && overlaps(origin, [...namedGoals, ...markedGoals]);
    // A script that we cannot follow may never keep its start, so that the first cell that it reaches is a neighbor.
    const isFollowed =
      setsOut === NONE || collections.hasLoneStart || positions.visits.some(({ isSure }) => isSure);
    const orBeside = isFollowed
      ? []
      : maze.passages(setsOut).map((cell) => drawing.maze.grid.coordinates(cell));
    const isExplained = isBackward || overlaps([orBeside], starts);
    const openStarts = readings([{ ...end('setsOut', isExplained ? [] : origin), orBeside }, ...declared]);

    const isNoStart = (points: readonly Point[]): boolean =>
      !overlaps(
        [points],
        openStarts.flatMap(({ places }) => places),
      );
    const tested = distinct(
      targets.flatMap(({ what }) =>
        typeof what === 'string' ? marked((symbol) => symbol === what) : [[what]],
      ),
    ).filter(isNoStart);
    const goals = readings([
      end('tested', tested),
      end('named', namedGoals),
      end('marked', markedGoals.filter(isNoStart)),
    ]);
    const lone = marked((symbol) => this.cellsOf(symbol).length === 1).filter(isNoStart);
    const isLoneTelling =
      goals.length === 0 && lone.length < MOST_LONE_SYMBOLS && !this.reading.hasManyNumbers;
    return {
      starts: openStarts,
      goals: isLoneTelling ? readings([end('marked', lone)]) : goals,
      stops: [...tested, ...marked(() => true)].flat(),
    };
  }

  private placesNamed(meaning: 'start' | 'goal'): Point[][] {
    return distinct([...this.named[meaning].values()].filter(({ length }) => length <= MOST_HELD).flat());
  }

  /** The symbols of floor that so few cells have that they may mark an end. */
  private rareSymbols(): string[] {
    const [, ...others] = countSymbols(this.reading.use.symbols).filter(([symbol]) =>
      this.isFloor(this.cellsOf(symbol, 1)[0]),
    );
    const most = this.reading.hasManyNumbers ? 0 : MOST_MARKED;
    return others.flatMap(([symbol, count]) => (count <= most ? [symbol] : []));
  }

  private cellsOf(symbol: string, most = MOST_MARKED): Point[] {
    const { cells } = this.reading.use.symbols;
    const found: Point[] = [];
    for (
      let cell = cells.indexOf(symbol);
      cell >= 0 && found.length < most;
      cell = cells.indexOf(symbol, cell + 1)
    )
      found.push(this.picture.drawing.maze.grid.coordinates(cell));
    return found;
  }

  private isFloor({ x, y }: Point): boolean {
    const { maze } = this.reading;
    const cell = maze.grid.cellAt(x, y);
    return cell !== NONE && maze.isFloor(cell);
  }
}

type Places = End['places'];

const end = (evidence: Evidence, places: Places): End => ({ evidence, places });

const overlaps = (some: Places, others: Places): boolean =>
  some.flat().some((point) => others.flat().some((other) => isAt(point, other)));

const distinct = <Group extends readonly Point[]>(places: readonly Group[]): Group[] => [
  ...new Map(places.map((points) => [points.map(keyOfPoint).join(), points])).values(),
];

/**
 * Kinds of evidence that agree on a cell are one reading, and those that do not are rivals.
 * Where they agree, the later is the more exact: a program tests for keys as well as for its goal.
 */
function readings(ends: readonly End[]): End[] {
  const open: End[] = [];
  for (const each of ends.filter(({ places }) => places.length > 0)) {
    const same = open.findIndex(({ places }) => overlaps(places, each.places));
    if (same < 0) open.push(each);
    else open[same] = end(open[same].evidence, each.places);
  }
  return open;
}
