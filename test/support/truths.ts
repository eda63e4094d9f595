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
function frontierOf(events) {
  const cells = new Set();
  for (const event of events) {
    const named = (cell) => `${cell} ${event.backward === true}`;
    if (['visit', 'fill'].includes(event.type)) cells.delete(named(event.cell));
    if (event.type === 'wall-removal' && !event.added) cells.delete(named(event.to));
    for (const cell of event.removed ?? []) cells.delete(named(cell));
    for (const cell of event.type === 'discover' ? [event.to] : (event.added ?? [])) cells.add(named(cell));
  }
  return cells;
}

const frontier = (events) => frontierOf(events).size;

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

function neighborRegions(maze, cell) {
  const around = reachedFrom(maze, cell).flatMap((member) => maze.neighbors(member));
  return new Set([cell, ...around].map((each) => Math.min(...reachedFrom(maze, each)))).size - 1;
}

function distanceOf(events, cell) {
  const { cells, values } = events.findLast((event) => event.cells?.includes(cell));
  return values[cells.indexOf(cell)];
}

/** What the step could have taken, best first. */
function ranked(run) {
  const { id, maze, event } = run;
  if (id === 'flood-fill')
    return maze
      .passages(event.from)
      .map((cell) => ({ keys: [distanceOf(run.events, cell)] }))
      .sort((a, b) => a.keys[0] - b.keys[0]);
  const waiting = [...frontierOf(run.events.slice(0, -1))].map((name) => {
    const [cell, backward] = [Number.parseInt(name, 10), name.endsWith('true')];
    const [cost, estimate] = [
      costOf(run, cell, id === 'bidirectional' ? backward : undefined),
      h({ maze, cell }),
    ];
    const keys = { greedy: [estimate], dijkstra: [cost], bidirectional: [cost] }[id] ?? [
      cost + estimate,
      estimate,
    ];
    return { cell, backward, g: cost, h: estimate, keys };
  });
  return waiting.sort(
    (a, b) => a.keys[0] - b.keys[0] || a.keys[1] - b.keys[1] || a.backward - b.backward || a.cell - b.cell,
  );
}

const searchOptions = (_, before) => frontier(before.events);
const outside = (before, cells) => cells.filter((cell) => !inMaze(before).has(cell)).length;
const newNeighbors = ({ event }, before) =>
  outside(before, event.from === undefined ? [...before.maze.cells()] : before.maze.neighbors(event.from));
const anyNeighbor = (run, before) =>
  run.event.from === undefined ? newNeighbors(run, before) : run.maze.neighbors(run.event.from).length;
const openWays = ({ maze, event }) => maze.passages(event.from).length;

/** How many candidates a step had, given the run and the run before it. */
const OPTIONS = {
  'region-merge': ({ event }, { maze, events }) =>
    event.type === 'region-pick' ? regionCount(maze) : neighborRegions(maze, events.at(-1).cell),
  backtracker: newNeighbors,
  'growing-tree': newNeighbors,
  prim: (run, before) =>
    run.event.type === 'plant' ? newNeighbors(run, before) : searchOptions(run, before),
  wilson: anyNeighbor,
  'aldous-broder': anyNeighbor,
  'origin-shift': anyNeighbor,
  'binary-tree': ({ maze, event }) => maze.neighbors(event.from).filter((next) => next < event.from).length,
  sidewinder: ({ event }) => event.removed.length,
  'hunt-and-kill'(run, before) {
    const { maze, event } = run;
    const carved = inMaze(before);
    const visitedAround = (cell) => maze.neighbors(cell).filter((next) => carved.has(next)).length;
    if (event.type === 'scan')
      return maze.cells().filter((cell) => !carved.has(cell) && visitedAround(cell) > 0).length;
    return before.events.at(-1).type === 'scan' ? visitedAround(event.to) : newNeighbors(run, before);
  },
  division({ maze, events, event }) {
    const chamber = { maze, event: events.findLast(({ type }) => type === 'chamber-pick') };
    const [depth, length] =
      event.to - event.from === 1 ? [TRUTHS.across, TRUTHS.down] : [TRUTHS.down, TRUTHS.across];
    if (event.type === 'wall-keep') return length(chamber);
    return events.at(-2) === chamber.event ? depth(chamber) - 1 : 0;
  },
  dungeon({ maze, event }, { events }) {
    const taken = new Set([
      ...maze.rooms.flat(),
      ...events.filter(({ type }) => type !== 'cell-pick').map(placeOf),
    ]);
    return maze.neighbors(event.from).filter((next) => !taken.has(next)).length;
  },
  crossroads: ({ maze, event }, before) =>
    maze.passages(event.from).filter((next) => !entered(before).has(next)).length,
  tremaux: ({ maze, event: { from } }, { events }) =>
    maze
      .passages(from)
      .filter(
        (next) =>
          !events.some((each) => [each.from, each.to].includes(from) && [each.from, each.to].includes(next)),
      ).length,
  'wall-follower': openWays,
  'flood-fill': openWays,
};

