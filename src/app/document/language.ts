export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

const STORAGE_KEY = 'mazescope.language';

/** Any region counts: "zh-CN" is "zh". */
export const languageOfTag = (tag: unknown): Language | undefined =>
  LANGUAGES.find((language) => String(tag).toLowerCase().split(/[-_]/)[0] === language);

/** What the link asks for; else what the user last chose here; else the first that the browser lists. */
export function languageFor(asked: unknown): Language {
  const tags = [asked, stored(), ...(globalThis.navigator?.languages ?? [])];
  return tags.map(languageOfTag).find(Boolean) ?? 'en';
}

function stored(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

export const hasChosenLanguage = (): boolean => stored() !== null;

export function rememberLanguage(choice: Language | 'auto'): void {
  try {
    if (choice === 'auto') localStorage.removeItem(STORAGE_KEY);
    else localStorage.setItem(STORAGE_KEY, choice);
  } catch {
    // The link still holds the choice.
  }
}

/** It stays the same for the life of the page; a change reloads it. */
export const language = languageFor(new URLSearchParams(globalThis.location?.hash.slice(1)).get('lang'));
