import { number as n } from '../../../algorithms/text/en-numbers.ts';
import type { Sentence } from '../../../algorithms/text/types.ts';
import type { Point } from '../../../maze/grids/grid.ts';
import { LIMITS } from '../../../programs/protocol/limits.ts';
import type { Stop } from '../../../programs/protocol/task.ts';
import type { Findings, Source } from '../../../programs/verdict/findings.ts';

export type FindingWords = { readonly [Key in keyof Findings]: (...values: Findings[Key]) => string };

const count = (value: number, noun: string): string => `${n(value)} ${noun}${value === 1 ? '' : 's'}`;
const list = (items: readonly string[]): string => new Intl.ListFormat('en').format(items);

const STOPS: Record<Stop, string> = {
  lines: `It was stopped after ${n(LIMITS.lines)} lines, and may never end.`,
  seconds: `It was stopped after ${LIMITS.seconds} seconds, and may never end.`,
  output: `It was stopped at the limit of ${n(LIMITS.output)} printed characters, and may never end.`,
  megabytes: `It was stopped at the limit of ${n(LIMITS.megabytes)} MB of memory.`,
  depth: 'Its recursion went past Python’s limit on depth, which sys.setrecursionlimit can raise.',
  stack: 'Its calls went deeper than this page has room for.',
  user: 'Stopped. The steps so far are on the timeline.',
  garbled: 'It was stopped: it sent the page something that is no record of a run.',
};

const SOURCES: Record<Source, (name: string) => string> = {
  returned: (name) => `what ${name}() returned`,
  variable: (name) => `the one in “${name}”`,
  printed: () => 'the one that it printed',
  marks: (name) => `the marks in “${name}”`,
  calls: () => 'the calls that led to the goal',
  parents: (name) => `the chain of parents in “${name}”`,
};

/** `at` names a cell as the program would. */
const findings = (at: (point: Point) => string): FindingWords => ({
  shortest: (moves, cost) =>
    cost === undefined
      ? `A legal route of ${count(moves, 'step')}, the shortest there is.`
      : `A legal route of ${count(moves, 'step')} that costs ${n(cost)}, the cheapest there is.`,
  longer: (moves, best) =>
    `A legal route of ${count(moves, 'step')}, but not the shortest: that has ${n(best)}.`,
  dearer: (moves, cost, best) =>
    `A legal route of ${count(moves, 'step')} that costs ${n(cost)}, but not the cheapest: that costs ${n(best)}.`,
  rightlyNone: () => 'It gives no route, and that is right: there is none.',
  manyRoutes: (routes, fewest, most) =>
    `It has ${n(routes)} routes, all legal, of ${n(fewest)} to ${n(most)} steps.`,
  throughWall: (from, to) => `The route is illegal: it goes through a wall, from ${at(from)} to ${at(to)}.`,
  jumps: (from, to) =>
    `The route is illegal: it jumps from ${at(from)} to ${at(to)}, which is not one move away.`,
  leavesMaze: (from, to) =>
    `The route is illegal: it goes through the outer wall, from ${at(from)} to ${at(to)}.`,
  wraps: (index, lands) =>
    `A negative index wrapped around: ${at(index)} is outside the maze, and Python took it for ${at(lands)}.`,
  wrongStart: (first, start) => `The route begins at ${at(first)}, and the start is ${at(start)}.`,
  stopsShort: (last) => `The route ends at ${at(last)}, short of the goal.`,
  missed: (best) => `It gives no route, but there is one of ${count(best, 'step')}.`,
  neverArrives: (goal, best) =>
    `It never reaches the goal at ${at(goal)}, but there is a route of ${count(best, 'step')}.`,
  notARoute: (got) => `solve must return a list of cells, or nothing. It returned ${got}.`,
  error: (error, line) => `Line ${line}: ${error.replace(/(?<=\w)$/, '.')}`,
  lacks: (module, line) =>
    `Line ${line} needs the module ${module.replace(/^numpy$/, 'NumPy (numpy)')}, which is not available here.`,
  needsInput: (line) => `Line ${line} asks for more input than there is. Type it under Input, and run again.`,
  needsFile: (error, line) =>
    `Line ${line} opens a file that it was not given. Drop that file here, and run again. ${error}`,
  stopped: (why) => STOPS[why],
  noProgress: (step, cells) =>
    `No progress: it reaches no new cell after step ${n(step)}${cells.length === 0 ? '' : `, and keeps coming back to ${list(cells.map(at))}`}.`,
  repeats: (first, last) =>
    first === last ? `Line ${first} runs over and over.` : `Lines ${first} to ${last} run over and over.`,
  leavesUntried: (from, to) => `It reaches ${at(from)}, but never tries the open way on to ${at(to)}.`,
  grows: (name) => `Meanwhile “${name}” keeps growing.`,
  staysEmpty: (name) => `Nothing is ever added to “${name}”.`,
  takesNewest: (name) => `It always takes the newest entry of “${name}”, which makes that a stack.`,
  noMaze: () => 'No maze was found among its values, so nothing was checked. Its lines can still be played.',
  noAnswer: () => 'No route was found among its values, so its answer was not checked.',
  arrives: (goal) => `Its search does reach ${at(goal)}.`,
  routeExists: (best) => `The shortest route has ${count(best, 'step')}.`,
  noRouteExists: () => 'This maze has no route.',
  lookedAt: (cells, all) => `It looked at ${n(cells)} of ${count(all, 'cell')}.`,
  foundIn: (source, name) => `The route checked is ${SOURCES[source](name)}.`,
  ends: (start, goal, isGuess) =>
    `The start is ${at(start)} and the goal ${at(goal)}${isGuess ? ', which is a guess: it names none' : ''}.`,
  diagonal: () => 'Diagonal moves count.',
  unrecorded: (steps, lines) =>
    `The timeline keeps its first ${n(steps)} steps${lines > steps ? `; it ran ${n(lines)} lines` : ''}.`,
  connected: (loops) =>
    loops === 0
      ? 'A perfect maze: all cells are connected, with no loops.'
      : `All cells are connected, with ${count(loops, 'loop')}.`,
  apart: (areas, cut) => `The maze is not connected: it is in ${n(areas)} parts, and ${at(cut)} is cut off.`,
});

