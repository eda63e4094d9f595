/** The lists that the board keeps as events arrive; `upcoming` is read ahead from the trace instead. */
export type ListSource = 'route' | 'frontier' | 'visited' | 'crossroads' | 'upcoming';

/** g: the cost so far. h: the estimate of the rest. f: their sum. */
export type ValueName = 'g' | 'h' | 'f' | 'distance';

export interface ListView {
  readonly name:
    | 'stack'
    | 'queue'
    | 'walk'
    | 'route'
    | 'frontier'
    | 'active'
    | 'row'
    | 'run'
    | 'chambers'
    | 'walls'
    | 'openSet'
    | 'visited'
    | 'crossroads';
  readonly source: ListSource;
  /** What comes first: the newest entry, the oldest, or the lowest of a value. */
  readonly order: 'newest' | 'oldest' | ValueName;
}

export const VISITED_LIST: ListView = { name: 'visited', source: 'visited', order: 'newest' };

export type CounterName =
  | 'regionsLeft'
  | 'cellsLeft'
  | 'wallsKept'
  | 'wallsAdded'
  | 'chambers'
  | 'hunts'
  | 'wastedMoves'
  | 'shifts'
  | 'cellsDecided'
  | 'loopsErased'
  | 'moves'
  | 'crossroads'
  | 'backtracks'
  | 'lookedAt'
  | 'frontier'
  | 'jumps'
  | 'filled'
  | 'floods';

export type LegendName =
  | 'pickedRegion'
  | 'neighborRegion'
  | 'sharedWalls'
  | 'otherRegions'
  | 'regions'
  | 'wallChanged'
  | 'wallKept'
  | 'carved'
  | 'active'
  | 'row'
  | 'run'
  | 'scan'
  | 'chamber'
  | 'waitingChamber'
  | 'origin'
  | 'towardOrigin'
  | 'rock'
  | 'walk'
  | 'walker'
  | 'route'
  | 'crossroad'
  | 'abandoned'
  | 'frontier'
  | 'visited'
  | 'backFrontier'
  | 'backVisited'
  | 'cameFrom'
  | 'glanced'
  | 'queued'
  | 'filled'
  | 'markedOnce'
  | 'markedTwice'
  | 'knownWall'
  | 'unknownWall';

/** What the page shows of an algorithm at work. */
export interface Display {
  /** Cells joined by passages share a color. */
  readonly regions?: boolean;
  /** Someone walks from cell to cell. */
  readonly walker?: boolean;
  /** Each cell points the way by which the walker last left it. */
  readonly arrows?: boolean;
  /** Passages show how often they were walked. */
  readonly passageMarks?: boolean;
  /** Walls are faint until the walker has stood beside them. */
  readonly hiddenWalls?: boolean;
  /** It may look at a cell more than once, so its count can pass the maze's size. */
  readonly looksAgain?: boolean;
  /** What the algorithm knows about each cell. The first is written in the cell when there is room. */
  readonly values?: readonly ValueName[];
  readonly lists?: readonly ListView[];
  readonly counters: readonly CounterName[];
  readonly legend: readonly LegendName[];
}
