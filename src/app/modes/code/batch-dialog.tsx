import type { Maze } from '../../../maze/maze.ts';
import { reasonOf } from '../../../messages/message.ts';
import { Runner } from '../../../programs/runner.ts';
import { trialMazes } from '../../../programs/verdict/trials.ts';
import type { Draft } from '../../document/program-store.ts';
import { say, words } from '../../text/words.ts';
import { whileBusy } from '../../ui/busy.ts';
import { csvText, textCell } from '../../ui/csv.ts';
import { openDialog } from '../../ui/dialog.tsx';
import { button, el } from '../../ui/dom.ts';
import { download } from '../../ui/download.ts';
import { sayFinding } from './program-run.ts';
import { text } from './words.ts';

interface Result {
  /** Undefined if its answer could not be checked. */
  readonly passed: number | undefined;
  readonly mazes: number;
  /** Fewer than `mazes` if an endless run ended the test. */
  readonly tried: number;
  readonly failure: string;
  readonly lookedAt: number;
}

/** A class's programs in a table. None runs until the button is pressed. */
export function showBatch(programs: readonly Draft[], seed: string, open: (program: Draft) => void): void {
  const { title, about, columns, passed, notChecked, runAll, saveCsv } = text.batch;
  const results: Result[] = [];
  const closed = new AbortController();
  const rows = programs.map((program) => {
    const name = button(program.name, () => [dialog.close(), open(program)], 'link-button');
    return el('tr', {}, el('th', { scope: 'row' }, name), ...columns.slice(1).map(() => el('td')));
  });
  const runEach = async (): Promise<void> => {
    const runner = new Runner(() => {}, true);
    const [maze] = trialMazes().slice(-1);
    start.disabled = true;
    for (const [i, program] of programs.entries()) {
      if (closed.signal.aborted) break;
      rows[i].cells[1].textContent = text.running;
      const result = await resultOf(program, runner, maze, seed, closed.signal);
      results.push(result);
      const cells = [
        result.passed === undefined ? notChecked : passed(result.passed, result.tried, result.mazes),
        result.failure,
        words.number(result.lookedAt),
      ];
      for (const [column, content] of cells.entries()) rows[i].cells[column + 1].textContent = content;
      rows[i].classList.toggle('has-failed', result.passed !== undefined && result.passed < result.mazes);
      save.disabled = false;
    }
    runner.close();
  };
  const start = button(runAll, () => void whileBusy(runEach()), 'is-primary');
  const save = button(saveCsv, () =>
    download('programs.csv', new Blob([csvOf(programs, results)], { type: 'text/csv' })),
  );
  save.disabled = true;
  const table = el(
    'table',
    {},
    el('thead', {}, el('tr', {}, ...columns.map((column) => el('th', { scope: 'col' }, column)))),
    el('tbody', {}, ...rows),
  );
  const dialog = openDialog(
    title(programs.length),
    el('p', {}, about),
    el('div', 'program-bar', start, save),
    el('div', 'batch', table),
  );
  dialog.classList.add('is-wide');
  dialog.addEventListener('close', () => closed.abort());
}

async function resultOf(
  program: Draft,
  runner: Runner,
  maze: Maze,
  seed: string,
  signal: AbortSignal,
): Promise<Result> {
  try {
    const results = await runner.test(program, seed, signal);
    const [{ passed, tried, total, smallest, lookedAt, kind, isUnchecked }] = results;
    if (kind !== 'script') {
      const failure =
        smallest && passed < total
          ? text.batch.onMaze(
              smallest.maze.width,
              smallest.maze.height,
              sayFinding(smallest.judgment.findings[0]),
            )
          : '';
      const named = failure && results.length > 1 ? `${kind}: ${failure}` : failure;
      return { passed: isUnchecked ? undefined : passed, mazes: total, tried, failure: named, lookedAt };
    }
    const analysis = await runner.analyze(await runner.record(program, maze, seed, signal), signal);
    const all =
      analysis.mazes.length > 0 ? analysis.mazes : [{ judgment: analysis.judgment, isRowFirst: false }];
    const failed = all.filter(({ judgment: { grade } }) => grade === 'wrong' || grade === 'unknown');
    const first = failed[0] ?? all.find(({ judgment }) => judgment.grade === 'legal');
    return {
      passed: failed.some(({ judgment }) => judgment.grade === 'unknown')
        ? undefined
        : all.length - failed.length,
      mazes: all.length,
      tried: all.length,
      failure: first ? sayFinding(first.judgment.findings[0], first.isRowFirst) : '',
      lookedAt: analysis.lookedAt,
    };
  } catch (error) {
    return { passed: undefined, mazes: 1, tried: 0, failure: say(reasonOf(error)), lookedAt: 0 };
  }
}

function csvOf(programs: readonly Draft[], results: readonly Result[]): string {
  const rows = results.map(({ passed = '', mazes, failure, lookedAt, tried }, i) => [
    textCell(programs[i].name),
    passed,
    mazes,
    textCell(failure),
    lookedAt,
    tried,
  ]);
  return csvText([['program', 'passed', 'mazes', 'firstFailure', 'cellsLookedAt', 'tried'], ...rows]);
}
