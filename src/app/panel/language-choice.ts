import { hasChosenLanguage, language, languageFor, rememberLanguage } from '../document/language.ts';
import { SETTINGS, type Settings } from '../document/settings.ts';
import type { Context } from '../modes/mode.ts';
import { words } from '../text/words.ts';
import type { Folder } from './folder.ts';

const RESUME = 'language';

/** The choice goes into the link and is remembered in this browser. */
export function addLanguageChoice(folder: Folder, context: Context): void {
  const { store } = context;
  let followsBrowser = !hasChosenLanguage();
  const row = folder.list<Settings['lang']>(
    {
      label: words.panel.labels.lang,
      get: () => (store.settings.lang === 'auto' && followsBrowser ? 'auto' : language),
      set(lang) {
        rememberLanguage(lang);
        followsBrowser = lang === 'auto';
        store.update({ lang });
        if (languageFor(lang) !== language) context.reload(RESUME);
      },
    },
    () => SETTINGS.lang.choices.map((choice) => [choice, words.panel.choices.lang[choice]]),
  );
  if (history.state !== RESUME) return;
  folder.expand();
  requestAnimationFrame(() => row.querySelector('select')?.focus());
}
