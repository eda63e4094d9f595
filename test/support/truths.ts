import { distancesFrom } from '../../src/maze/distances.ts';

// What each statistic of each algorithm should be, worked out from the events and the maze of a run that is not recorded.

const OPPOSITE = [2, 3, 0, 1, 5, 4];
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

/** Of a bidirectional search: for each event, whether the search from the goal made it. It is the one whose cell is cheaper. */
function withSides(events) {
  const open = [new Map(), new Map()];
  let backward = false;
  return events.map((event, i) => {
    if (event.type === 'discover' && event.from === event.to) backward = i > 0;
    if (event.type === 'visit') {
      backward = (open[1].get(event.cell) ?? Infinity) < (open[0].get(event.cell) ?? Infinity);
      open[+backward].delete(event.cell);
    }
    if (event.type === 'discover') open[+backward].set(event.to, event.value);
    return { ...event, backward };
  });
}

/** The cells kept for later. Each side of a bidirectional search has its own. */
function frontierOf(events) {
  const cells = new Set();
  for (const event of events) {
    const named = (cell) => `${cell} ${event.backward === true}`;
    for (const cell of event.type === 'visit' ? [event.cell] : (event.removed ?? []))
      cells.delete(named(cell));
    for (const cell of event.type === 'discover' ? [event.to] : (event.added ?? [])) cells.add(named(cell));
  }
  return cells;
}

const frontier = (events) => frontierOf(events).size;

const lastSearch = ({ events }) => events.at(-1).backward;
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

/** The frontier before a step of true Prim, lightest first. The weights are read from the algorithm's own run. */
function lightestWalls({ events, keptBefore }) {
  const cells = [...frontierOf(events.slice(0, -1))].map((name) => Number.parseInt(name, 10));
  return cells
    .map((cell) => ({ cell, keys: [keptBefore.lightest[cell][1]] }))
    .sort((a, b) => a.keys[0] - b.keys[0] || a.cell - b.cell);
}

/** Pledge's count, from the moves alone: each is so many quarter turns away from the hand from the one before. */
function turnsOf({ events, maze: { grid }, dials }) {
  let [heading, turns] = [['north', 'east', 'south', 'west'].indexOf(dials.heading), 0];
  for (const { from, to } of events.slice(1)) {
    const side = grid.sideToward(from, to);
    const away = ((dials.hand === 'left' ? side - heading : heading - side) + 4) % 4;
    [heading, turns] = [side, turns + (away === 3 && turns > 0 ? -1 : away)];
  }
  return turns;
}

/** Q-learning's table after some events, by the rule in the textbooks. */
function tableOf({ events, maze, dials }) {
  const table = new Map();
  const guess = (from, to) => table.get(`${from} ${to}`) ?? 0;
  const value = (cell) =>
    maze.goals.includes(cell) ? 0 : Math.min(...maze.passages(cell).map((to) => guess(cell, to)));
  for (const { from, to } of events.filter(({ type }) => type === 'move'))
    table.set(
      `${from} ${to}`,
      (1 - dials.rate) * guess(from, to) + dials.rate * (maze.costOf(to) + value(to)),
    );
  return { guess, value };
}

const routesOf = ({ events }) => events.filter(({ type, line }) => type === 'route' && line === 2);

/** The ways that all-routes has left at the end of its route: those not on it, and not taken since that cell was entered. */
function waysLeft({ maze, events }) {
  const walk = walkOf(events);
  const since = events.slice(
    events.findLastIndex(
      (event) => event.type !== 'backtrack' && event.type !== 'route' && placeOf(event) === walk.at(-1),
    ),
  );
  const isTried = (way) =>
    since.some(({ type, from, to }) => type === 'move' && from === walk.at(-1) && to === way);
  return maze.goals.includes(walk.at(-1))
    ? []
    : maze.passages(walk.at(-1)).filter((way) => !walk.includes(way) && !isTried(way));
}

/** The cost of the walk to the step's cell. */
function walkedCost({ maze, events, event }) {
  const walk = [...walkOf(events), ...(event.type === 'turn-back' ? [event.to] : [])];
  return walk.slice(1).reduce((sum, cell) => sum + maze.costOf(cell), 0);
}

