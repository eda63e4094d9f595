import { signal } from '@preact/signals-core';
import type { MazeDocument } from '../document/document.ts';
import { hasChosenLanguage, language, languageFor, rememberLanguage } from '../document/language.ts';
import { SETTINGS, type Settings } from '../document/settings.ts';
import { tabStorage } from '../document/storage.ts';
import { words } from '../text/words.ts';
import type { Folder } from './folder.ts';

/** Another language reloads the page; this brings the focus back. */
const RESUME_KEY = 'mazescope.choosingLanguage';

/** The choice goes into the link and is remembered in this browser. */
export function addLanguageChoice(folder: Folder, doc: MazeDocument): void {
  const followsBrowser = signal(!hasChosenLanguage());
  const row = folder.list<Settings['lang']>(
    {
      label: words.panel.labels.lang,
      get: () => (doc.settings.lang === 'auto' && followsBrowser.value ? 'auto' : language),
      set(lang) {
        rememberLanguage(lang);
        if (languageFor(lang) !== language) tabStorage.set(RESUME_KEY, lang);
        doc.change({ lang });
        followsBrowser.value = lang === 'auto';
      },
    },
    () => SETTINGS.lang.choices.map((choice) => [choice, words.panel.choices.lang[choice]]),
  );
  if (tabStorage.get(RESUME_KEY) === undefined) return;
  tabStorage.remove(RESUME_KEY);
  folder.expand();
  requestAnimationFrame(() => row.querySelector('select')?.focus());
}
