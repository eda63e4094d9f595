import type { StatisticName } from '../../../analysis/statistics.ts';
import type { Sample } from '../../../analysis/survey.ts';
import { csvText, textCell } from '../../ui/csv.ts';

const numberCell = (value: number | undefined): string =>
  value === undefined ? '' : String(Number(value.toFixed(3)));

/** `names` are ready to stand in a cell. */
export function surveyCsv(
  names: readonly string[],
  columns: readonly StatisticName[],
  samples: readonly Sample[],
): string {
  const rows = samples.flatMap(({ seed, statistics, endings }) =>
    names.map((name, i) => [
      textCell(seed),
      name,
      ...columns.map((column) => numberCell(statistics[i][column])),
      endings[i],
    ]),
  );
  return csvText([['seed', 'algorithm', ...columns, 'outcome'], ...rows]);
}
