import { distancesFrom } from '../../src/maze/distances.ts';

// What each figure of each algorithm should be, worked out from the events and the maze of a run that is not recorded.

const placeOf = (event) => event.cell ?? event.to;
const count = ({ events }, ...types) => events.filter(({ type }) => types.includes(type)).length;
const reachedFrom = (maze, cell) => [...distancesFrom(maze, cell).reached];
const entered = ({ events }) =>
  new Set(events.filter(({ type }) => ['start', 'move'].includes(type)).map(placeOf));

function regionCount(maze) {
  const left = new Set(maze.cells());
  let regions = 0;
  for (const cell of left) {
    regions++;
    for (const member of reachedFrom(maze, cell)) left.delete(member);
  }
  return regions;
}

/** A generator's walk is no part of the maze until it is carved. */
function inMaze({ events, id }) {
  const cellsOf = (event) => {
    if (event.type === 'wall-removal') return [event.from, event.to];
    return event.type === 'plant' || (event.type === 'start' && id !== 'wilson') || id === 'sidewinder'
      ? [event.cell]
      : [];
  };
  return new Set(events.flatMap(cellsOf));
}

/** The walk so far, with its loops cut out. */
function walkOf(events) {
  let walk = [];
  for (const event of events) {
    const cell = placeOf(event);
    if (event.type === 'start') walk = [];
    if (!['start', 'move', 'loop-erasure', 'backtrack', 'wall-removal'].includes(event.type)) continue;
    walk = walk.includes(cell) ? walk.slice(0, walk.indexOf(cell) + 1) : [...walk, cell];
  }
  return walk;
}

/** The cells kept for later. Each side of a bidirectional search has its own. */
function frontier(events) {
  const cells = new Set();
  for (const event of events) {
    const named = (cell) => `${cell} ${event.backward === true}`;
    if (['visit', 'fill'].includes(event.type)) cells.delete(named(event.cell));
    if (event.type === 'wall-removal' && !event.added) cells.delete(named(event.to));
    for (const cell of event.removed ?? []) cells.delete(named(cell));
    for (const cell of event.type === 'discover' ? [event.to] : (event.added ?? [])) cells.add(named(cell));
  }
  return cells.size;
}

const lastSearch = ({ events }) => events.findLast((event) => 'backward' in event)?.backward;
const costOf = (run, cell, backward) =>
  run.events.findLast(
    (event) => event.type === 'discover' && event.to === cell && event.backward === backward,
  ).value;
const g = (run) => costOf(run, run.cell, lastSearch(run));
const h = ({ maze, cell }) => Math.min(...maze.goals.map((goal) => maze.grid.fewestMoves(cell, goal)));
const shrink = ({ events }) => walkOf(events.slice(0, -1)).length - walkOf(events).length;
const unfilledWays = ({ events, maze, cell }) =>
  maze.passages(cell).filter((next) => !events.some((event) => event.type === 'fill' && event.cell === next));

const wallsSeen = (maze, cells) =>
  new Set(
    [...cells].flatMap((cell) =>
      maze
        .neighbors(cell)
        .filter((next) => !maze.passages(cell).includes(next))
        .map((next) => [cell, next].sort().join()),
    ),
  ).size;

