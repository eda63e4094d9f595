import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Maze } from '../../../maze/maze.ts';
import { reasonOf } from '../../../messages/message.ts';
import { Runner } from '../../../programs/runner.ts';
import { trialMazes } from '../../../programs/verdict/trials.ts';
import type { Draft } from '../../document/program-store.ts';
import { say, words } from '../../text/words.ts';
import { whileBusy } from '../../ui/busy.ts';
import { ActionLink, Button } from '../../ui/buttons.tsx';
import { csvText, textCell } from '../../ui/csv.ts';
import { openDialog } from '../../ui/dialog.tsx';
import { downloadText } from '../../ui/download.ts';
import { Table } from '../../ui/table.tsx';
import { sayFinding } from './program-run.ts';

interface Result {
  /** How many mazes the program passed, or undefined if its answer could not be checked. */
  readonly passed: number | undefined;
  readonly mazes: number;
  /** How many mazes were tried: fewer than `mazes` if an endless run ended the test. */
  readonly tried: number;
  readonly failure: string;
  readonly lookedAt: number;
}

/** Shows a table of a class's programs. None runs until the button is pressed. */
export function showBatch(programs: readonly Draft[], seed: string, open: (program: Draft) => void): void {
  const { title, about, columns, passed, notChecked, runAll, saveCsv } = words.code.batch;
  const results = signal<readonly Result[]>([]);
  const hasBegun = signal(false);
  const closed = new AbortController();
  const runEach = async (): Promise<void> => {
    const runner = new Runner(() => {}, true);
    const [maze] = trialMazes().slice(-1);
    hasBegun.value = true;
    for (const program of programs) {
      if (closed.signal.aborted) break;
      const result = await resultOf(program, runner, maze, seed, closed.signal);
      results.value = [...results.value, result];
    }
    runner.close();
  };
  const save = (): void => downloadText('programs.csv', csvOf(programs, results.value), 'text/csv');
  const rowOf = (program: Draft, i: number): VNode => {
    const result: Result | undefined = results.value[i];
    const outcome =
      result &&
      (result.passed === undefined ? notChecked : passed(result.passed, result.tried, result.mazes));
    return (
      <tr class={result?.passed !== undefined && result.passed < result.mazes ? 'has-failed' : ''}>
        <th scope="row">
          <ActionLink label={program.name} run={() => [dialog.close(), open(program)]} />
        </th>
        <td>{hasBegun.value && i === results.value.length ? words.code.running : outcome}</td>
        <td>{result?.failure}</td>
        <td>{result && words.number(result.lookedAt)}</td>
      </tr>
    );
  };
  const content = (): VNode => (
    <>
      <p>{about}</p>
      <div class="program-bar row">
        <Button class="is-primary" disabled={hasBegun.value} onClick={() => whileBusy(runEach())}>
          {runAll}
        </Button>
        <Button disabled={results.value.length === 0} onClick={save}>
          {saveCsv}
        </Button>
      </div>
      <div class="batch">
        <Table titles={columns}>{programs.map(rowOf)}</Table>
      </div>
    </>
  );
  const dialog = openDialog(title(programs.length), content, 'is-wide');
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
          ? words.code.batch.onMaze(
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
