import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Draft } from '../../document/program-store.ts';
import { words } from '../../text/words.ts';
import { whileBusy } from '../../ui/busy.ts';
import { ActionLink, Button } from '../../ui/buttons.tsx';
import { openDialog } from '../../ui/dialog.tsx';
import { downloadText } from '../../ui/download.ts';
import { Table } from '../../ui/table.tsx';
import type { ClassResults } from './class-results.ts';

export const ShortestSwitch = ({ isOn }: { isOn: Signal<boolean> }): VNode => (
  <label class="needs-shortest">
    <input
      type="checkbox"
      checked={isOn.value}
      onChange={({ currentTarget }) => (isOn.value = currentTarget.checked)}
    />
    {words.code.needsShortest}
  </label>
);

/** Shows a table of a class's programs. None runs until the button is pressed, and closing the table pauses them. */
export function showClass(
  results: ClassResults,
  seed: string,
  needsShortest: Signal<boolean>,
  open: (program: Draft, hasFailed: boolean) => void,
): void {
  const { title, about, columns, passed, notChecked, runAll, saveCsv, oneProject } = words.code.batch;
  const { programs, scores, isRunning } = results;
  const closed = new AbortController();
  const leaveFor = (program: Draft, hasFailed = false): void => {
    dialog.close();
    open(program, hasFailed);
  };
  const rowOf = (program: Draft, i: number): VNode => {
    const result = scores.value.at(i)?.(needsShortest.value);
    const outcome =
      result &&
      (result.passed === undefined ? notChecked : passed(result.passed, result.tried, result.mazes));
    const hasFailed = result?.passed !== undefined && result.passed < result.mazes;
    return (
      <tr class={hasFailed ? 'has-failed' : ''}>
        <th scope="row">
          <ActionLink label={program.name} run={() => leaveFor(program, hasFailed)} />
        </th>
        <td>{isRunning.value && i === scores.value.length ? words.code.running : outcome}</td>
        <td>{result?.failure}</td>
      </tr>
    );
  };
  const content = (): VNode => (
    <>
      <p>{about}</p>
      <div class="program-bar class-bar row">
        <Button
          class="is-primary"
          disabled={isRunning.value || scores.value.length === programs.length}
          onClick={() => whileBusy(results.runRest(seed, closed.signal))}
        >
          {runAll}
        </Button>
        <Button
          disabled={scores.value.length === 0}
          onClick={() => downloadText('programs.csv', results.csv(needsShortest.value), 'text/csv')}
        >
          {saveCsv}
        </Button>
        <ShortestSwitch isOn={needsShortest} />
        {scores.value.length === 0 && <Button onClick={() => leaveFor(results.project)}>{oneProject}</Button>}
      </div>
      <div class="batch">
        <Table titles={columns}>{programs.map(rowOf)}</Table>
      </div>
    </>
  );
  const dialog = openDialog(title(programs.length), content, 'is-wide');
  dialog.addEventListener('close', () => closed.abort());
}
