import type { AlgorithmId } from '../../algorithms/catalogue.ts';
import { isGenerator } from '../../analysis/race.ts';
import { type Cell, type Grid, NONE } from '../../maze/grids/grid.ts';
import { UPSTAIRS } from '../../maze/grids/sheets.ts';
import type { Language } from '../../messages/languages.ts';
import { type Message, worded } from '../../messages/message.ts';
import type { FirstWords } from './en/index.ts';
import { playerWords } from './en/player.ts';
import type { LaterWords } from './en/rest.ts';

/**
 * The page's text in the current language. At first this holds only the player's words, in English. The page adds its
 * `FirstWords` before it opens, so the first script must not read them as it loads. Parts that need the rest are
 * loaded through `withAllWords`.
 */
export const words = { ...playerWords } as FirstWords & LaterWords;

/** Loads each language but English, which is in the first script. */
const LOADERS: Record<Exclude<Language, 'en'>, () => Promise<FirstWords>> = {
  zh: async () => (await import('./zh/index.ts')).chinese,
};

/** If a translation cannot be fetched, English stays, which is better than nothing. */
export async function loadWords(language: Language): Promise<void> {
  if (language !== 'en') Object.assign(words, await LOADERS[language]().catch(() => {}));
}

/** Fetches the rest of the page's language, and then a script that needs it. */
export async function withAllWords<Script>(load: () => Promise<Script>): Promise<Script> {
  Object.assign(words, ...(await Promise.all([words.loadRest(), words.loadAlgorithms()])));
  return load();
}

export const say = (message: Message): string => worded(message, words.messages);

export const nameOf = (id: AlgorithmId): string =>
  (isGenerator(id) ? words.generators[id] : words.solvers[id]).name;

export const coordinates = (grid: Grid, cell: Cell): string => `(${grid.placeOf(cell).join(', ')})`;

/** The direction from one cell to another, in eighths of a turn clockwise from up; 8 is upstairs and 9 downstairs. */
export function bearing(grid: Grid, from: Cell, to: Cell): number {
  const side = grid.isLink(from, to) ? grid.sideToward(from, to) : NONE;
  if (side !== NONE) return side < UPSTAIRS ? 2 * side : 8 + side - UPSTAIRS;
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
