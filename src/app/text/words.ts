import type { AlgorithmId } from '../../algorithms/catalogue.ts';
import { isGenerator } from '../../analysis/race.ts';
import type { Cell, Grid } from '../../maze/grids/grid.ts';
import type { Message } from '../../messages/message.ts';
import { inWords } from '../../messages/wording.ts';
import type { Language } from '../document/language.ts';
import { english, type Words } from './en/index.ts';

/** Everything that the page says. Read it when it is needed, never as a module loads. */
export let words: Words = english;

const LOADERS: Record<Language, () => Promise<Words>> = {
  en: async () => english,
  zh: async () => (await import('./zh/index.ts')).chinese,
};
let loaded: Language = 'en';

export async function loadWords(language: Language): Promise<void> {
  [words, loaded] = [await LOADERS[language](), language];
}

/** For a part of the page that loads later, with words of its own. */
export const inOwnLanguage = <Text>(texts: Record<Language, Text>): Text => texts[loaded];

export const say = (message: Message): string => inWords(message, words.messages);

export const nameOf = (id: AlgorithmId): string =>
  (isGenerator(id) ? words.generators[id] : words.solvers[id]).name;

export const coordinates = (grid: Grid, cell: Cell): string => `(${grid.column(cell)}, ${grid.row(cell)})`;

/** In eighths of a turn, clockwise from up. */
export function bearing(grid: Grid, from: Cell, to: Cell): number {
  const [here, there] = [grid.center(from), grid.center(to)];
  return (Math.round((4 * Math.atan2(there.x - here.x, here.y - there.y)) / Math.PI) + 8) % 8;
}

export const compass = (grid: Grid, from: Cell, ways: readonly Cell[]): string =>
  words.explainer.listOf(ways.map((to) => words.explainer.compass[bearing(grid, from, to)]));

export const dayAndTime = (time: number): string =>
  new Date(time).toLocaleString(words.locale, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