/** IDA*'s bound is the lowest f at which the round before turned back, unless a cheaper way came there later. */
function boundOf(run) {
  const starts = run.events.flatMap(({ type }, i) => (type === 'start' ? [i] : []));
  if (starts.length === 1) return h({ ...run, cell: run.maze.start });
  const over = new Map();
  for (let i = starts.at(-2); i < starts.at(-1); i++) {
    const then = {
      ...run,
      events: run.events.slice(starts.at(-2), i + 1),
      event: run.events[i],
      cell: placeOf(run.events[i]),
    };
    if (then.event.type === 'turn-back') over.set(then.cell, walkedCost(then) + h(then));
    else over.delete(then.cell);
  }
  return Math.min(...over.values());
}

/** The claims in blobby division's present chamber. */
const claimsOf = ({ events }) =>
  events
    .slice(events.findLastIndex(({ type }) => type === 'region-pick'))
    .filter(({ type }) => type === 'claim');

function isInFirstBlob(run, cell) {
  const { from } = claimsOf(run).find(({ to }) => to === cell);
  return from === cell ? claimsOf(run)[0].to === cell : isInFirstBlob(run, from);
}

const blobBorder = (run) =>
  claimsOf(run).flatMap(({ to: from }) =>
    run.maze
      .neighbors(from)
      .flatMap((to) =>
        claimsOf(run).some((claim) => claim.to === to) && isInFirstBlob(run, from) && !isInFirstBlob(run, to)
          ? [[from, to]]
          : [],
      ),
  );