export const TRUTHS = {
  regionsLeft: ({ maze }) => regionCount(maze),
  cellsLeft: (run) => run.maze.countCells() - inMaze(run).size,
  size: ({ maze, cell }) => reachedFrom(maze, cell).length,
  sharedWalls: ({ maze, cell, events }) =>
    reachedFrom(maze, events.at(-2).cell)
      .flatMap((member) => maze.neighbors(member))
      .filter((next) => reachedFrom(maze, cell).includes(next)).length,
  unvisited: ({ maze, event, ...run }) =>
    maze.neighbors(event.from).filter((next) => !inMaze(run).has(next)).length + 1,
  backtracks: (run) => count(run, 'backtrack', 'turn-back'),
  wallsKept: (run) => count(run, 'wall-keep'),
  chambersCut: (run) => count(run, 'wall-keep'),
  wallsAdded: (run) => count(run, 'wall-addition'),
  loopsErased: (run) => count(run, 'loop-erasure'),
  wastedMoves: (run) => count(run, 'wander'),
  hunts: (run) => count(run, 'scan'),
  shifts: ({ events }) =>
    events.filter(({ type, line }) => line >= 0 && ['wander', 'wall-removal'].includes(type)).length,
  moves: (run) => count(run, 'move'),
  jumps: (run) => count(run, 'jump'),
  floods: (run) => count(run, 'flood'),
  filled: (run) => count(run, 'fill'),
  lookedAt: (run) => count(run, 'visit') + run.events.flatMap(({ cells = [] }) => cells).length,
  waiting: ({ events }) => frontier(events),
  drawnFrom: ({ events }) => frontier(events.slice(0, -1)),
  added: ({ event }) => event.added.length,
  halvesLeft: ({ event }) => event.added.length,
  length: ({ events, event }) => event.removed?.length ?? walkOf(events).length,
  erased: shrink,
  abandoned: shrink,
  isRetracing: (run) => Number(shrink(run) > 0),
  toCarve: (run) => {
    const walked = run.events.slice(0, run.events.findLastIndex(({ type }) => type === 'move') + 1);
    return walkOf(walked).filter((cell) => !inMaze(run).has(cell)).length;
  },
  hasArrived: (run) => Number(inMaze(run).has(run.cell)),
  scanned: ({ event }) => event.to - event.from + 1,
  wasNewest: ({ events, event }) => {
    const retired = events.flatMap(({ removed = [] }) => removed);
    return Number(
      events
        .slice(0, -1)
        .flatMap(({ added = [] }) => added)
        .findLast((cell) => !retired.includes(cell)) === event.from,
    );
  },
  row: ({ maze, event }) => maze.grid.row(event.from ?? event.cell),
  isLastRow: ({ maze, cell }) => Number(maze.grid.row(cell) === maze.height - 1),
  isOneSet: ({ maze, event }) => Number(reachedFrom(maze, event.from).includes(event.to)),
  ways: (run) =>
    run.id === 'binary-tree'
      ? run.maze.neighbors(run.event.from).filter((next) => next < run.event.from).length
      : run.maze.passages(run.cell).filter((next) => !entered(run).has(next)).length,
  across: ({ maze, event }) => (event.to % maze.width) - (event.from % maze.width) + 1,
  down: ({ maze, event }) => Math.floor(event.to / maze.width) - Math.floor(event.from / maze.width) + 1,
  rock: ({ maze }) => maze.cells().filter((cell) => !maze.isFloor(cell)).length,
  crossroads: (run) =>
    run.events.filter(
      ({ type, cell }) =>
        type === 'mark-crossroad' && run.maze.passages(cell).some((next) => !entered(run).has(next)),
    ).length,
  g,
  h,
  f: (run) => g(run) + h(run),
  wasStuck: ({ events }) => Number(events.at(-2).type === 'visit'),
  isBackward: (run) => Number(lastSearch(run)),
  bestCost: (run) => {
    const { cell, backward } = run.events.findLast(({ type }) => type === 'visit');
    return (
      costOf(run, cell, backward) +
      run.maze.costOf(backward ? cell : run.cell) +
      costOf(run, run.cell, !backward)
    );
  },
  glanced: ({ event }) => event.cells.length,
  renumbered: ({ event }) => event.cells.length,
  distance: ({ events, cell }) => {
    const { cells, values } = events.findLast((event) => event.cells?.includes(cell));
    return values[cells.indexOf(cell)];
  },
  newWalls: ({ maze, events }) =>
    wallsSeen(maze, entered({ events })) - wallsSeen(maze, entered({ events: events.slice(0, -1) })),
  endsAtStart: (run) => Number(unfilledWays(run).includes(run.maze.start)),
  endsAtGoal: (run) => Number(unfilledWays(run).some((cell) => run.maze.goals.includes(cell))),
  // A junction still has two ways once this one is filled.
  isCutOff: (run) => Number(unfilledWays(run).every((cell) => unfilledWays({ ...run, cell }).length < 2)),
};
