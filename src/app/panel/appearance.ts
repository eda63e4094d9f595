import { signal } from '@preact/signals';
import { WALL_SHARE, wallShareOf } from '../../views/playback-options.ts';
import type { MazeDocument } from '../document/document.ts';
import { hasChosenLanguage, language, languageFor, rememberLanguage } from '../document/language.ts';
import { SETTINGS, type Settings } from '../document/settings.ts';
import { tabStorage } from '../document/storage.ts';
import { words } from '../text/words.ts';
import type { Folder } from './folder.ts';
import { linearScale } from './scales.ts';
import { addChoice, settingControl } from './setting-controls.ts';

/** Choosing another language reloads the page. This key says that the focus should go back to that list. */
const RESUME_KEY = 'mazescope.choosingLanguage';

export function addAppearance(parent: Folder, doc: MazeDocument): void {
  const folder = parent.folder({ title: words.panel.appearance, expanded: false }, undefined, 'is-minor');
  for (const name of ['palette', 'look'] as const) addChoice(folder, doc, name);
  folder.slider(
    { ...settingControl(doc, 'walls'), get: () => wallShareOf(doc.settings) },
    linearScale(WALL_SHARE.min, WALL_SHARE.max, 0.01),
  );
  folder.toggle(settingControl(doc, 'flood', () => doc.settings.mode === 'watch'));
  folder.toggle(settingControl(doc, 'heat', () => ['watch', 'compare'].includes(doc.settings.mode)));
  folder.toggle(
    settingControl(doc, 'follow', () => ['watch', 'code', 'mouse', 'route'].includes(doc.settings.mode)),
  );
  addChoice(folder, doc, 'theme');
  const languageRow = addLanguageChoice(folder, doc);
  if (tabStorage.get(RESUME_KEY) === undefined) return;
  tabStorage.remove(RESUME_KEY);
  folder.expand();
  requestAnimationFrame(() => languageRow.querySelector('select')?.focus());
}

/** The choice goes into the link and is remembered in this browser. */
function addLanguageChoice(folder: Folder, doc: MazeDocument): HTMLElement {
  const followsBrowser = signal(!hasChosenLanguage());
  return folder.list<Settings['lang']>(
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
}