/** What the step could have taken, best first. */
function ranked(run) {
  const { id, maze, event } = run;
  if (id === 'flood-fill')
    return maze
      .passages(event.from)
      .map((cell) => ({ keys: [distanceOf(run.events, cell)] }))
      .sort((a, b) => a.keys[0] - b.keys[0]);
  if (id === 'true-prim') return lightestWalls(run);
  const waiting = [...frontierOf(run.events.slice(0, -1))].map((name) => {
    const [cell, backward] = [Number.parseInt(name, 10), name.endsWith('true')];
    const [cost, estimate] = [
      costOf(run, cell, id === 'bidirectional' ? backward : undefined),
      h({ maze, cell }),
    ];
    const keys = { greedy: [estimate], dijkstra: [cost], bidirectional: [cost] }[id] ?? [
      Number((cost + (run.dials.weight ?? 1) * estimate).toFixed(9)),
      run.dials.ties === 'far' ? -estimate : estimate,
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

const takenInDungeon = ({ maze }, { events }) =>
  new Set([...maze.rooms.flat(), ...events.filter(({ type }) => type !== 'cell-pick').map(placeOf)]);

function towardCorner({ maze, event: { from }, dials: { corner } }) {
  const { grid } = maze;
  const rank = (cell) =>
    grid.row(cell) * (corner[0] === 'n' ? 1e4 : -1e4) + grid.column(cell) * (corner[1] === 'w' ? 1 : -1);
  return maze.neighbors(from).filter((next) => rank(next) < rank(from));
}

/** How many candidates a step had, given the run and the run before it. */
const OPTIONS = {
  backtracker: newNeighbors,
  wilson: anyNeighbor,
  'aldous-broder': anyNeighbor,
  'origin-shift': anyNeighbor,
  'binary-tree': (run) => towardCorner(run).length,
  'hunt-and-kill': (run, before) =>
    before.events.at(-1).type === 'scan'
      ? run.maze.neighbors(run.event.to).filter((next) => inMaze(before).has(next)).length
      : newNeighbors(run, before),
  dungeon: (run, before) =>
    run.maze.neighbors(run.event.from).filter((next) => !takenInDungeon(run, before).has(next)).length,
  crossroads: ({ maze, event }, before) =>
    maze.passages(event.from).filter((next) => !entered(before).has(next)).length,
  tremaux: ({ maze, event: { from } }, { events }) =>
    maze
      .passages(from)
      .filter(
        (next) =>
          !events.some((each) => [each.from, each.to].includes(from) && [each.from, each.to].includes(next)),
      ).length,
  'blobby-division': (run) => blobBorder(run).length,
  'all-routes': (_, before) => waysLeft(before).length,
  'wall-follower': openWays,
  'flood-fill': openWays,
};

const chamberOf = ({ maze, events }) => {
  const { from, to } = events.findLast(({ type }) => type === 'chamber-pick');
  return [(to % maze.width) - (from % maze.width) + 1, maze.grid.row(to) - maze.grid.row(from) + 1];
};

const oddsOf = (dial = 0) => (1 + Math.abs(dial)) ** (4 * Math.sign(dial));

/** The chance of a carve, worked out from the drawing; 0 where all ways had the same. */
function unevenChance(run, before) {
  const { maze, event, id, dials } = run;
  const { grid } = maze;
  // In a space, a way goes by the side that it leaves through.
  const sideOf = (a, b) => (grid.descriptor.isSpace ? grid.sideToward(a, b) : undefined);
  const grainOf = (a, b) =>
    (
      grid.descriptor.isSpace
        ? [1, 3].includes(sideOf(Math.min(a, b), Math.max(a, b)))
        : grid.row(a) === grid.row(b)
    )
      ? oddsOf(dials.grain)
      : 1;
  if (id === 'blobby-division') {
    const all = blobBorder(run).map((wall) => grainOf(...wall));
    return new Set(all).size === 1
      ? 0
      : grainOf(event.from, event.to) / all.reduce((sum, each) => sum + each);
  }
  const attaches = id === 'hunt-and-kill' && before.events.at(-1).type === 'scan';
  const [from, to] = attaches ? [event.to, event.from] : [event.from, event.to];
  const heading = (a, b) => {
    const [here, there] = [grid.center(a), grid.center(b)];
    return maze.shape === 'polar'
      ? grid.row(b) - grid.row(a)
      : Math.round(6 * Math.atan2(there.y - here.y, there.x - here.x));
  };
  const behind = (cell, ahead) =>
    before.maze.passages(cell).flatMap((each) => (each === ahead ? [] : [[each, cell]]));
  const arrivals =
    maze.shape === 'triangle' ? behind(from).flatMap(([cell]) => behind(cell, from)) : behind(from);
  const weightOf = (next) =>
    grainOf(from, next) *
    (arrivals.some((move) =>
      grid.descriptor.isSpace
        ? OPPOSITE[sideOf(from, move[0])] === sideOf(from, next)
        : heading(...move) === heading(from, next),
    )
      ? oddsOf(dials.straightness)
      : 1);
  const taken = id === 'dungeon' ? takenInDungeon(run, before) : inMaze(before);
  const ways =
    id === 'binary-tree'
      ? towardCorner(run)
      : maze.neighbors(from).filter((next) => OPTIONS[id] === anyNeighbor || taken.has(next) === attaches);
  const weights = ways.map(weightOf);
  return new Set(weights).size === 1 ? 0 : weightOf(to) / weights.reduce((sum, weight) => sum + weight);
}

const beforeOf = (run) => ({ ...run, maze: run.mazeBefore, events: run.events.slice(0, -1) });
const activeOf = (events) => [...frontierOf(events)].map((name) => Number.parseInt(name, 10));

/** The true value of a statistic. */
export const truthOf = (name, run) =>
  TRUTHS[name](run.id === 'bidirectional' ? { ...run, events: withSides(run.events) } : run);

const TRUTHS = {
  cells: ({ maze }) => maze.countCells(),
  swept: ({ event }) => event.cells.length,
  unevenChance: (run) => unevenChance(run, beforeOf(run)),
  key: (run) => g(run) + (run.dials.weight ?? 1) * h(run),
  rivalKey: (run) => ranked(run)[1].keys[0],
  beside: (run) =>
    run.maze
      .cells()
      .filter(
        (cell) => !inMaze(run).has(cell) && run.maze.neighbors(cell).some((next) => inMaze(run).has(next)),
      ).length,
  unvisited: (run) => newNeighbors(run, beforeOf(run)),
  runLength: ({ event }) => event.removed.length,
  canCloseLoop: ({ maze }) => Number(maze.shape === 'hex'),
  stayed({ events, event, maze: { grid } }) {
    const { from, to = from, cell } = events.at(-2);
    const first =
      from !== undefined && grid.row(to) > grid.row(from) ? from + 1 : grid.rowStart(grid.row(from ?? cell));
    return (event.from ?? event.cell) - first;
  },
  lean: (run) => Math.sign(chamberOf(run)[0] - chamberOf(run)[1] * oddsOf(run.dials.grain)),
  isUpright: ({ event }) => Number(event.to - event.from === 1),
  stepsOfCut: ({ events }) => events.toReversed().findIndex(({ type }) => type === 'chamber-pick'),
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
  neighbors: ({ maze, events }) =>
    neighborRegions(maze, events.findLast(({ type }) => type === 'region-pick').cell),
  options: (run) => (OPTIONS[run.id] ?? searchOptions)(run, beforeOf(run)),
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
        (grid.descriptor.isSpace
          ? OPPOSITE[grid.sideToward(arrival.to, arrival.from)]
          : grid.sideToward(arrival.from, arrival.to)) === grid.sideToward(event.from, event.to),
    );
  },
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
  lookedAt: (run) =>
    count(run, 'visit', 'start', 'move', 'turn-back') + run.events.flatMap(({ cells = [] }) => cells).length,
  waiting: ({ events }) => frontier(events),
  added: ({ event }) => event.added.length,
  halvesLeft: ({ event }) => event.added.length,
  length: ({ id, events, event }) => (id === 'all-routes' ? event.path.length - 1 : walkOf(events).length),
  erased: shrink,
  retraced: shrink,
  toCarve: (run) => {
    const walked = run.events.slice(0, run.events.findLastIndex(({ type }) => type === 'move') + 1);
    return walkOf(walked).filter((cell) => !inMaze(run).has(cell)).length;
  },
  hasArrived: (run) => Number(inMaze(run).has(run.cell)),
  wasUsual({ events, event, dials }) {
    const active = activeOf(events.slice(0, -1));
    const usual = { newest: active.at(-1), oldest: active[0], middle: active[active.length >> 1] }[
      dials.grow
    ];
    return Number(dials.randomness < 1 && usual === (event.from ?? event.cell));
  },
  row: ({ maze, event }) => maze.grid.row(event.from ?? event.cell),
  isOneSet: ({ maze, event }) => Number(reachedFrom(maze, event.from).includes(event.to)),
  ways: (run) => run.maze.passages(run.cell).filter((next) => !entered(run).has(next)).length,
  across: (run) => chamberOf(run)[0],
  down: (run) => chamberOf(run)[1],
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
  g: (run) => (run.id === 'ida-star' ? walkedCost(run) : g(run)),
  h,
  weight: (run) => ranked(run)[0].keys[0],
  rivalWeight: (run) => ranked(run)[1].keys[0],
  weighed: (run) => outside(run, run.maze.neighbors(run.cell)),
  unclaimed: (run) => run.events.findLast(({ type }) => type === 'region-pick').size - claimsOf(run).length,
  isFirstBlob: (run) => Number(isInFirstBlob(run, run.cell)),
  routes: (run) => routesOf(run).length,
  fewestBefore: (run) => Math.min(...routesOf(beforeOf(run)).map(({ path }) => path.length - 1)),
  wasSeen: (run) => Number(entered(beforeOf(run)).has(run.cell)),
  wasStopped: (run) => Number(waysLeft(beforeOf(run)).length > 0),
  rounds: (run) => count(run, 'start'),
  bound: boundOf,
  turns: turnsOf,
  turnsBefore: (run) => turnsOf(beforeOf(run)),
  episodes: (run) => count(run, 'start'),
  value: (run) => tableOf(run).value(run.cell),
  guess: (run) => tableOf(run).guess(run.event.from, run.cell),
  guessBefore: (run) => tableOf(beforeOf(run)).guess(run.event.from, run.cell),
  valueBefore: (run) => tableOf(beforeOf(run)).value(run.event.from),
  moveCost: ({ maze, cell }) => maze.costOf(cell),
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
  distance: ({ events, cell }) => distanceOf(events, cell),
  newWalls: ({ maze, events }) =>
    wallsSeen(maze, entered({ events })) - wallsSeen(maze, entered({ events: events.slice(0, -1) })),
  endsAtStart: (run) => Number(unfilledWays(run).includes(run.maze.start)),
  endsAtGoal: (run) => Number(unfilledWays(run).some((cell) => run.maze.goals.includes(cell))),
  // A junction still has two ways once this one is filled.
  isCutOff: (run) => Number(unfilledWays(run).every((cell) => unfilledWays({ ...run, cell }).length < 2)),
};
