import { PERCENTAGES, type StatisticName } from '../../analysis/statistics.ts';
import { words } from './words.ts';

export function statisticText(name: StatisticName, value: number | undefined): string {
  if (value === undefined) return '–';
  return PERCENTAGES.includes(name) ? `${words.number(value)}%` : words.number(value);
}
