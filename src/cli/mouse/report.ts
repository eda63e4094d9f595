import { n } from '../../messages/en-numbers.ts';
import { quote } from '../../messages/message.ts';
import { pointsOf } from '../../mouse/score.ts';
import { howEnded } from '../common/child.ts';
import { inColumns } from '../common/table.ts';
import { printable } from '../common/terminal.ts';
import type { Trial } from './trial.ts';

const LONGEST_LOG_LINE = 200;

export const whySilent = ({ lastStray }: Trial): string =>
  lastStray === undefined
    ? 'If it is waiting for a reply, it must end each command with a newline and flush its output.'
    : `Its last line, ${quote(lastStray)}, is no command and gets no reply. If it was meant as one, check its spelling and capitals; if not, the command after it was never flushed.`;

export function resultOf({ file, simulator: { score }, ending }: Trial) {
  return {
    file,
    solved: score.best !== undefined,
    score: pointsOf(score),
    totalDistance: score.total.distance,
    totalTurns: score.total.turns,
    bestRunDistance: score.best?.distance ?? null,
    bestRunTurns: score.best?.turns ?? null,
    crashes: score.crashes,
    ended: ending,
  };
}

type Result = ReturnType<typeof resultOf>;

const COLUMNS = {
  Score: 'score',
  Distance: 'totalDistance',
  Turns: 'totalTurns',
  'Best distance': 'bestRunDistance',
  'Best turns': 'bestRunTurns',
  Crashes: 'crashes',
} as const satisfies Record<string, keyof Result>;

export function tableOf(trials: readonly Trial[]): string {
  const results = trials.map(resultOf);
  const statistics = (some: readonly Result[]): string[] =>
    Object.values(COLUMNS).map((key) => {
      if (some.every((result) => result[key] === null)) return '-';
      return some.reduce((sum, result) => sum + (result[key] ?? 0), 0).toFixed(key === 'score' ? 2 : 0);
    });
  const solved = results.filter((result) => result.solved).length;
  const rows = [
    ['Maze', 'Solved', ...Object.keys(COLUMNS), 'Ended'],
    ...results.map((result) => [
      printable(result.file),
      result.solved ? 'yes' : 'no',
      ...statistics([result]),
      result.ended ?? '',
    ]),
    ['Total', `${solved} of ${results.length}`, ...statistics(results), ''],
  ];
  return inColumns(rows);
}

/** Says what went wrong with the program itself, if anything. Call this as the trial ends. */
export function remarksOn(trial: Trial): string[] {
  const { file, ending, status, strays, terms, lastLog, unfinishedLine, silentSeconds } = trial;
  const { seconds = 0, mostMoves } = terms;
  const remarks: string[] = [];
  if (strays.count > 0)
    remarks.push(
      `It printed ${strays.count === 1 ? 'a line that is no command:' : `${n(strays.count)} lines that are no commands, such as`} ${quote(strays.first)}. As in mms, there is no reply to that. A log belongs on standard error.`,
    );
  if (ending === 'limit')
    remarks.push(`It was stopped after ${n(mostMoves)} moves and turns. --moves sets that limit.`);
  if (ending === 'timeout') {
    const silence = silentSeconds > seconds / 2 ? ` It had long been silent. ${whySilent(trial)}` : '';
    remarks.push(`It was stopped after ${seconds} s. --timeout sets that limit.${silence}`);
  }
  if (unfinishedLine.trim() !== '' && (ending === 'exit' || silentSeconds > seconds / 2))
    remarks.push(`Its last words have no newline, so they were no command: ${quote(unfinishedLine)}.`);
  if (ending === 'failure') {
    remarks.push(`${howEnded(status)}${lastLog.length > 0 ? ' The end of its log:' : ''}`);
  }
  const log =
    ending === 'failure'
      ? lastLog.map((line) => `  ${line.replaceAll('\t', '  ').slice(0, LONGEST_LOG_LINE)}`)
      : [];
  return [...remarks.map((remark) => `${file}: ${remark}`), ...log];
}
