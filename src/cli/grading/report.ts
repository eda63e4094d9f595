import { packMaze } from '../../formats/json/packed.ts';
import { escaped } from '../../formats/print/svg.ts';
import { n } from '../../messages/en-numbers.ts';
import { writeRoute } from '../../programs/protocol/route-text.ts';
import { inColumns } from '../common/table.ts';
import { printable } from '../common/terminal.ts';
import type { Attempt } from './attempt.ts';

const [MOST_ROWS_SHOWN, MOST_LINES_SHOWN, LONGEST_LINE] = [62, 12, 200];

/** A link to the maze, which replays the program's route if it gave one. */
export function linkTo({ maze, points = [], result }: Attempt, site: string): string {
  // A program that wanders may print millions of moves, and a route needs no more than two for each cell.
  const route = writeRoute(points.slice(0, result === 'wrong' ? 2 * maze.cellCount : undefined));
  return `${site}#${route && `mode=route&route=${route}&`}maze=${packMaze(maze)}`;
}

export function resultOf(attempt: Attempt, site: string) {
  const { file, maze, passed, result, says, moves = null, shortest = null, seconds } = attempt;
  const { width, height } = maze;
  const link = passed ? null : linkTo(attempt, site);
  return {
    maze: file,
    width,
    height,
    passed,
    result,
    says,
    moves,
    shortest,
    seconds: Number(seconds.toFixed(3)),
    link,
  };
}

export function tableOf(attempts: readonly Attempt[]): string {
  const rows = attempts.map(({ file, passed, moves, shortest, seconds, result }) => [
    printable(file),
    passed ? 'yes' : 'NO',
    ...[moves, shortest].map((each) => (each === undefined ? '-' : n(each))),
    seconds.toFixed(2),
    result === 'legal' ? 'not the shortest' : result.replace('-', ' '),
  ]);
  const total = `${attempts.filter(({ passed }) => passed).length} of ${attempts.length}`;
  return inColumns([
    ['Maze', 'Passed', 'Moves', 'Shortest', 'Seconds', 'Result'],
    ...rows,
    ['Total', total, '', '', '', ''],
  ]);
}

/** Some text under a heading, indented. A long one keeps its two ends: Java names an error first, and Python last. */
function quoted(heading: string, text: string, mostLines: number): string[] {
  const lines = text.trimEnd().split(/\r*\n/);
  if (lines.length > mostLines) lines.splice(mostLines / 2, lines.length - mostLines, '…');
  const shown = lines.map((line) => {
    const plain = printable(line.slice(0, LONGEST_LINE).replaceAll('\t', '  '));
    return `  ${plain}${line.length > LONGEST_LINE ? '…' : ''}`;
  });
  return text.trim() === '' ? [] : ['', heading, ...shown];
}

/** All that a student needs to see what went wrong on one maze. */
export function accountOf(attempt: Attempt, site: string): string[] {
  const { maze, input, output, log, says, points } = attempt;
  const isShown = maze.height < MOST_ROWS_SHOWN && maze.width < LONGEST_LINE / 2;
  return [
    printable(says),
    ...(isShown
      ? quoted('It was given:', input, Number.POSITIVE_INFINITY)
      : [
          '',
          `The maze has ${maze.height} rows of ${maze.width}, too many to show. --save FOLDER writes it to a file.`,
        ]),
    ...quoted(
      'It printed:',
      output,
      isShown ? 2 * Math.ceil(Math.max(MOST_LINES_SHOWN, maze.height) / 2) : MOST_LINES_SHOWN,
    ),
    ...quoted('On standard error:', log, MOST_LINES_SHOWN),
    '',
    points?.length ? 'Watch its route:' : 'Open the maze:',
    `  ${linkTo(attempt, site)}`,
  ];
}

export function junitOf(attempts: readonly Attempt[], site: string): string {
  const tag = (name: string, attributes: object, content = ''): string => {
    const opening = [
      name,
      ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(String(value))}"`),
    ].join(' ');
    return content ? `<${opening}>${content}</${name}>` : `<${opening}/>`;
  };
  const cases = attempts.map((attempt) => {
    const { file, passed, seconds, says, result } = attempt;
    const failure = passed
      ? ''
      : tag('failure', { type: result, message: says }, accountOf(attempt, site).map(escaped).join('\n'));
    return `\n  ${tag('testcase', { classname: 'mazescope', name: file, time: seconds.toFixed(3) }, failure)}`;
  });
  const totals = {
    name: 'mazescope',
    tests: attempts.length,
    failures: attempts.filter(({ passed }) => !passed).length,
    errors: 0,
    time: attempts.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag('testsuites', totals, tag('testsuite', totals, `${cases.join('')}\n`))}\n`;
}
