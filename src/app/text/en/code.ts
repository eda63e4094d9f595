import { number as n } from '../../../algorithms/text/en-numbers.ts';
import type { Sentence } from '../../../algorithms/text/types.ts';
import { capital, count, findings, lineName, list, place } from '../../../programs/verdict/en.ts';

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
  name: 'Name',
  rename: 'Name this program',
  files: 'Files',
  entryFile: 'Entry file',
  arguments: 'Arguments',
  input: 'Input',
  inputHint: 'Each line answers one call of input().',
  removeFile: (name: string) => `Take away ${name}`,
  openFolder: 'Folder…',
  notInLink: 'This program is too long for a link. Share it as a file.',
  traceNotInLink: 'A traced run does not fit in a link. Share it as a file.',
  nothingLive: 'The command that had this run has ended. Trace the program again, or open its saved run.',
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
  lineName,
  line: (line: string, source: string) => `${capital(line)}: ${source}`,
  backIn: (line: string, source: string) => `Back in ${line}: ${source}`,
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
  place,
  wallIs: (wall: string | undefined) => (wall === undefined ? 'it has no walls' : `wall is ${wall}`),
  forms: {
    sides: 'its walls are between its cells',
    cells: 'it is kept as a collection of cells',
    printed: 'it is read from the output',
  },
  assumed: (name: string, width: number, height: number, walls: string, isRowFirst: boolean | undefined) =>
    `Assumed: the maze${name && ` is “${name}”`}, ${width} × ${height}; ${walls}${isRowFirst === undefined ? '' : `; pairs are ${isRowFirst ? '(row, column)' : '(x, y)'}`}.`,
  forgetAnswers: 'Undo my answers',
  otherMaze: (name: string, width: number, height: number) =>
    `On ${name || 'another maze'}, ${width} × ${height}:`,
  showMaze: 'Show that maze',
  test: 'Test it',
  needsShortest: 'Require the shortest route',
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

  route: {
    setsOut: (place: string) => `The route sets out from ${place}.`,
    move: (number: number, direction: number, place: string) =>
      `Move ${n(number)}: ${['up', 'down', 'left', 'right'][direction] ?? 'a jump'}, to ${place}.`,
    damaged: 'This link has no route that can be read. Perhaps it was cut short.',
  },

  batch: {
    title: (programs: number) => count(programs, 'program'),
    about:
      'Each runs apart from the others. A function is tested on the test mazes, and a script on its own maze.',
    oneProject: 'One project',
    reopen: 'Class',
    runAll: 'Run them all',
    saveCsv: 'Save as CSV',
    columns: ['Program', 'Passed', 'First failure'],
    passed: (passed: number, tried: number, total: number) =>
      `${n(passed)} of ${n(tried)}${tried < total ? `; ${n(total - tried)} not tried` : ''}`,
    notChecked: 'not checked',
    onMaze: (width: number, height: number, finding: string) => `On ${width} × ${height}: ${finding}`,
    none: 'There is no .py or .js file in that folder.',
  },
};
