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
