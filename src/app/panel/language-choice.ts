import type { Context } from '../mode.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import { hasChosenLanguage, language, languageFor, rememberLanguage } from '../text/language.ts';
import { words } from '../text/words.ts';
import type { Folder } from './folder.ts';

/** The choice goes into the link and is remembered in this browser. */
export function addLanguageChoice(folder: Folder, context: Context): void {
  const { store } = context;
  let followsBrowser = !hasChosenLanguage();
  folder.list<Settings['lang']>(
    {
      label: words.panel.labels.lang,
      get: () => (store.settings.lang === 'auto' && followsBrowser ? 'auto' : language),
      set(lang) {
        rememberLanguage(lang);
        followsBrowser = lang === 'auto';
        store.update({ lang });
        if (languageFor(lang) !== language) context.reload();
      },
    },
    () => SETTINGS.lang.choices.map((choice) => [choice, words.panel.choices.lang[choice]]),
  );
}
