import type { VNode } from 'preact';
import type { StatisticName, Statistics } from '../../../analysis/statistics.ts';
import { statisticText } from '../../text/statistic-text.ts';
import { words } from '../../text/words.ts';
import { Table } from '../../ui/table.tsx';

export interface Standing {
  readonly name: string;
  readonly statistics: Statistics;
  /** The runner's place, or why it has none. */
  readonly result: string;
  readonly hasWon: boolean;
}

export function RaceTable({
  columns,
  standings,
}: {
  columns: readonly StatisticName[];
  standings: readonly Standing[];
}): VNode {
  const text = words.compare;
  const rows = standings.map(({ name, statistics, result, hasWon }) => (
    <tr class={hasWon ? 'has-won' : ''}>
      <th scope="row">{name}</th>
      {columns.map((column) => (
        <td>{statisticText(column, statistics[column])}</td>
      ))}
      <td>{result}</td>
    </tr>
  ));
  return (
    <div class="race-table" tabIndex={0} role="group" aria-label={text.tableLabel}>
      <Table titles={[text.runner, ...columns.map((name) => text.statistics[name]), text.finish]}>
        {rows}
      </Table>
    </div>
  );
}
