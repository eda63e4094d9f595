import type { FigureName } from '../../../analysis/figures.ts';
import type { RunnerId } from '../../../analysis/race.ts';
import type { Sample } from '../../../analysis/survey.ts';

/** Quoted, and with an apostrophe before anything that a spreadsheet would run as a formula. */
export const textCell = (text: string): string =>
  `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;

const numberCell = (value: number | undefined): string =>
  value === undefined ? '' : String(Number(value.toFixed(3)));

/** A row for each seed and runner. The byte order mark makes spreadsheets read it as UTF-8. */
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
  return `\uFEFF${[['seed', 'algorithm', ...columns, 'outcome'], ...rows].map((row) => `${row.join()}\r\n`).join('')}`;
}
