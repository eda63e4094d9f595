// The English words of a verdict, which the page and the command line share.
import { number as n } from '../../algorithms/text/en-numbers.ts';
import type { Point } from '../../maze/grids/grid.ts';
import type { Evidence } from '../cells/corrections.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Stop } from '../protocol/task.ts';
import type { Source } from '../roles/answers.ts';
import type { Doubt } from '../roles/movement.ts';
import type { FindingWords, Twist } from './findings.ts';

export const count = (value: number, noun: string): string => `${n(value)} ${noun}${value === 1 ? '' : 's'}`;
export const list = (items: readonly string[]): string => new Intl.ListFormat('en').format(items);

const STOPS: Record<Stop, string> = {
  lines: `It was stopped after ${n(LIMITS.lines)} lines, and may never end.`,
  circles: `It was stopped after ${n(LIMITS.circles)} lines in which it only repeated itself.`,
  seconds: `It was stopped after ${LIMITS.seconds} seconds, and may never end.`,
  output: `It was stopped at the limit of ${n(LIMITS.output)} printed characters, and may never end.`,
  megabytes: `It was stopped at the limit of ${n(LIMITS.megabytes)} MB of memory.`,
  depth: 'Its recursion went past Python’s limit on depth, which sys.setrecursionlimit can raise.',
  stack: 'Its calls went deeper than there is room for.',
  user: 'Stopped. The steps so far are on the timeline.',
  garbled: 'It was stopped: it sent the page something that is no record of a run.',
};

const SOURCES: Record<Source, (name: string) => string> = {
  returned: (name) => `what ${name}() returned`,
  variable: (name) => `the list in “${name}”`,
  printed: () => 'what it printed',
  marks: (name) => `the marks in “${name}”`,
  calls: () => 'the calls that led to the goal',
  parents: (name) => `the chain of parents in “${name}”`,
  distances: (name) => `the one that the distances in “${name}” lead along`,
};

const EVIDENCE: Record<Evidence, string> = {
  tested: 'which it tests for',
  setsOut: 'where it sets out',
  named: 'which it names',
  marked: 'which the maze marks',
  routeEnd: 'where its route ends',
  corner: 'the last open cell',
};

const TWISTS: Record<Twist, string> = {
  backwards: 'from last to first',
  mirrored: 'with directions swapped',
};

const DOUBTS: Record<Doubt, string> = {
  states: 'Its states hold more than a cell, such as keys or a heading.',
  stops: 'The maze marks other cells, which a route may have to pass or to avoid.',
  listed: 'It keeps a list of cells, which may be in the way or cost more.',
  limit: 'It may limit how far it searches.',
  ground: 'It crosses several kinds of ground, which may differ in cost.',
  numbers: 'The numbers in its cells may be costs, jumps, or walls between cells.',
  leaps: 'Its search goes further than one cell at a time.',
  portals: 'Its route jumps between cells that may be joined, as portals or opposite edges are.',
};

export const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
const MODULES: Record<string, string> = { numpy: 'NumPy', threading: 'threads' };

