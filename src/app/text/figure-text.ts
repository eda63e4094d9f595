import { type FigureName, PERCENTAGES } from '../../analysis/figures.ts';
import { words } from './words.ts';

export function figureText(name: FigureName, value: number | undefined): string {
  if (value === undefined) return '–';
  return PERCENTAGES.includes(name) ? `${words.number(value)}%` : words.number(value);
}
