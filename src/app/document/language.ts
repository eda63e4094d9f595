import { type Language, languageOfTag } from '../../messages/languages.ts';
import { browserStorage } from './storage.ts';

const STORAGE_KEY = 'mazescope.language';

/** Picks the language that the link asks for, or else the user's last choice, or else the browser's first that we have. */
export function languageFor(asked: unknown): Language {
  const tags = [asked, browserStorage.get(STORAGE_KEY), ...(globalThis.navigator?.languages ?? [])];
  return tags.map(languageOfTag).find(Boolean) ?? 'en';
}

export const hasChosenLanguage = (): boolean => browserStorage.get(STORAGE_KEY) !== undefined;

/** Stores the user's choice of language. A failure is ignored, since the link holds the choice too. */
export function rememberLanguage(choice: Language | 'auto'): void {
  if (choice === 'auto') browserStorage.remove(STORAGE_KEY);
  else browserStorage.set(STORAGE_KEY, choice);
}

/** The page's language never changes, since choosing another reloads the page. */
export const language = languageFor(new URLSearchParams(globalThis.location?.hash.slice(1)).get('lang'));