/** `at` names a cell as the program would, and `on` a line. `entry` is the program's first file. */
export const findings = (
  at: (point: Point) => string,
  on: (line: number) => string,
  entry: string,
): FindingWords => ({
  shortest: (moves, cost) =>
    cost === undefined
      ? `A legal route of ${count(moves, 'move')}, the shortest there is.`
      : `A legal route of ${count(moves, 'move')} that costs ${n(cost)}, the cheapest there is.`,
  longer: (moves, best) =>
    `A legal route of ${count(moves, 'move')}, but not the shortest: that has ${n(best)}.`,
  dearer: (moves, cost, best) =>
    `A legal route of ${count(moves, 'move')} that costs ${n(cost)}, but not the cheapest: that costs ${n(best)}.`,
  rightlyNone: () => 'It gives no route, and that is right: there is none.',
  manyRoutes: (routes, fewest, most) =>
    `It has ${n(routes)} routes, all legal, of ${fewest === most ? '' : `${n(fewest)} to `}${n(most)} moves.`,
  throughWall: (from, to) => `The route is illegal: it goes through a wall, from ${at(from)} to ${at(to)}.`,
  jumps: (from, to) =>
    `The route is illegal: it jumps from ${at(from)} to ${at(to)}, which is not one move away.`,
  leavesMaze: (from, to) =>
    `The route is illegal: it goes through the outer wall, from ${at(from)} to ${at(to)}.`,
  wraps: (index, lands) =>
    `A negative index wrapped around: ${at(index)} is outside the maze, and Python took it for ${at(lands)}.`,
  wrongStart: (first, start) => `The route begins at ${at(first)}, and the start is ${at(start)}.`,
  stopsShort: (last) => `The route ends at ${at(last)}, which is not the goal.`,
  missed: (best) => `It gives no route, but there is one of ${count(best, 'move')}.`,
  neverArrives: (goal, best) =>
    `It never reaches the goal at ${at(goal)}, but there is a route of ${count(best, 'move')}.`,
  goalOutside: (goal) => `Its goal, ${at(goal)}, lies outside the maze, so it can never be reached.`,
  notARoute: (got) => `solve must return a list of cells, or nothing. It returned ${got}.`,
  error: (error, line) => `${capital(on(line))}: ${error.replace(/(?<=\w)$/, '.')}`,
  lacks: (module, line) =>
    `${capital(on(line))} needs ${MODULES[module] ?? `“${module}”`}, which this page does not have, so nothing was checked. To run it on your own machine and watch it here, use “mazescope trace ${entry}”.`,
  notInstalled: (module, line) =>
    `${capital(on(line))} needs “${module}”, which its interpreter does not have, so nothing was checked.`,
  closedEarly: () => 'Not checked: its window may have been closed before it was done.',
  unsupported: (error, line) =>
    `${capital(on(line))} asks for something that Mazescope cannot do in a page, so nothing was checked. ${error}`,
  isPythonTwo: (line) => `${capital(on(line))} is written in Python 2, and Mazescope runs Python 3.`,
  otherLanguage: (language) =>
    `This is ${language}, and the page runs only Python and JavaScript. “mazescope test” grades a solver in any language.`,
  isMouse: () =>
    'It talks to a micromouse simulator. Run it from a shell, and watch it here: mazescope run MAZE --watch -- COMMAND',
  wantsArguments: () =>
    'It asks for arguments. Give them under Arguments, or after its file in “mazescope trace”.',
  isGraph: (name) =>
    `“${name}” is a graph of names, which has no picture, so nothing was checked. Its lines can still be played.`,
  needsWindow: (asked) => `Not checked: it needs an answer from ${asked}, and only a stand-in was there.`,
  mayNeedWindow: () => 'Not checked: with its real window, it may do otherwise.',
  stoodIn: (libraries) =>
    `It ran with ${libraries.length === 1 ? 'a silent stand-in' : 'silent stand-ins'} for ${list(libraries.map((each) => (each === 'DOM' ? 'its page' : each)))}.`,
  pressed: (labels) =>
    `${list(labels.map((label) => `“${label}”`))} ${labels.length === 1 ? 'was' : 'were'} pressed for it.`,
  rightLength: (given) => `It gives a length of ${n(given)}, and that is right.`,
  unmatchedLength: (given) =>
    `It gives ${n(given)} and no route. That is not the length of the shortest route, but it may count something else.`,
  oneSided: (walls) =>
    `Not checked: ${count(walls, 'wall')} ${walls === 1 ? 'is' : 'are'} gone for one cell and still there for its neighbor.`,
  notConnected: () => 'Its floor, as it was read, is not in one piece.',
  onlyPrinted: () => 'Only the maze that it printed was checked.',
  wantsInput: () => 'It reads input that it was not given. Type it under Input, and run again.',
  nothingCalls: (name, call) =>
    `Nothing calls ${name}(), so nothing was checked. Add a line that calls it, with your own values: ${call}`,
  carves: () =>
    'It fills in this grid as it goes, as a generator or a table of visits does, so nothing was checked.',
  twist: (twist) => `Its moves would make a legal route if they were read ${TWISTS[twist]}.`,
  whichWall: () => 'Not checked yet: which symbol is the wall?',
  whichOrder: () => 'Not checked yet: in which order are its pairs?',
  whichStart: () => 'Not checked yet: which cell is the start?',
  whichGoal: () => 'Not checked yet: which cell is the goal?',
  noGoal: () => 'Not checked yet: it gives no route, and shows no goal. Where should it go?',
  whichDirections: () => 'Not checked yet: which moves are allowed?',
  whichRoute: () => 'Not checked yet: it gives one legal route and one that is not. Which is its answer?',
  isRoute: (source, name) => `Not checked yet: is its route ${SOURCES[source](name)}?`,
  isTwisted: (source, name, twist) =>
    `Not checked yet: should ${SOURCES[source](name)} be read ${TWISTS[twist]}?`,
  endsBeside: (goal) =>
    `Not checked yet: its route ends beside the goal at ${at(goal)}. Is the last move left out on purpose?`,
  saysNoneButHas: (source, name) =>
    `Not checked yet: it also says that there is no route. Is its route ${SOURCES[source](name)} all the same?`,
  otherRules: (doubt) => `Not checked yet: are there rules besides the walls? ${DOUBTS[doubt]}`,
  useWall: (symbol) => (symbol === undefined ? 'There are no walls' : `Make ${symbol} the wall`),
  useOrder: (isRowFirst) => (isRowFirst ? 'Read as (row, column)' : 'Read as (x, y)'),
  useStart: (start, evidence) => `${at(start)}, ${EVIDENCE[evidence]}`,
  useGoal: (goal, evidence) => `${at(goal)}, ${EVIDENCE[evidence]}`,
  useDirections: (directions) =>
    ({ 2: 'Only down and right', 4: 'All four directions', 8: 'Diagonals too' })[directions],
  checkRoute: (source, name) => `Check ${SOURCES[source](name)}`,
  yesOrNo: (isYes) => (isYes ? 'Yes' : 'No'),
  usePlainRules: () => 'No, check it by the walls',
  seenRoute: (moves) => `Its route has ${count(moves, 'move')}, and crosses no wall.`,
  goalIsWall: () => 'Its goal is a wall.',
  sharesRows: (name) => `All the rows of “${name}” are one and the same list.`,
  omitsGoal: () => 'That leaves out the goal, which it was seen to reach.',
  avoids: (symbols) => `It also keeps off ${list(symbols.map((symbol) => `“${symbol}”`))}.`,
  needsInput: (line) =>
    `${capital(on(line))} asks for more input than there is. Type it under Input, and run again.`,
  needsFile: (error, line) =>
    `${capital(on(line))} opens a file that is not here. Drop the file here, and run again. ${error}`,
  stopped: (why) => STOPS[why],
  noProgress: (step, cells) =>
    `No progress: it reaches no new cell after step ${n(step)}${cells.length === 0 ? '' : `, and keeps coming back to ${list(cells.map(at))}`}.`,
  repeats: (first, last) =>
    first === last
      ? `${capital(on(first))} runs over and over.`
      : `${capital(on(first))} to ${on(last)} run over and over.`,
  leavesUntried: (from, to) => `It reaches ${at(from)}, but never takes the open way on to ${at(to)}.`,
  grows: (name) => `Meanwhile “${name}” keeps growing.`,
  staysEmpty: (name) => `Nothing is ever added to “${name}”.`,
  takesNewest: (name) => `It always takes the newest entry of “${name}”, which makes that a stack.`,
  noMaze: () =>
    'No maze that it searches was found among its values, so nothing was checked. Its lines can still be played.',
  noAnswer: () => 'No route was found among its values, so its answer was not checked.',
  otherLength: (given, moves) =>
    `It gives a length of ${n(given)}, but its search leads to a route of ${count(moves, 'move')}, so its answer was not checked.`,
  arrives: (goal) => `Its search does reach ${at(goal)}.`,
  routeExists: (best) => `The shortest route has ${count(best, 'move')}.`,
  noRouteExists: () => 'This maze has no route.',
  lookedAt: (cells, all) => `It looked at ${n(cells)} of ${count(all, 'cell')}.`,
  foundIn: (source, name) => `The route checked is ${SOURCES[source](name)}.`,
  ends: (start, goal, evidence) =>
    `The start is ${at(start)} and the goal ${at(goal)}, ${EVIDENCE[evidence]}.`,
  diagonal: () => 'Diagonal moves count.',
  unrecorded: (steps, lines) =>
    `The timeline keeps its first ${n(steps)} steps${lines > steps ? `; it ran ${n(lines)} lines` : ''}.`,
  connected: (loops) =>
    loops === 0
      ? 'A perfect maze: all cells are connected, with no loops.'
      : `All cells are connected, with ${count(loops, 'loop')}.`,
  apart: (areas, cut) => `The maze is not connected: it is in ${n(areas)} parts, and ${at(cut)} is cut off.`,
});

export const place = ({ x, y }: Point, isRowFirst: boolean): string =>
  isRowFirst ? `(row ${y}, column ${x})` : `(${x}, ${y})`;

export const lineName = (line: number, file: string): string => `line ${line}${file && ` of ${file}`}`;
