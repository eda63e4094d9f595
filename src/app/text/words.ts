import { isGenerator, type RunnerId } from '../../analysis/race.ts';
import type { Cell, Grid } from '../../maze/grids/grid.ts';
import type { Message } from '../../messages/message.ts';
import { inWords } from '../../messages/wording.ts';
import type { Language } from '../document/language.ts';
import { english, type Words } from './en/index.ts';

/** Everything that the page says. Read it when it is needed, never as a module loads. */
export let words: Words = english;

export async function loadWords(language: Language): Promise<void> {
  words = language === 'zh' ? (await import('./zh/index.ts')).chinese : english;
}

export const say = (message: Message): string => inWords(message, words.messages);

export const nameOf = (id: RunnerId): string =>
  (isGenerator(id) ? words.generators[id] : words.solvers[id]).name;

export const coordinates = (grid: Grid, cell: Cell): string => `(${grid.column(cell)}, ${grid.row(cell)})`;

/** In eighths of a turn, clockwise from up. */
export function bearing(grid: Grid, from: Cell, to: Cell): number {
  const [here, there] = [grid.center(from), grid.center(to)];
  return (Math.round((4 * Math.atan2(there.x - here.x, here.y - there.y)) / Math.PI) + 8) % 8;
}

export const compass = (grid: Grid, from: Cell, ways: readonly Cell[]): string =>
  words.explainer.listOf(ways.map((to) => words.explainer.compass[bearing(grid, from, to)]));
