import { browserStorage } from './storage.ts';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

const STORAGE_KEY = 'mazescope.language';

/** Any region counts: "zh-CN" is "zh". */
export const languageOfTag = (tag: unknown): Language | undefined =>
  LANGUAGES.find((language) => String(tag).toLowerCase().split(/[-_]/)[0] === language);

/** What the link asks for; else what the user last chose here; else the first that the browser lists. */
export function languageFor(asked: unknown): Language {
  const tags = [asked, browserStorage.get(STORAGE_KEY), ...(globalThis.navigator?.languages ?? [])];
  return tags.map(languageOfTag).find(Boolean) ?? 'en';
}

export const hasChosenLanguage = (): boolean => browserStorage.get(STORAGE_KEY) !== undefined;

/** Where storage fails, the link still holds the choice. */
export function rememberLanguage(choice: Language | 'auto'): void {
  if (choice === 'auto') browserStorage.remove(STORAGE_KEY);
  else browserStorage.set(STORAGE_KEY, choice);
}

/** It stays the same for the life of the page; a change reloads it. */
export const language = languageFor(new URLSearchParams(globalThis.location?.hash.slice(1)).get('lang'));
