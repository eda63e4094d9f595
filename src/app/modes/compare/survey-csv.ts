import type { FigureName } from '../../../analysis/figures.ts';
import type { RunnerId } from '../../../analysis/race.ts';
import type { Sample } from '../../../analysis/survey.ts';
import { csvText, textCell } from '../../ui/csv.ts';

const numberCell = (value: number | undefined): string =>
  value === undefined ? '' : String(Number(value.toFixed(3)));

/** A row for each seed and runner. */
export function surveyCsv(
  runners: readonly RunnerId[],
  columns: readonly FigureName[],
  samples: readonly Sample[],
): string {
  const rows = samples.flatMap(({ seed, figures, endings }) =>
    runners.map((id, i) => [
      textCell(seed),
      id,
      ...columns.map((column) => numberCell(figures[i][column])),
      endings[i],
    ]),
  );
  return csvText([['seed', 'algorithm', ...columns, 'outcome'], ...rows]);
}