export const TRUTHS = {
  regionsLeft: ({ maze }) => regionCount(maze),
  cellsLeft: (run) => run.maze.countCells() - inMaze(run).size,
  size: ({ maze, cell }) => reachedFrom(maze, cell).length,
  sharedWalls: ({ maze, mazeBefore, events, event }) => {
    const [picked, neighbor] = events.slice(event.type === 'wall-removal' ? -3 : -2).map(placeOf);
    const theirs = reachedFrom(mazeBefore, neighbor);
    return reachedFrom(mazeBefore, picked)
      .flatMap((member) => maze.neighbors(member))
      .filter((next) => theirs.includes(next)).length;
  },
  neighbors: ({ maze, cell }) => neighborRegions(maze, cell),
  options: (run) =>
    (OPTIONS[run.id] ?? searchOptions)(run, {
      ...run,
      maze: run.mazeBefore,
      events: run.events.slice(0, -1),
    }),
  ties(run) {
    const [own, rival] = ranked(run);
    return [...own.keys, NaN].findIndex((key, i) => key !== rival.keys[i]);
  },
  rivalG: (run) => ranked(run)[1]?.g ?? Infinity,
  rivalH: (run) => ranked(run)[1]?.h ?? Infinity,
  rivalDistance: (run) => ranked(run)[1].keys[0],
  isSideTie(run) {
    const [own, rival] = ranked(run);
    return Number(own.g === rival?.g && own.backward !== rival.backward);
  },
  isStraight: ({ events, event, maze: { grid } }) => {
    const arrival = events.slice(0, -1).findLast(({ type }) => type !== 'mark-crossroad');
    return Number(
      arrival.type === 'move' &&
        grid.sideToward(arrival.from, arrival.to) === grid.sideToward(event.from, event.to),
    );
  },
  isLeftHanded: () => 0,
  isRowEnd: ({ event, maze: { grid } }) =>
    Number(event.removed.at(-1) + 1 === grid.rowStart(grid.row(event.from) + 1)),
  sets: ({ maze, event }) => new Set(event.added.map((cell) => Math.min(...reachedFrom(maze, cell)))).size,
  turnedSolid: ({ event }) => event.solid.length,
  cleared: ({ event }) => event.cleared.length,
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
  added: ({ event }) => event.added.length,
  halvesLeft: ({ event }) => event.added.length,
  length: ({ events, event }) => event.removed?.length ?? walkOf(events).length,
  erased: shrink,
  isRetracing: (run) => Number(shrink(run) > 0),
  toCarve: (run) => {
    const walked = run.events.slice(0, run.events.findLastIndex(({ type }) => type === 'move') + 1);
    return walkOf(walked).filter((cell) => !inMaze(run).has(cell)).length;
  },
  hasArrived: (run) => Number(inMaze(run).has(run.cell)),
  wasNewest: ({ events, event }) => {
    const retired = events.slice(0, -1).flatMap(({ removed = [] }) => removed);
    return Number(
      events
        .slice(0, -1)
        .flatMap(({ added = [] }) => added)
        .findLast((cell) => !retired.includes(cell)) === (event.from ?? event.cell),
    );
  },
  row: ({ maze, event }) => maze.grid.row(event.from ?? event.cell),
  isLastRow: ({ maze, cell }) => Number(maze.grid.row(cell) === maze.height - 1),
  isOneSet: ({ maze, event }) => Number(reachedFrom(maze, event.from).includes(event.to)),
  ways: (run) => run.maze.passages(run.cell).filter((next) => !entered(run).has(next)).length,
  across: ({ maze, event }) => (event.to % maze.width) - (event.from % maze.width) + 1,
  down: ({ maze, event }) => Math.floor(event.to / maze.width) - Math.floor(event.from / maze.width) + 1,
  roomSize: ({ maze, mazeBefore }) => maze.rooms.flat().length - mazeBefore.rooms.flat().length,
  doors: ({ maze, events }) =>
    events.filter(
      ({ type, line, from, to }) =>
        type === 'wall-removal' &&
        line >= 0 &&
        maze.rooms.some((room) => room.includes(from) !== room.includes(to)),
    ).length,
  trimmed: (run) => count(run, 'wall-addition'),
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
  distance: ({ events, cell }) => distanceOf(events, cell),
  newWalls: ({ maze, events }) =>
    wallsSeen(maze, entered({ events })) - wallsSeen(maze, entered({ events: events.slice(0, -1) })),
  endsAtStart: (run) => Number(unfilledWays(run).includes(run.maze.start)),
  endsAtGoal: (run) => Number(unfilledWays(run).some((cell) => run.maze.goals.includes(cell))),
  // A junction still has two ways once this one is filled.
  isCutOff: (run) => Number(unfilledWays(run).every((cell) => unfilledWays({ ...run, cell }).length < 2)),
};
