import type { Cell } from '../../maze/grids/grid.ts';

/** The `line` of the steps that follow an algorithm: the opening of loops. */
export const AFTERWARD = -1;

interface Step<Type extends string> {
  readonly type: Type;
  /** The line of the algorithm's pseudocode that this step carries out, from 0. */
  readonly line: number;
  /** How many cells or walls the step looks at, if it sweeps many. */
  readonly count?: number;
  /** Cells that join the frontier: those that the algorithm keeps for later. No algorithm writes this itself. */
  readonly added?: readonly Cell[];
  /** Cells that leave the frontier. */
  readonly removed?: readonly Cell[];
}

interface At<Type extends string> extends Step<Type> {
  readonly cell: Cell;
}

interface Between<Type extends string> extends Step<Type> {
  readonly from: Cell;
  readonly to: Cell;
}

/** An event is one step of an algorithm. Its type says what happened, whichever algorithm yields it. */
export type MazeEvent =
  /** The region of `size` cells that holds `cell` is picked. */
  | (At<'region-pick'> & { readonly size: number })
  /** A region beside the picked one is picked; they share `count` walls. */
  | (At<'neighbor-pick'> & { readonly size: number })
  /** The rectangle with these corners is picked. */
  | Between<'chamber-pick'>
  | At<'cell-pick'>
  /** `to` joins the blob that `from` is in. A blob's first cell is its own `from`. */
  | Between<'claim'>
  /** The cells from one to the other are read in order. Any walk is over. */
  | Between<'scan'>
  /** The wall between the two cells is removed. A walker that stands at `from` goes through. */
  | Between<'wall-removal'>
  | Between<'wall-addition'>
  /** The wall, or the gap, is considered and left as it is. */
  | Between<'wall-keep'>
  /** The cell becomes the first one of the maze. */
  | At<'plant'>
  /** A whole maze at once: every cell but this one opens to its parent. */
  | (At<'tree'> & { readonly parents: ArrayLike<Cell> })
  /** Blocks are set and cleared. */
  | (At<'terrain'> & { readonly solid: readonly Cell[]; readonly cleared: readonly Cell[] })
  /** A walker sets out with an empty route. */
  | At<'start'>
  /** The route goes on to `to`, less any loop that this closes. */
  | Between<'move'>
  /** A move that leaves no route behind. */
  | Between<'wander'>
  | At<'mark-crossroad'>
  /** The route is wound back to `to`; the cells that it leaves are abandoned. */
  | Between<'backtrack'>
  /** The walker looks into `to`, has been there before, and returns to `from`. */
  | Between<'turn-back'>
  /** The walk ran into itself at `to`; the loop is forgotten. */
  | Between<'loop-erasure'>
  /** `to` joins the frontier, reached from `from` at the cost `value`. A search's root is its own `from`. */
  | (Between<'discover'> & { readonly value: number })
  /** The cell leaves the frontier and is looked at. */
  | At<'visit'>
  /** A run along a line to `to`, which glances at `cells` and keeps none of them. */
  | (Between<'jump'> & { readonly cells: readonly Cell[] })
  /** Every cell is looked at once. */
  | At<'survey'>
  /** The cell is ruled out. */
  | At<'fill'>
  /** `cells` get new distances to the goal. */
  | (At<'flood'> & { readonly cells: readonly Cell[]; readonly values: readonly number[] })
  /** A search found a route, which ends at `cell`. */
  | (At<'route'> & { readonly path: readonly Cell[] })
  /** A line of a user's program, which stands at `to`. The first time there, `from` is the cell that led to it. */
  | Between<'line'>;

export type EventType = MazeEvent['type'];

/**
 * How many cells each type of step looks at: the one unit of work that all algorithms share.
 * Bookkeeping is free, and a step that sweeps many cells pays its `count`.
 */
const LOOKS = {
  'region-pick': 0,
  'neighbor-pick': 'count',
  'chamber-pick': 0,
  'cell-pick': 0,
  claim: 1,
  scan: 'count',
  'wall-removal': 1,
  'wall-addition': 1,
  'wall-keep': 1,
  plant: 1,
  tree: 'count',
  terrain: 'count',
  start: 1,
  move: 1,
  wander: 1,
  'mark-crossroad': 0,
  backtrack: 0,
  'turn-back': 1,
  'loop-erasure': 1,
  discover: 0,
  visit: 1,
  jump: 'count',
  survey: 'count',
  fill: 1,
  flood: 'count',
  route: 0,
  line: 'count',
} as const satisfies Record<EventType, 0 | 1 | 'count'>;

export function cellsLookedAt(type: EventType, count = 0): number {
  // Nearly all of a search's steps are visits, and comparing is much quicker than looking up.
  if (type === 'visit') return LOOKS.visit;
  if (type === 'discover') return LOOKS.discover;
  const looks = LOOKS[type];
  return looks === 'count' ? count : looks;
}