export const code = {
  findings,
  program: 'Program',
  leaveEditor: 'Press Escape and then Tab to leave the editor.',
  run: 'Run',
  stop: 'Stop',
  choose: 'Examples and saved programs',
  saved: 'Saved here',
  untitled: 'Your program',
  remove: 'Delete this program',
  removed: 'The program is deleted.',
  undo: 'Undo',
  languages: { python: 'Python', javascript: 'JavaScript' },
  examples: {
    backtracking: 'Recursive backtracking',
    'breadth-first': 'Breadth-first search',
    'a-star': 'A*',
    generator: 'A generator',
    'find-the-bug': 'Find the bug',
  },
  input: 'Input',
  inputHint: 'Each line answers one call of input().',
  removeFile: (name: string) => `Take away ${name}`,
  openFolder: 'Folder…',
  notInLink: 'This program is too long for a link. Share it as a file.',
  notSaved: 'This browser would not save the program. Copy it, or its link, before you leave.',
  damagedLink: 'The program in this link is damaged. Perhaps the link was cut short.',
  fileTooLarge: (name: string, megabytes: number) =>
    `${name} is left out: a program's files can have ${megabytes} MB each.`,
  givenFile: (names: readonly string[]) => `The program can now open ${list(names)}.`,

  ready: ['Press Run.', 'A function runs on this maze, and a whole script on its own.'] as Sentence,
  loading: (percent: number) => `Loading Python… ${percent}%`,
  starting: 'Starting…',
  running: 'Running…',
  drawing: 'Drawing its steps…',
  testing: 'Testing…',
  beforeFirstLine: 'Before its first line.',
  line: (line: number, source: string) => `Line ${line}: ${source}`,
  backIn: (line: number, source: string) => `Back in line ${line}: ${source}`,
  noRun: { 1: 'That line does not run again.', '-1': 'That line has not run before.' },
  nextChange: 'Next change',
  previousChange: 'Previous change',
  times: (runs: number) =>
    `${runs < 10_000 ? runs : new Intl.NumberFormat('en', { notation: 'compact' }).format(runs)}×`,
  depthOfCalls: 'depth of calls',
  sizeOf: (name: string) => `size of ${name}`,
  drawn: 'Variables in the picture',
  showOrHide: 'Show or hide',
  calls: 'Call stack',
  moreCalls: (calls: number) => `and ${n(calls)} more`,
  variables: 'Variables',
  output: 'Output',

  verdict: 'Verdict',
  noVerdict: 'After a run, its route is checked here.',
  edited: 'This is from before your changes.',
  showStep: 'Go to the fault',
  place: ({ x, y }: Point, isRowFirst: boolean) => (isRowFirst ? `(row ${y}, column ${x})` : `(${x}, ${y})`),
  assumed: (name: string, width: number, height: number, wall: string | undefined, isRowFirst: boolean) =>
    `Assumed: the maze${name && ` is ${name}`}, ${width} × ${height}; ${wall === undefined ? 'it has no walls' : `wall is ${wall}`}; pairs are ${isRowFirst ? '(row, column)' : '(x, y)'}.`,
  useWall: (symbol: string) => `Make ${symbol} the wall`,
  useAxes: (isRowFirst: boolean): string => (isRowFirst ? 'Read as (row, column)' : 'Read as (x, y)'),
  otherMaze: (name: string, width: number, height: number) =>
    `On ${name || 'another maze'}, ${width} × ${height}:`,
  showMaze: 'Show that maze',
  test: 'Test it',
  race: 'Race it',
  tested: (passed: number, tried: number, total: number) =>
    passed === total
      ? `Passed all ${n(total)} test mazes.`
      : `Failed on ${n(tried - passed)} of ${tried === total ? '' : 'the first '}${n(tried)} test mazes.`,
  isSmallest: 'This is the smallest.',
  notTested: 'It could not be tested.',
  ranEntry: (name: string) => `Only ${name}() was run.`,
  runEntry: (name: string) => `Run ${name}()`,
  longerOn: (mazes: number, havePrices: boolean) =>
    havePrices
      ? `On ${n(mazes)} that have costly ground, its route is not the cheapest.`
      : `On ${n(mazes)} its route is not the shortest.`,
  backToMaze: 'Back to my maze',
  openSmallest: 'Open the smallest',

  batch: {
    title: (programs: number) => count(programs, 'program'),
    about:
      'Each runs apart from the others. A function is tested on the test mazes, and a script on its own maze.',
    runAll: 'Run them all',
    saveCsv: 'Save as CSV',
    columns: ['Program', 'Passed', 'First failure', 'Cells looked at'],
    passed: (passed: number, tried: number, total: number) =>
      `${n(passed)} of ${n(tried)}${tried < total ? `; ${n(total - tried)} not tried` : ''}`,
    notChecked: 'not checked',
    onMaze: (width: number, height: number, finding: string) => `On ${width} × ${height}: ${finding}`,
    none: 'There is no .py or .js file in that folder.',
  },
};
